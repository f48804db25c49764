//! The organiser's decisions on games. Each becomes the result of the game itself.

use std::cmp::Ordering;

use super::game_event;
use crate::base::protocol::Refusal;
use crate::host::{Context, GameEvent, LoadedRoom};
use crate::model::game::{Action, Winner};
use crate::model::room::{Cause, Decided, GameSeat, Room, RoomGame};

fn set_result(game: &mut RoomGame, winner: Winner, is_correction: bool, context: &mut Context) {
    let result = Some(Decided {
        winner,
        by: Cause::Organiser,
        margin: 0,
    });
    if game.result == result {
        return;
    }
    game.result = result;
    let event = game_event(
        GameSeat::neutral(game),
        Action::Decide(winner),
        context.given.now,
    );
    context.changes.room.events.push(GameEvent {
        is_correction,
        ..event
    });
}

/// Decides a game of any round, whether it is running or finished. The pairings stay as they are.
pub(super) fn decide(
    room: &mut Room,
    id: &str,
    winner: Winner,
    context: &mut Context,
) -> Result<(), Refusal> {
    let mut games = room.games.iter_mut().flatten();
    let game = games.find(|game| game.id == id).ok_or(Refusal::Stale)?;
    set_result(game, winner, true, context);
    Ok(())
}

/// Gives each running game of this `round` to the side that has more points.
pub(super) fn decide_by_score(
    loaded: &mut LoadedRoom,
    round: usize,
    context: &mut Context,
) -> Result<(), Refusal> {
    if round != loaded.room.games.len() {
        return Err(Refusal::Stale);
    }
    let games = loaded.room.games.last_mut().into_iter().flatten();
    for game in games.filter(|game| game.result.is_none()) {
        let state = loaded.games.get(&game.id).ok_or(Refusal::NoSuchGame)?;
        let winner = match state.position().margin().cmp(&0) {
            Ordering::Greater => Winner::Left,
            Ordering::Less => Winner::Right,
            Ordering::Equal => Winner::Draw,
        };
        set_result(game, winner, false, context);
    }
    Ok(())
}
