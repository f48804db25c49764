//! What a player does in a room. Doing it again has no second effect.

use serde::Deserialize;

use super::view::{RoomView, stored};
use crate::base::catalogue::LARGEST_ROOM;
use crate::base::protocol::{Refusal, RoomFault};
use crate::host::{Context, Flow, InRoom};
use crate::model::game::{Action, Event};
use crate::model::room::{Claim, Device, Player, Room, Status};

/// With those who have left or were removed, a room knows so many.
const MOST_ENTRIES: usize = 4 * LARGEST_ROOM;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Attendance {
    Join {
        name: String,
    },
    /// Sits out the next rounds.
    Pause {},
    /// The same, and it resigns a running game and frees its place.
    Leave {},
    Return {},
    /// Asks the host for the seat of a player who has changed devices.
    Claim {
        player: usize,
    },
}

/// One more may come in, unless as many are there as can be paired.
fn check_space(room: &Room) -> Result<(), RoomFault> {
    let present = room
        .players
        .iter()
        .filter(|player| matches!(player.status, Status::Playing | Status::Paused));
    (present.count() < LARGEST_ROOM)
        .then_some(())
        .ok_or(RoomFault::Full)
}

fn join(room: &mut Room, name: &str, device: Device) -> Result<(), Refusal> {
    (!room.is_over()).then_some(()).ok_or(RoomFault::Over)?;
    room.is_open.then_some(()).ok_or(RoomFault::Closed)?;
    (room.players.len() < MOST_ENTRIES)
        .then_some(())
        .ok_or(RoomFault::Full)?;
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

fn claim(room: &mut Room, player: usize, device: Device) -> Result<(), Refusal> {
    room.players
        .get(player)
        .filter(|player| player.status != Status::Removed)
        .ok_or(Refusal::Stale)?;
    if !room
        .claims
        .iter()
        .any(|claim| (claim.player, claim.device) == (player, device))
    {
        room.claims.retain(|claim| claim.device != device);
        room.claims
            .drain(..room.claims.len().saturating_sub(LARGEST_ROOM - 1));
        room.claimed = room.claimed.wrapping_add(1);
        room.claims.push(Claim {
            number: room.claimed,
            player,
            device,
        });
    }
    Ok(())
}

impl Attendance {
    pub(crate) fn carry_out(
        &self,
        InRoom(mut loaded): InRoom,
        context: &mut Context,
    ) -> Flow<RoomView> {
        let (room, device) = (
            &mut loaded.room,
            context.given.visitor.device.ok_or(RoomFault::Stranger)?,
        );
        match (self, room.player_at(Some(device))) {
            (Self::Join { name }, None) => join(room, name, device)?,
            (&Self::Claim { player }, None) => claim(room, player, device)?,
            (_, None) => return Err(RoomFault::Stranger.into()),
            (&Self::Claim { player }, Some(own)) if player != own => {
                return Err(RoomFault::Seated.into());
            }
            (Self::Join { .. } | Self::Claim { .. }, Some(_)) => {}
            (Self::Leave {}, Some(player)) => {
                let resign =
                    |(id, side): (&str, _)| (id.to_owned(), Event::new(side, Action::Resignation));
                context
                    .changes
                    .room
                    .events
                    .extend(room.running_game(player).map(resign));
                room.players[player].status = Status::Left;
            }
            (Self::Pause {} | Self::Return {}, Some(player)) => {
                if room.players[player].status == Status::Left {
                    check_space(room)?;
                }
                room.players[player].status = if let Self::Pause {} = self {
                    Status::Paused
                } else {
                    Status::Playing
                };
            }
        }
        Ok(stored(loaded, context))
    }
}
