//! Turns played out from a position, outside any game.

use feldzug_rules::{Position, Record, Turn};
use serde::Serialize;

use super::Board;
use super::history::Round;
use crate::{Action, Event, Match, PerSide, Player, Refusal, Seats, Setup, TurnError};

#[derive(Debug, Clone, Serialize)]
pub struct LineView {
    history: Vec<Round>,
    board: Board,
}

/// Plays `turns` from `start`. In hidden order either side's turn may come first in a round.
pub fn line(start: Position, turns: &[impl AsRef<str>]) -> Result<LineView, Refusal> {
    let turns = turns.iter().map(|text| text.as_ref().parse().map_err(TurnError::Notation));
    LineView::new(start, &turns.collect::<Result<Vec<_>, _>>()?)
}

impl LineView {
    pub(super) fn new(start: Position, turns: &[Turn]) -> Result<Self, Refusal> {
        let players = PerSide::from_fn(|_| Player::Person);
        let (rules, carried) = (Record::RULES_VERSION, PerSide::default());
        let mut game = Match::new(Setup {
            rules,
            start,
            seed: 0,
            players,
            original: false,
            imported: false,
            invited: None,
            carried,
        })?;
        for &turn in turns {
            // Checked here, so that a turn of the wrong side is refused with the cell at fault.
            game.position_shown_to(Seats::from_iter([turn.side()])).check(turn)?;
            game.apply(Event { side: turn.side(), action: Action::Turn(turn, None) })?;
        }
        // The last side to play may see every turn, a sealed one too.
        let viewer = Seats::from_iter(turns.last().map(|turn| turn.side()).or(start.to_play()));
        let history = if start.to_play().is_some() { game.history(viewer) } else { Vec::new() };
        let end = if turns.is_empty() { start } else { game.position_shown_to(Seats::default()) };
        Ok(Self { history, board: end.into() })
    }
}
