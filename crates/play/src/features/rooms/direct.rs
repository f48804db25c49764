//! What the host of a room does.

use feldzug_rules::Side;
use serde::Deserialize;

use super::view::{RoomView, stored};
use crate::base::protocol::{Refusal, RoomFault};
use crate::base::sides::PerSide;
use crate::host::{Context, Flow, LoadedRoom, Organiser};
use crate::model::game::{Action, Event, Seed, Setup, StoredGame};
use crate::model::room::{Cause, Decided, Room, RoomGame, Status, Winner, pairing};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Direction {
    /// Starts this round, unless it has been. With `repeat`, two players may meet again.
    Start {
        round: usize,
        repeat: bool,
    },
    End {},
    Door {
        open: bool,
    },
    Rename {
        player: usize,
        name: String,
    },
    /// A running game goes to the opponent.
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
            Self::Start { round, .. } if round == room.pairings.len() => {}
            Self::Start { round, .. } if round != room.pairings.len() + 1 => {
                return Err(Refusal::Stale.into());
            }
            Self::Start { .. } | Self::End {} if room.is_running() => {
                return Err(RoomFault::Running.into());
            }
            Self::Start { repeat, .. } => start(&mut loaded, repeat, context)?,
            Self::End {} => room.is_ended = true,
            Self::Door { open } => room.is_open = open,
            Self::Rename { player, .. } | Self::Remove { player }
                if player >= room.players.len() =>
            {
                return Err(Refusal::Stale.into());
            }
            Self::Rename { player, ref name } => {
                let name = room.distinct_name(name, player)?;
                let event = |(id, side): (&str, _)| {
                    (id.to_owned(), Event::new(side, Action::Name(name.clone())))
                };
                context
                    .changes
                    .room
                    .events
                    .extend(room.running_game(player).map(event));
                room.players[player].name = name;
            }
            Self::Remove { player } => {
                if let Some((game, side)) = room
                    .running_game(player)
                    .map(|(game, side)| (game.to_owned(), side))
                {
                    decide(room, &game, Winner::of(!side), context)?;
                }
                room.players[player].status = Status::Removed;
                room.claims.retain(|claim| claim.player != player);
            }
            Self::Decide { ref game, winner } => decide(room, game, winner, context)?,
            Self::Answer { claim, grant } => answer(room, claim, grant, context)?,
            Self::Delete {} => context.changes.room.is_deleted = true,
        }
        Ok(stored(loaded, context))
    }
}

fn start(
    LoadedRoom { id, room, .. }: &mut LoadedRoom,
    repeat: bool,
    context: &mut Context,
) -> Result<(), Refusal> {
    let active = room.active();
    (!room.is_over()).then_some(()).ok_or(RoomFault::Over)?;
    (active.len() > 1).then_some(()).ok_or(RoomFault::TooFew)?;
    let pairing = pairing::next(
        &active,
        &room.half_points(),
        &room.pairings,
        room.length.into(),
        context.seed().0,
    );
    (repeat || !pairing.repeats(&room.pairings))
        .then_some(())
        .ok_or(RoomFault::Repeat)?;
    let usual = Setup::new(room.start, Seed::default());
    let setup = Setup {
        invited: Some(Side::Right),
        clock: room.clock,
        room: Some(*id),
        ..usual
    };
    for pair in &pairing.pairs {
        let player = |side: Side| &room.players[pair[side.index()]];
        let names = Side::ALL
            .into_iter()
            .flat_map(|side| Event::naming(side, player(side).name.clone()));
        let events = [Event::new(Side::Right, Action::Join)]
            .into_iter()
            .chain(names)
            .collect();
        context.add_game(StoredGame { setup, events }, None)?;
        let devices = PerSide::from_fn(|side| player(side).device);
        context
            .changes
            .room
            .games
            .extend(context.changes.games.pop().map(|new| (new, devices)));
    }
    let new = context.changes.room.games.iter().map(|(new, _)| RoomGame {
        id: new.id.clone(),
        result: None,
    });
    room.games.push(new.collect());
    room.pairings.push(pairing);
    Ok(())
}

fn decide(room: &mut Room, id: &str, winner: Winner, context: &mut Context) -> Result<(), Refusal> {
    let game = room
        .games
        .last_mut()
        .into_iter()
        .flatten()
        .find(|game| game.id == id)
        .ok_or(Refusal::Stale)?;
    match game.result {
        None => context
            .changes
            .room
            .events
            .push((id.to_owned(), Event::new(Side::Left, Action::CallOff))),
        Some(Decided {
            by: Cause::Host, ..
        }) => {}
        Some(_) => return Err(Refusal::GameOver),
    }
    game.result = Some(Decided {
        winner,
        by: Cause::Host,
        margin: 0,
    });
    Ok(())
}

fn answer(room: &mut Room, number: u32, grant: bool, context: &mut Context) -> Result<(), Refusal> {
    let claim = room
        .claims
        .extract_if(.., |claim| claim.number == number)
        .next()
        .ok_or(Refusal::Stale)?;
    if grant {
        room.players[claim.player].device = claim.device;
        context.changes.room.seat = room
            .running_game(claim.player)
            .map(|(id, side)| (id.to_owned(), side, claim.device));
    }
    Ok(())
}
