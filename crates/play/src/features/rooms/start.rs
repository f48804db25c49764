//! Starting a room's next round.

use feldzug_rules::Side;

use crate::base::protocol::{Refusal, RoomFault};
use crate::base::sides::PerSide;
use crate::host::{Context, LoadedRoom, PairedGame};
use crate::model::game::{Action, Event, Seed, Setup, StoredGame};
use crate::model::room::pairing::{self, Pairing};
use crate::model::room::{Room, RoomGame};

/// After a game's end, its players have so many milliseconds to watch the last campaign and the
/// result. Their next game's time does not run meanwhile.
const TIME_TO_WATCH: i64 = 20_000;

pub(super) fn start(
    loaded: &mut LoadedRoom,
    round: usize,
    repeat: bool,
    context: &mut Context,
) -> Result<(), Refusal> {
    let room = &loaded.room;
    let started = room.pairings.len();
    if round == started {
        return Ok(());
    }
    if round != started + 1 {
        return Err(Refusal::Stale);
    }
    let pairing = next_pairing(room, context.seed())?;
    if !repeat && pairing.repeats(&room.pairings) {
        return Err(RoomFault::Repeat.into());
    }
    let mut games = Vec::new();
    for &pair in &pairing.pairs {
        games.push(add_game(loaded, pair, context)?);
    }
    loaded.room.games.push(games);
    loaded.room.pairings.push(pairing);
    Ok(())
}

/// Refuses unless a further round is to come, and no game is running.
pub(super) fn check_between_rounds(room: &Room) -> Result<(), RoomFault> {
    if room.is_running() {
        return Err(RoomFault::Running);
    }
    if room.is_over() {
        return Err(RoomFault::Over);
    }
    Ok(())
}

fn next_pairing(room: &Room, seed: Seed) -> Result<Pairing, RoomFault> {
    check_between_rounds(room)?;
    let active = room.active();
    if active.len() < 2 {
        return Err(RoomFault::TooFew);
    }
    Ok(pairing::next(
        &active,
        &room.half_points(),
        &room.pairings,
        room.length.into(),
        seed.0,
    ))
}

/// Until when a player of `pair` may be watching the end of their last game.
fn watching_until(loaded: &LoadedRoom, pair: [usize; 2]) -> Option<i64> {
    let their_games = loaded
        .room
        .present()
        .filter(|(players, _)| players.iter().any(|player| pair.contains(player)));
    let states = their_games.filter_map(|(_, game)| loaded.games.get(&game.id));
    let last_end = states.map(|state| state.played_at()).max()?;
    Some(last_end + TIME_TO_WATCH)
}

/// Adds the game of one `pair`, in which both players are seated already.
fn add_game(
    loaded: &LoadedRoom,
    pair: [usize; 2],
    context: &mut Context,
) -> Result<RoomGame, Refusal> {
    let room = &loaded.room;
    let player = |side: Side| &room.players[pair[side.index()]];
    let setup = Setup {
        invited: Some(Side::Right),
        clock: room.clock,
        room: Some(loaded.id),
        ..Setup::new(room.start, Seed::default())
    };
    let mut events = vec![Event::new(Side::Right, Action::Join)];
    for side in Side::ALL {
        events.extend(Event::naming(side, player(side).name.clone()));
    }
    if let Some(until) = watching_until(loaded, pair).filter(|&until| until > context.given.now) {
        events.push(Event::new(Side::Left, Action::Delay(until)));
    }
    let id = context
        .add_game(StoredGame { setup, events }, None)?
        .id
        .clone();
    // The game belongs to the pair and not to the caller, so it moves to the room's changes.
    if let Some(game) = context.changes.games.pop() {
        let devices = PerSide::from_fn(|side| player(side).device);
        context
            .changes
            .room
            .games
            .push(PairedGame { game, devices });
    }
    Ok(RoomGame {
        id,
        result: None,
        absent: Vec::new(),
    })
}
