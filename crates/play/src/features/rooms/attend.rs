//! What a player does in a room. Doing it again has no second effect.

use serde::Deserialize;

use super::players::{check_space, stay};
use super::view::{RoomView, store_and_show};
use super::{add_event, claims};
use crate::base::catalogue::LARGEST_ROOM;
use crate::base::protocol::{Refusal, RoomFault};
use crate::host::{Context, Flow, InRoom};
use crate::model::game::Action;
use crate::model::room::{Device, Player, Room, Status};

/// A room knows so many players, counting those who have left or were removed.
const MOST_KNOWN_PLAYERS: usize = 4 * LARGEST_ROOM;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Attendance {
    /// A name that is taken gets a number. A removed player only asks to come back.
    Join {
        name: String,
    },
    /// Like `Join`, but if the name is taken, the answer only says by whom.
    Arrive {
        name: String,
    },
    /// Sits out the next rounds.
    Pause {},
    /// Resigns a running game, sits out the next rounds, and frees a place in the room.
    Leave {},
    Return {},
    /// Asks the organiser for the seat of a player who has changed devices.
    Claim {
        player: usize,
    },
}

fn join(room: &mut Room, name: &str, device: Device) -> Result<(), Refusal> {
    if room.is_over() {
        return Err(RoomFault::Over.into());
    }
    if let Some(removed) = room.removed_at(Some(device)) {
        return claims::ask_to_return(room, removed, name);
    }
    if !room.is_open {
        return Err(RoomFault::Closed.into());
    }
    if room.players.len() >= MOST_KNOWN_PLAYERS {
        return Err(RoomFault::Full.into());
    }
    check_space(room)?;
    let name = room.distinct_name(name, room.players.len())?;
    room.players.push(Player {
        name,
        device,
        status: Status::Playing,
    });
    room.forget_claim(device);
    Ok(())
}

fn leave(room: &mut Room, player: usize, context: &mut Context) {
    if let Some(seat) = room.running_seat(player) {
        add_event(seat, Action::Resignation, context);
    }
    room.players[player].status = Status::Left;
}

impl Attendance {
    pub(crate) fn carry_out(
        &self,
        InRoom(mut loaded): InRoom,
        context: &mut Context,
    ) -> Flow<RoomView> {
        let device = context.given.visitor.device.ok_or(RoomFault::Stranger)?;
        let room = &mut loaded.room;
        let mut namesake = None;
        match (self, room.player_at(Some(device))) {
            (&Self::Claim { player }, _) => claims::ask_for_seat(room, player, device)?,
            (Self::Join { name }, None) => join(room, name, device)?,
            (Self::Arrive { name }, None) => match room.namesake(name) {
                None => join(room, name, device)?,
                found => namesake = found,
            },
            (Self::Join { .. } | Self::Arrive { .. }, Some(_)) => {}
            (_, None) => return Err(RoomFault::Stranger.into()),
            (Self::Leave {}, Some(own)) => leave(room, own, context),
            (Self::Pause {}, Some(own)) => stay(room, own, Status::Paused)?,
            (Self::Return {}, Some(own)) => stay(room, own, Status::Playing)?,
        }
        Ok(store_and_show(loaded, context).with_namesake(namesake))
    }
}
