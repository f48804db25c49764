//! Puzzles, and what comes of a try at one. They are made anew for each request.

use feldzug_engine::hint::Hint;
use feldzug_engine::puzzle::{self, Difficulty, Puzzle};
use feldzug_engine::{Comparison, Engine, Error, Limits, Stop};
use feldzug_rules::Position;
use serde::{Deserialize, Serialize};

use crate::base::day::Day;
use crate::base::protocol::parse;
use crate::base::protocol::parse::NewStep;
use crate::base::protocol::{NoPuzzle, Refusal};
use crate::model::puzzle::PuzzleName;
use crate::views::{Board, CostView, HintView, PlayedTurn, Replay};

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum PuzzleRequest {
    Named(PuzzleName),
    /// A position that is to become a puzzle.
    Position(String),
}

fn puzzle_of(position: &Position) -> Result<Puzzle, Refusal> {
    let cause = match puzzle::of(position) {
        Ok(Some(puzzle)) => return Ok(puzzle),
        Ok(None) if Engine::new(0).solve(position, &Limits::default())?.upper == 0 => {
            NoPuzzle::Draws
        }
        Ok(None) => NoPuzzle::Loses,
        Err(Error::HiddenOrder) => NoPuzzle::Hidden,
        Err(Error::NotLastRound) => NoPuzzle::TooEarly,
        Err(_) => NoPuzzle::Over,
    };
    Err(Refusal::NoPuzzle(cause))
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct PuzzleView {
    board: Board,
    kind: Role,
    grade: Difficulty,
    solution: PlayedTurn,
    /// How many of the distinct `turns` win.
    winning: usize,
    turns: usize,
    /// Of a daily puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Day>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Role {
    LastWord,
    First,
}

impl PuzzleRequest {
    pub(crate) fn run(&self, _: &Stop) -> Result<PuzzleView, Refusal> {
        let puzzle = match *self {
            Self::Named(PuzzleName::Daily(day)) => puzzle::daily(day.0),
            Self::Named(PuzzleName::Numbered(grade, number)) => {
                puzzle::numbered(number.into(), grade)
            }
            Self::Position(ref text) => puzzle_of(&parse::position(text)?)?,
        };
        let date = match *self {
            Self::Named(PuzzleName::Daily(day)) => Some(day),
            _ => None,
        };
        let position = puzzle.position;
        let plays_last = position.last_word() == position.to_play();
        Ok(PuzzleView {
            board: position.into(),
            kind: if plays_last {
                Role::LastWord
            } else {
                Role::First
            },
            grade: puzzle.difficulty,
            solution: PlayedTurn::new(position, puzzle.solution),
            winning: puzzle.winning,
            turns: puzzle.turns,
            date,
        })
    }
}

/// A try at a last round of an open order.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "NewAttempt", optional_fields))]
pub(crate) struct Attempt {
    position: String,
    turn: String,
    /// A turn that wins, for a wrong try to be held against.
    solution: Option<String>,
}

/// A try played out, with the opponent's best reply if it has one.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct AttemptView {
    solved: bool,
    /// Where a wrong try falls behind the solution.
    cost: Option<CostView>,
    #[serde(flatten)]
    replay: Replay,
}

impl Attempt {
    pub(crate) fn run(&self, _: &Stop) -> Result<AttemptView, Refusal> {
        let position = parse::position(&self.position)?;
        let turn = parse::turn(&position, &self.turn)?;
        let answer = puzzle::attempt(&position, turn)?;
        let turns: Vec<_> = std::iter::once(turn).chain(answer.reply).collect();
        let mut cost = None;
        if let Some(solution) = self.solution.as_ref().filter(|_| !answer.solved) {
            let solution = parse::turn(&position, solution)?;
            let reply = puzzle::attempt(&position, solution)?.reply;
            let better = std::iter::once(solution).chain(reply).collect();
            cost = Comparison {
                played: turns.clone(),
                better,
            }
            .cost(&position);
        }
        Ok(AttemptView {
            solved: answer.solved,
            cost: cost.map(CostView::from),
            replay: Replay::new(position, &turns)?,
        })
    }
}

/// A hint that leads along a puzzle's solution, unless the steps made so far win too.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PuzzleHint {
    position: String,
    solution: String,
    steps: Vec<NewStep>,
}

impl PuzzleHint {
    pub(crate) fn run(&self, _: &Stop) -> Result<HintView, Refusal> {
        let position = parse::position(&self.position)?;
        let solution = parse::turn(&position, &self.solution)?;
        let made = parse::draft(&position, &self.steps)?;
        let own = made
            .finish()
            .ok()
            .filter(|&own| puzzle::attempt(&position, own).is_ok_and(|answer| answer.solved));
        let hint = Hint::new(&position, made.steps(), own.unwrap_or(solution), None)?;
        HintView::new(position, hint, None)
    }
}
