//! What a host with rooms supplies, the guards that lead to it, and what it is given to store.

use std::collections::HashMap;
use std::sync::Arc;

use feldzug_rules::Side;

use super::{AddedGame, Asked, Given, Guard, Needs};
use crate::base::protocol::{Refusal, RoomFault};
use crate::base::sides::PerSide;
use crate::model::game::{Event, GameState, RoomId};
use crate::model::room::{Device, Room};

/// Which of a room's games a request needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RoomPart {
    ThisRound,
    AllRounds,
}

#[derive(Default)]
pub struct Visitor {
    pub device: Option<Device>,
    pub room: Option<LoadedRoom>,
}

pub struct LoadedRoom {
    pub id: RoomId,
    pub room: Room,
    /// The games that the request needs, by their ids.
    pub games: HashMap<String, Arc<GameState>>,
    /// For each of those games, who has a live connection.
    pub present: HashMap<String, PerSide<bool>>,
}

impl LoadedRoom {
    fn take_results(&mut self) {
        self.room
            .take_results(|id| self.games.get(id).map(Arc::as_ref));
    }

    /// Whether the room's short address still leads to it.
    pub fn has_valid_code(mut self, now: i64) -> bool {
        self.take_results();
        self.room.valid_code(now).is_some()
    }
}

/// What is to be stored: first what happens in the games, and then, all or nothing, the room with
/// its new games.
#[derive(Default)]
pub struct RoomChanges {
    pub events: Vec<GameEvent>,
    pub seat: Option<MovedSeat>,
    pub room: Option<(RoomId, Room)>,
    pub games: Vec<PairedGame>,
    /// The room is removed, with all its games.
    pub is_deleted: bool,
}

/// An event in one of a room's games. It is dropped if the game has just ended, unless it is a
/// remark or a correction.
pub struct GameEvent {
    /// The game's id.
    pub game: String,
    pub event: Event,
    pub is_correction: bool,
}

impl GameEvent {
    /// The event, unless it is to be dropped for the `game` as that stands now.
    pub fn event_for(self, game: &GameState) -> Option<Event> {
        let may_follow_the_end = self.is_correction || self.event.action.is_remark();
        (may_follow_the_end || game.outcome().is_none()).then_some(self.event)
    }
}

/// A side of a game goes to `device`. Whoever had that seat loses it.
pub struct MovedSeat {
    /// The game's id.
    pub game: String,
    pub side: Side,
    pub device: Device,
}

/// A new game of a room, with the devices of its players.
pub struct PairedGame {
    pub game: AddedGame,
    pub devices: PerSide<Device>,
}

/// A room, for anyone who knows its id. It has taken in the results of its games.
pub(crate) struct InRoom(pub(crate) LoadedRoom);

impl<Fields> Guard<Fields> for InRoom {
    fn require(needs: &mut Needs, _: &Asked<Fields>) -> Result<(), Refusal> {
        needs.room = Some(RoomPart::ThisRound);
        Ok(())
    }

    fn take(given: &mut Given) -> Result<Self, Refusal> {
        let mut loaded = given.visitor.room.take().ok_or(RoomFault::Gone)?;
        loaded.take_results();
        Ok(Self(loaded))
    }
}

/// A room, for anyone who knows the code of its short address. The request has that in place of an
/// id.
pub(crate) struct AtDoor(pub(crate) LoadedRoom);

impl<Fields> Guard<Fields> for AtDoor {
    fn require(needs: &mut Needs, asked: &Asked<Fields>) -> Result<(), Refusal> {
        needs.is_room_by_code = true;
        InRoom::require(needs, asked)
    }

    fn take(given: &mut Given) -> Result<Self, Refusal> {
        <InRoom as Guard<Fields>>::take(given).map(|InRoom(loaded)| Self(loaded))
    }
}

/// A room with the games of all its rounds, for anyone who knows its id.
pub(crate) struct WholeRoom(pub(crate) LoadedRoom);

impl<Fields> Guard<Fields> for WholeRoom {
    fn require(needs: &mut Needs, _: &Asked<Fields>) -> Result<(), Refusal> {
        needs.room = Some(RoomPart::AllRounds);
        Ok(())
    }

    fn take(given: &mut Given) -> Result<Self, Refusal> {
        <InRoom as Guard<Fields>>::take(given).map(|InRoom(loaded)| Self(loaded))
    }
}

/// A room, for its organiser alone.
pub(crate) struct Organiser(pub(crate) LoadedRoom);

impl<Fields> Guard<Fields> for Organiser {
    fn require(needs: &mut Needs, asked: &Asked<Fields>) -> Result<(), Refusal> {
        InRoom::require(needs, asked)
    }

    fn take(given: &mut Given) -> Result<Self, Refusal> {
        let InRoom(loaded) = <InRoom as Guard<Fields>>::take(given)?;
        if given.visitor.device == Some(loaded.room.organiser) {
            Ok(Self(loaded))
        } else {
            Err(RoomFault::NotOrganiser.into())
        }
    }
}
