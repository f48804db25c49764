//! Changes to a player of a room: their status, their name, and their removal.

use super::add_event;
use super::decide::decide;
use crate::base::catalogue::LARGEST_ROOM;
use crate::base::protocol::{Refusal, RoomFault};
use crate::host::Context;
use crate::model::game::{Action, Name, Winner};
use crate::model::room::{Room, Status};

/// Refuses a number that stands for no player, or for a removed one.
pub(super) fn check_seated(room: &Room, player: usize) -> Result<(), Refusal> {
    match room.players.get(player) {
        Some(player) if player.status != Status::Removed => Ok(()),
        _ => Err(Refusal::Stale),
    }
}

/// Refuses one more player if as many attend as can be paired.
pub(super) fn check_space(room: &Room) -> Result<(), RoomFault> {
    if room.attending().len() >= LARGEST_ROOM {
        return Err(RoomFault::Full);
    }
    Ok(())
}

/// Gives a player the `status` of one who attends. Somebody who had gone needs a free place, and
/// must not set a room going again that is over.
pub(super) fn stay(room: &mut Room, player: usize, status: Status) -> Result<(), RoomFault> {
    if room.is_over() {
        return Err(RoomFault::Over);
    }
    if !room.attending().contains(&player) {
        check_space(room)?;
    }
    room.players[player].status = status;
    Ok(())
}

/// Each game that the player has had shows this name from now on.
fn name_in_games(room: &Room, player: usize, name: &Name, context: &mut Context) {
    for seat in room.seats_of(player) {
        add_event(seat, Action::Name(name.clone()), context);
    }
}

pub(super) fn rename(
    room: &mut Room,
    player: usize,
    wish: &str,
    context: &mut Context,
) -> Result<(), Refusal> {
    check_seated(room, player)?;
    let name = room.distinct_name(wish, player)?;
    name_in_games(room, player, &name, context);
    room.players[player].name = name;
    Ok(())
}

/// The opponent wins a game that is running.
pub(super) fn remove(room: &mut Room, player: usize, context: &mut Context) -> Result<(), Refusal> {
    if room.players.get(player).ok_or(Refusal::Stale)?.status == Status::Removed {
        return Ok(());
    }
    name_in_games(room, player, &Name::default(), context);
    if let Some(seat) = room.running_seat(player) {
        decide(room, &seat.game, Winner::of(!seat.side), context)?;
    }
    room.players[player].status = Status::Removed;
    for claim in room.claims.clone() {
        if claim.player == player {
            room.turn_down(claim.device);
        }
    }
    Ok(())
}
