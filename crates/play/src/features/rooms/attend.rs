//! What a player does in a room. Doing it again has no second effect.

use serde::Deserialize;

use super::view::RoomView;
use super::{add_event, store_and_show};
use crate::base::catalogue::LARGEST_ROOM;
use crate::base::protocol::{Refusal, RoomFault};
use crate::host::{Context, Flow, InRoom};
use crate::model::game::Action;
use crate::model::room::{Claim, Device, Player, Room, Status};

/// A room knows so many players, counting those who have left or were removed.
const MOST_KNOWN_PLAYERS: usize = 4 * LARGEST_ROOM;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Attendance {
    Join {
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

/// Refuses one more player if as many are present as can be paired.
fn check_space(room: &Room) -> Result<(), RoomFault> {
    let is_present = |player: &&Player| matches!(player.status, Status::Playing | Status::Paused);
    if room.players.iter().filter(is_present).count() >= LARGEST_ROOM {
        return Err(RoomFault::Full);
    }
    Ok(())
}

fn join(room: &mut Room, name: &str, device: Device) -> Result<(), Refusal> {
    if room.is_over() {
        return Err(RoomFault::Over.into());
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
    room.claims.retain(|claim| claim.device != device);
    Ok(())
}

/// A device has one claim at a time. When there are too many, the oldest makes way.
fn claim(room: &mut Room, player: usize, device: Device) -> Result<(), Refusal> {
    let claimed = room.players.get(player).ok_or(Refusal::Stale)?;
    if claimed.status == Status::Removed {
        return Err(Refusal::Stale);
    }
    let is_the_same = |claim: &Claim| claim.player == player && claim.device == device;
    if room.claims.iter().any(is_the_same) {
        return Ok(());
    }
    room.claims.retain(|claim| claim.device != device);
    while room.claims.len() >= LARGEST_ROOM {
        room.claims.remove(0);
    }
    room.claimed = room.claimed.wrapping_add(1);
    room.claims.push(Claim {
        number: room.claimed,
        player,
        device,
    });
    Ok(())
}

fn leave(room: &mut Room, player: usize, context: &mut Context) {
    if let Some(seat) = room.running_seat(player) {
        add_event(seat, Action::Resignation, context);
    }
    room.players[player].status = Status::Left;
}

/// Gives a player the `status` of one who is present. Somebody who had left needs a free place.
fn stay(room: &mut Room, player: usize, status: Status) -> Result<(), RoomFault> {
    if room.players[player].status == Status::Left {
        check_space(room)?;
    }
    room.players[player].status = status;
    Ok(())
}

impl Attendance {
    pub(crate) fn carry_out(
        &self,
        InRoom(mut loaded): InRoom,
        context: &mut Context,
    ) -> Flow<RoomView> {
        let device = context.given.visitor.device.ok_or(RoomFault::Stranger)?;
        let room = &mut loaded.room;
        match room.player_at(Some(device)) {
            None => match *self {
                Self::Join { ref name } => join(room, name, device)?,
                Self::Claim { player } => claim(room, player, device)?,
                _ => return Err(RoomFault::Stranger.into()),
            },
            Some(own) => match *self {
                Self::Claim { player } if player != own => return Err(RoomFault::Seated.into()),
                Self::Join { .. } | Self::Claim { .. } => {}
                Self::Leave {} => leave(room, own, context),
                Self::Pause {} => stay(room, own, Status::Paused)?,
                Self::Return {} => stay(room, own, Status::Playing)?,
            },
        }
        Ok(store_and_show(loaded, context))
    }
}
