//! A puzzle, and what came of a try at it.

use feldzug_engine::puzzle::{Answer, Puzzle};
use feldzug_rules::{Position, Turn};
use serde::Serialize;

use super::{Board, LineView, PlayedTurn, ReasonView, played};
use crate::Refusal;

#[derive(Debug, Clone, Serialize)]
pub struct PuzzleView {
    board: Board,
    kind: &'static str,
    grade: &'static str,
    solution: PlayedTurn,
    row: u8,
    reason: ReasonView,
    winning: usize,
    turns: usize,
}

impl From<Puzzle> for PuzzleView {
    fn from(Puzzle { position, solution, reason, difficulty, winning, turns, .. }: Puzzle) -> Self {
        Self {
            board: position.into(),
            kind: if position.last_word() == position.to_play() { "last-word" } else { "first" },
            grade: difficulty.name(),
            solution: played(position, solution),
            row: reason.row.number(),
            reason: reason.into(),
            winning,
            turns,
        }
    }
}

#[derive(Debug, Clone, Serialize)]
pub struct AttemptView {
    solved: bool,
    #[serde(flatten)]
    line: LineView,
}

impl AttemptView {
    /// Plays out `turn` and the reply to it.
    pub fn new(position: Position, turn: Turn, answer: Answer) -> Result<Self, Refusal> {
        let turns: Vec<_> = std::iter::once(turn).chain(answer.reply).collect();
        Ok(Self { solved: answer.solved, line: LineView::new(position, &turns)? })
    }
}
