//! Puzzles, and what comes of a try at one. They are made anew for each request; progress is the page's to keep.

use feldzug_engine::hint::Hint;
use feldzug_engine::puzzle::{self, Difficulty, Puzzle};
use feldzug_engine::{Engine, Error, Limits, Stop};
use feldzug_rules::Position;
use serde::{Deserialize, Serialize};

use super::review::TurnInPosition;
use super::{HintView, Job};
use crate::day::Day;
use crate::protocol::parse::{self, NewStep};
use crate::protocol::{NoPuzzle, Refusal};
use crate::text::Text;
use crate::views::{Board, PlayedTurn, Replay};

#[derive(Debug, Clone, Copy)]
pub enum PuzzleJob {
    Daily(Day),
    Numbered(u32, Difficulty),
    Of(Position),
}

/// A position that is to become a puzzle.
#[derive(Debug, Clone, Deserialize)]
pub struct PuzzleRequest {
    position: String,
}

impl PuzzleRequest {
    pub fn job(&self) -> Result<PuzzleJob, Refusal> {
        parse::position(&self.position).map(PuzzleJob::Of)
    }
}

fn puzzle_of(position: &Position) -> Result<Puzzle, Refusal> {
    Err(Refusal::NoPuzzle(match puzzle::of(position) {
        Ok(Some(puzzle)) => return Ok(puzzle),
        Ok(None) if Engine::new(0).solve(position, &Limits::default())?.upper == 0 => NoPuzzle::Draws,
        Ok(None) => NoPuzzle::Loses,
        Err(Error::HiddenOrder) => NoPuzzle::Hidden,
        Err(Error::NotLastRound) => NoPuzzle::TooEarly,
        Err(_) => NoPuzzle::Over,
    }))
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct PuzzleView {
    board: Board,
    kind: Role,
    grade: Text<Difficulty>,
    solution: PlayedTurn,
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
        let (Puzzle { position, solution, difficulty, winning, turns, .. }, date) = match *self {
            Self::Daily(day) => (puzzle::daily(day.0), Some(Text(day))),
            Self::Of(position) => (puzzle_of(&position)?, None),
            Self::Numbered(number, difficulty) => (puzzle::numbered(number.into(), difficulty), None),
        };
        let kind = if position.last_word() == position.to_play() { Role::LastWord } else { Role::First };
        let (board, grade, solution) = (position.into(), Text(difficulty), PlayedTurn::new(position, solution));
        Ok(PuzzleView { board, kind, grade, solution, winning, turns, date })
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

/// A hint that leads along a puzzle's solution, unless the steps made so far win too.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleHint {
    position: String,
    solution: String,
    steps: Vec<NewStep>,
}

impl Job for PuzzleHint {
    type Output = HintView;

    fn run(&self, _: &Stop) -> Result<HintView, Refusal> {
        let position = parse::position(&self.position)?;
        let (solution, made) = (parse::turn(&position, &self.solution)?, parse::draft(&position, &self.steps)?);
        let own = made.finish().ok().filter(|&own| puzzle::answer(&position, own).is_ok_and(|answer| answer.solved));
        HintView::new(position, made.steps(), Hint::new(&position, made.steps(), own.unwrap_or(solution), None)?)
    }
}
