//! Puzzles, and what comes of a try at one. They are made anew for each request; progress is the page's to keep.

use feldzug_engine::Stop;
use feldzug_engine::puzzle::{self, Difficulty, Puzzle};
use serde::Serialize;

use super::Job;
use super::review::TurnInPosition;
use crate::day::Day;
use crate::protocol::Refusal;
use crate::text::Text;
use crate::views::{Board, PlayedTurn, ReasonView, Replay, StepView};

#[derive(Debug, Clone, Copy)]
pub enum PuzzleJob {
    Daily(Day),
    Numbered(u32, Difficulty),
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct PuzzleView {
    board: Board,
    kind: Role,
    grade: Text<Difficulty>,
    solution: PlayedTurn,
    /// The row that matters.
    row: u8,
    reason: ReasonView,
    /// The steps of the reason's `reply`.
    reply: Vec<StepView>,
    /// How many of the distinct `turns` win.
    winning: usize,
    turns: usize,
    /// Of a daily puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Text<Day>>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Role {
    LastWord,
    First,
}

impl Job for PuzzleJob {
    type Output = PuzzleView;

    fn run(&self, _: &Stop) -> Result<PuzzleView, Refusal> {
        let (Puzzle { position, solution, reason, difficulty, winning, turns, .. }, date) = match *self {
            Self::Daily(day) => (puzzle::daily(day.0), Some(Text(day))),
            Self::Numbered(number, difficulty) => (puzzle::numbered(number.into(), difficulty), None),
        };
        let kind = if position.last_word() == position.to_play() { Role::LastWord } else { Role::First };
        let (board, grade, solution) = (position.into(), Text(difficulty), PlayedTurn::new(position, solution));
        Ok(PuzzleView {
            board,
            kind,
            grade,
            solution,
            row: reason.row.number(),
            reply: StepView::of(reason.reply),
            reason: reason.into(),
            winning,
            turns,
            date,
        })
    }
}

/// A try at a last round of an open order.
pub struct Attempt(pub TurnInPosition);

/// A try played out, with the opponent's best reply if it has one.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AttemptView {
    solved: bool,
    #[serde(flatten)]
    replay: Replay,
}

impl Job for Attempt {
    type Output = AttemptView;

    fn run(&self, _: &Stop) -> Result<AttemptView, Refusal> {
        let (position, turn) = self.0.read()?;
        let answer = puzzle::answer(&position, turn)?;
        let turns: Vec<_> = std::iter::once(turn).chain(answer.reply).collect();
        Ok(AttemptView { solved: answer.solved, replay: Replay::new(position, &turns)? })
    }
}
