//! What the host of a room does.

use feldzug_rules::Side;
use serde::Deserialize;

use super::view::{RoomView, stored};
use crate::game::{Action, Event, Seed, Setup, StoredGame};
use crate::host::{Context, Flow, HeldRoom, RoomHost};
use crate::protocol::{Refusal, RoomFault};
use crate::room::{Cause, Decided, Room, RoomGame, Status, Winner, pairing};
use crate::sides::PerSide;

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
        RoomHost(mut held): RoomHost,
        host: &mut Context,
    ) -> Flow<RoomView> {
        let room = &mut held.room;
        match *self {
            Self::Start { round, .. } if round == room.pairings.len() => {}
            Self::Start { round, .. } if round != room.pairings.len() + 1 => {
                return Err(Refusal::Stale.into());
            }
            Self::Start { .. } | Self::End {} if room.is_running() => {
                return Err(RoomFault::Running.into());
            }
            Self::Start { repeat, .. } => start(&mut held, repeat, host)?,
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
                host.changes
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
                    decide(room, &game, Winner::of(!side), host)?;
                }
                room.players[player].status = Status::Removed;
                room.claims.retain(|claim| claim.player != player);
            }
            Self::Decide { ref game, winner } => decide(room, game, winner, host)?,
            Self::Answer { claim, grant } => answer(room, claim, grant, host)?,
            Self::Delete {} => host.changes.room.is_deleted = true,
        }
        Ok(stored(held, host))
    }
}

fn start(
    HeldRoom { id, room, .. }: &mut HeldRoom,
    repeat: bool,
    host: &mut Context,
) -> Result<(), Refusal> {
    let active = room.active();
    (!room.is_over()).then_some(()).ok_or(RoomFault::Over)?;
    (active.len() > 1).then_some(()).ok_or(RoomFault::TooFew)?;
    let pairing = pairing::next(
        &active,
        &room.half_points(),
        &room.pairings,
        room.length.into(),
        host.seed().0,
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
        host.add_game(StoredGame { setup, events }, None)?;
        let devices = PerSide::from_fn(|side| player(side).device);
        host.changes
            .room
            .games
            .extend(host.changes.games.pop().map(|new| (new, devices)));
    }
    let new = host.changes.room.games.iter().map(|(new, _)| RoomGame {
        id: new.id.clone(),
        result: None,
    });
    room.games.push(new.collect());
    room.pairings.push(pairing);
    Ok(())
}

fn decide(room: &mut Room, id: &str, winner: Winner, host: &mut Context) -> Result<(), Refusal> {
    let game = room
        .games
        .last_mut()
        .into_iter()
        .flatten()
        .find(|game| game.id == id)
        .ok_or(Refusal::Stale)?;
    match game.result {
        None => host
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

fn answer(room: &mut Room, number: u32, grant: bool, host: &mut Context) -> Result<(), Refusal> {
    let claim = room
        .claims
        .extract_if(.., |claim| claim.number == number)
        .next()
        .ok_or(Refusal::Stale)?;
    if grant {
        room.players[claim.player].device = claim.device;
        host.changes.room.seat = room
            .running_game(claim.player)
            .map(|(id, side)| (id.to_owned(), side, claim.device));
    }
    Ok(())
}
