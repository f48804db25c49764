//! Turns played out from a position, outside any game.

use feldzug_rules::{Position, Turn};
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::history::{Round, history};
use crate::base::protocol::{Refusal, parse};
use crate::base::sides::Seats;
use crate::model::game::{Event, GameState, Seed, Setup, StoredGame};

/// In hidden order either side's turn may come first in a round.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReplayRequest {
    position: String,
    #[serde(default)]
    turns: Vec<String>,
}

/// Every round that has begun, and the position at the end.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Replay {
    history: Vec<Round>,
    board: Board,
}

impl ReplayRequest {
    pub fn view(&self) -> Result<Replay, Refusal> {
        let start = parse::position(&self.position)?;
        let mut turns = Vec::new();
        for text in &self.turns {
            turns.push(text.parse().map_err(Refusal::BadNotation)?);
        }
        Replay::new(start, &turns)
    }
}

impl Replay {
    pub(crate) fn new(start: Position, turns: &[Turn]) -> Result<Self, Refusal> {
        let mut game = GameState::new(&StoredGame {
            setup: Setup::new(start, Seed(0)),
            events: Vec::new(),
        })?;
        for &turn in turns {
            // Checked here, so that a turn of the wrong side is refused with the cell at fault.
            game.position_shown_to(Seats::of(turn.side())).check(turn)?;
            game.apply(Event::turn(turn))?;
        }
        // The last side to play may see every turn, a sealed one too.
        let viewer = Seats::from_iter(turns.last().map(|turn| turn.side()).or(start.to_play()));
        let history = if start.to_play().is_some() {
            history(&game, viewer)
        } else {
            Vec::new()
        };
        let end = if turns.is_empty() {
            start
        } else {
            game.position_shown_to(Seats::default())
        };
        Ok(Self {
            history,
            board: end.into(),
        })
    }
}
