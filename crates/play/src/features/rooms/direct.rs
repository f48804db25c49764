//! What the organiser of a room does.

use feldzug_rules::Side;
use serde::Deserialize;

use super::view::RoomView;
use super::{add_event, store_and_show};
use crate::base::protocol::{Refusal, RoomFault};
use crate::base::sides::PerSide;
use crate::host::{Context, Flow, LoadedRoom, MovedSeat, Organiser, PairedGame};
use crate::model::game::{Action, Event, RoomId, Seed, Setup, StoredGame};
use crate::model::room::pairing::{self, Pairing};
use crate::model::room::{Cause, Claim, Decided, GameSeat, Room, RoomGame, Status, Winner};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Direction {
    /// Starts this round, unless it has started. With `repeat`, two players may meet again.
    Start {
        round: usize,
        repeat: bool,
    },
    End {},
    /// Says whether the room admits new players.
    #[serde(rename = "door")]
    Admit {
        open: bool,
    },
    Rename {
        player: usize,
        name: String,
    },
    /// Removes a player. The opponent wins a game that is running.
    Remove {
        player: usize,
    },
    /// Decides a game of this round that is running, or changes such a decision.
    Decide {
        game: String,
        winner: Winner,
    },
    /// Moves a seat to the device that has made this claim, or turns it down.
    Answer {
        claim: u32,
        grant: bool,
    },
    Delete {},
}

impl Direction {
    pub(crate) fn carry_out(
        &self,
        Organiser(mut loaded): Organiser,
        context: &mut Context,
    ) -> Flow<RoomView> {
        let room = &mut loaded.room;
        match *self {
            Self::Start { round, repeat } => start(&mut loaded, round, repeat, context)?,
            Self::End {} if room.is_running() => return Err(RoomFault::Running.into()),
            Self::End {} => room.is_ended = true,
            Self::Admit { open } => room.is_open = open,
            Self::Rename { player, ref name } => rename(room, player, name, context)?,
            Self::Remove { player } => remove(room, player, context)?,
            Self::Decide { ref game, winner } => decide(room, game, winner, context)?,
            Self::Answer { claim, grant } => answer(room, claim, grant, context)?,
            Self::Delete {} => context.changes.room.is_deleted = true,
        }
        Ok(store_and_show(loaded, context))
    }
}

fn start(
    loaded: &mut LoadedRoom,
    round: usize,
    repeat: bool,
    context: &mut Context,
) -> Result<(), Refusal> {
    let room = &mut loaded.room;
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
        games.push(add_game(loaded.id, room, pair, context)?);
    }
    room.games.push(games);
    room.pairings.push(pairing);
    Ok(())
}

fn next_pairing(room: &Room, seed: Seed) -> Result<Pairing, RoomFault> {
    if room.is_running() {
        return Err(RoomFault::Running);
    }
    if room.is_over() {
        return Err(RoomFault::Over);
    }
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

/// Adds the game of one `pair`, in which both players are seated already.
fn add_game(
    id: RoomId,
    room: &Room,
    pair: [usize; 2],
    context: &mut Context,
) -> Result<RoomGame, Refusal> {
    let player = |side: Side| &room.players[pair[side.index()]];
    let setup = Setup {
        invited: Some(Side::Right),
        clock: room.clock,
        room: Some(id),
        ..Setup::new(room.start, Seed::default())
    };
    let mut events = vec![Event::new(Side::Right, Action::Join)];
    for side in Side::ALL {
        events.extend(Event::naming(side, player(side).name.clone()));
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
    Ok(RoomGame { id, result: None })
}

fn rename(
    room: &mut Room,
    player: usize,
    name: &str,
    context: &mut Context,
) -> Result<(), Refusal> {
    if player >= room.players.len() {
        return Err(Refusal::Stale);
    }
    let name = room.distinct_name(name, player)?;
    if let Some(seat) = room.running_seat(player) {
        add_event(seat, Action::Name(name.clone()), context);
    }
    room.players[player].name = name;
    Ok(())
}

fn remove(room: &mut Room, player: usize, context: &mut Context) -> Result<(), Refusal> {
    if player >= room.players.len() {
        return Err(Refusal::Stale);
    }
    if let Some(seat) = room.running_seat(player) {
        decide(room, &seat.game, Winner::of(!seat.side), context)?;
    }
    room.players[player].status = Status::Removed;
    room.claims.retain(|claim| claim.player != player);
    Ok(())
}

fn decide(room: &mut Room, id: &str, winner: Winner, context: &mut Context) -> Result<(), Refusal> {
    let games = room.games.last_mut().ok_or(Refusal::Stale)?;
    let game = games
        .iter_mut()
        .find(|game| game.id == id)
        .ok_or(Refusal::Stale)?;
    match game.result {
        None => {
            // An event needs a side, though this one is neither side's doing.
            let seat = GameSeat {
                game: id.to_owned(),
                side: Side::Left,
            };
            add_event(seat, Action::CallOff, context);
        }
        Some(result) if result.by == Cause::Organiser => {}
        Some(_) => return Err(Refusal::GameOver),
    }
    game.result = Some(Decided {
        winner,
        by: Cause::Organiser,
        margin: 0,
    });
    Ok(())
}

fn answer(room: &mut Room, number: u32, grant: bool, context: &mut Context) -> Result<(), Refusal> {
    let index = room.claims.iter().position(|claim| claim.number == number);
    let Claim { player, device, .. } = room.claims.remove(index.ok_or(Refusal::Stale)?);
    if !grant {
        return Ok(());
    }
    room.players[player].device = device;
    if let Some(GameSeat { game, side }) = room.running_seat(player) {
        context.changes.room.seat = Some(MovedSeat { game, side, device });
    }
    Ok(())
}
