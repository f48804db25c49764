//! What a host with rooms supplies, the guards that lead to it, and what it is given to store.

use std::collections::HashMap;
use std::sync::Arc;

use feldzug_rules::Side;

use super::{Given, Guard, Needs, NewEntry};
use crate::game::{Event, GameState, RoomId};
use crate::protocol::{Refusal, RoomFault};
use crate::room::{Device, Room};
use crate::sides::PerSide;

/// Which of a room's games a request needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RoomPart {
    ThisRound,
    AllRounds,
}

#[derive(Default)]
pub struct Visitor {
    pub device: Option<Device>,
    pub room: Option<HeldRoom>,
}

pub struct HeldRoom {
    pub id: RoomId,
    pub room: Room,
    /// By their ids.
    pub games: HashMap<String, Arc<GameState>>,
}

/// What is to be stored: first what happens in the games, and then, all or nothing, the room with
/// its new games.
#[derive(Default)]
pub struct RoomChanges {
    /// Each with its game's id.
    pub events: Vec<(String, Event)>,
    /// This device takes a side of a game, in place of all that held it.
    pub seat: Option<(String, Side, Device)>,
    pub room: Option<(RoomId, Room)>,
    pub games: Vec<(NewEntry, PerSide<Device>)>,
    /// The room is removed, with all its games.
    pub is_deleted: bool,
}

/// A room, for anyone who knows its id. It has taken in the results of its games.
pub(crate) struct InRoom(pub(crate) HeldRoom);

impl<Fields> Guard<Fields> for InRoom {
    fn needs(_: impl FnOnce() -> Result<Fields, Refusal>, _: bool) -> Result<Needs, Refusal> {
        Ok(Needs {
            room: Some(RoomPart::ThisRound),
            ..Needs::default()
        })
    }

    fn take(given: &mut Given) -> Result<Self, Refusal> {
        let mut held = given.visitor.room.take().ok_or(RoomFault::Gone)?;
        held.room
            .take_results(|id| held.games.get(id).map(Arc::as_ref));
        Ok(Self(held))
    }
}

/// The same with the games of all its rounds.
pub(crate) struct WholeRoom(pub(crate) HeldRoom);

impl<Fields> Guard<Fields> for WholeRoom {
    fn needs(_: impl FnOnce() -> Result<Fields, Refusal>, _: bool) -> Result<Needs, Refusal> {
        Ok(Needs {
            room: Some(RoomPart::AllRounds),
            ..Needs::default()
        })
    }

    fn take(given: &mut Given) -> Result<Self, Refusal> {
        <InRoom as Guard<Fields>>::take(given).map(|InRoom(held)| Self(held))
    }
}

/// A room, for its host alone.
pub(crate) struct RoomHost(pub(crate) HeldRoom);

impl<Fields> Guard<Fields> for RoomHost {
    fn needs(
        fields: impl FnOnce() -> Result<Fields, Refusal>,
        has_game: bool,
    ) -> Result<Needs, Refusal> {
        InRoom::needs(fields, has_game)
    }

    fn take(given: &mut Given) -> Result<Self, Refusal> {
        let InRoom(held) = <InRoom as Guard<Fields>>::take(given)?;
        if given.visitor.device == Some(held.room.host) {
            Ok(Self(held))
        } else {
            Err(RoomFault::NotHost.into())
        }
    }
}
