//! What the organiser of a room does.

use serde::Deserialize;

use super::decide::{decide, decide_by_score};
use super::open::{checked_length, new_code};
use super::players::{check_seated, remove, rename, stay};
use super::start::{check_between_rounds, start};
use super::view::{RoomView, store_and_show};
use super::{add_event, claims};
use crate::base::protocol::{Refusal, RoomFault};
use crate::features::games::new_game::check_times;
use crate::host::{Context, Flow, LoadedRoom, Organiser};
use crate::model::game::{Action, Times, Winner};
use crate::model::room::{GameSeat, Room, Status};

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
    /// Sets the clock and the number of rounds, between two rounds.
    Terms {
        clock: Option<Times>,
        rounds: i64,
    },
    /// Says whether the room admits new players.
    #[serde(rename = "door")]
    Admit {
        open: bool,
    },
    /// Gives the room a new short address, if its last one has expired.
    RenewCode {},
    Rename {
        player: usize,
        name: String,
    },
    /// Has a player sit out the next rounds, or brings them back.
    Pause {
        player: usize,
        paused: bool,
    },
    Remove {
        player: usize,
    },
    Decide {
        game: String,
        winner: Winner,
    },
    /// Ends the running games of this round by their scores.
    DecideAll {
        round: usize,
    },
    /// Stops the clocks of all running games, or lets them run again.
    Clocks {
        stopped: bool,
    },
    /// Grants a claim, or turns it down.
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
            Self::Terms { clock, rounds } => set_terms(room, clock, rounds)?,
            Self::Admit { open } => room.is_open = open,
            Self::RenewCode {} if room.valid_code(context.given.now).is_some() => {}
            Self::RenewCode {} => room.code = Some(new_code(context)?),
            Self::Rename { player, ref name } => rename(room, player, name, context)?,
            Self::Pause { player, paused } => pause(room, player, paused)?,
            Self::Remove { player } => remove(room, player, context)?,
            Self::Decide { ref game, winner } => decide(room, game, winner, context)?,
            Self::DecideAll { round } => decide_by_score(&mut loaded, round, context)?,
            Self::Clocks { stopped } => set_clocks(&loaded, stopped, context),
            Self::Answer { claim, grant } => claims::answer(room, claim, grant, context)?,
            Self::Delete {} => context.changes.room.is_deleted = true,
        }
        Ok(store_and_show(loaded, context))
    }
}

fn set_terms(room: &mut Room, clock: Option<Times>, rounds: i64) -> Result<(), Refusal> {
    check_between_rounds(room)?;
    room.length = checked_length(rounds, room.pairings.len() + 1)?;
    clock.map(check_times).transpose()?;
    room.clock = clock;
    Ok(())
}

fn pause(room: &mut Room, player: usize, paused: bool) -> Result<(), Refusal> {
    check_seated(room, player)?;
    let status = if paused {
        Status::Paused
    } else {
        Status::Playing
    };
    Ok(stay(room, player, status)?)
}

fn set_clocks(loaded: &LoadedRoom, stopped: bool, context: &mut Context) {
    let action = if stopped {
        Action::StopClocks
    } else {
        Action::StartClocks
    };
    for (_, game) in loaded.room.present() {
        let state = loaded.games.get(&game.id);
        if game.result.is_none() && state.is_some_and(|state| state.are_clocks_stopped() != stopped)
        {
            add_event(GameSeat::neutral(game), action.clone(), context);
        }
    }
}
