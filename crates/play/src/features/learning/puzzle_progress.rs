//! How far a player has come with the puzzles.

use std::collections::BTreeMap;

use feldzug_engine::puzzle::{self, Difficulty};
use serde::{Deserialize, Serialize};

use crate::base::day::Day;
use crate::base::protocol::Refusal;
use crate::host::{Context, FactSelection, Flow, Known, Noting, SelectsFacts};
use crate::model::facts::{Fact, Facts, Series, Topic};
use crate::model::puzzle::PuzzleName;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PuzzleQuestion {
    today: Day,
    puzzle: Option<PuzzleName>,
}

/// What the player has done with a puzzle.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PuzzleNote {
    today: Day,
    puzzle: PuzzleName,
    deed: PuzzleDeed,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum PuzzleDeed {
    Opened,
    Missed,
    Solved,
    Shown,
    Passed,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PuzzleProgress {
    #[cfg_attr(test, ts(type = r#"Record<Difficulty | "daily", number>"#))]
    solved: BTreeMap<&'static str, u32>,
    /// The number of each grade's next puzzle.
    #[cfg_attr(test, ts(type = "Record<Difficulty, number>"))]
    next: BTreeMap<&'static str, u32>,
    /// The days in a row, up to today or yesterday, whose puzzle was solved in time.
    streak: usize,
    /// This, `tries`, `isShown` and `isOpen` are about the puzzle that was asked for.
    is_solved: bool,
    /// The one that solved it included; 0 if that is not known.
    tries: u32,
    /// Whether its solution was shown before it was solved.
    is_shown: bool,
    /// Whether solving it would still count.
    is_open: bool,
    /// The grade of tomorrow's daily puzzle.
    tomorrow: Difficulty,
}

impl PuzzleProgress {
    fn new(facts: &Facts, today: Day, puzzle: Option<PuzzleName>) -> Self {
        let solved = |series: Series| (series.name(), facts.solved_puzzles(series));
        let next = |grade: Difficulty| (grade.name(), facts.next_puzzle(grade));
        Self {
            solved: Series::all().map(solved).collect(),
            next: Difficulty::ALL.into_iter().map(next).collect(),
            streak: facts.streak(today),
            is_solved: puzzle.is_some_and(|puzzle| facts.is_solved(puzzle)),
            tries: puzzle.map_or(0, |puzzle| facts.tries(puzzle)),
            is_shown: puzzle.is_some_and(|puzzle| facts.has(&Fact::PuzzleShown(puzzle))),
            is_open: puzzle.is_some_and(|puzzle| facts.is_open(puzzle)),
            tomorrow: puzzle::daily_difficulty(today.0 + 1),
        }
    }
}

impl SelectsFacts for PuzzleQuestion {
    fn facts(&self) -> Result<Option<FactSelection>, Refusal> {
        Ok(FactSelection::of([
            Topic::Daily,
            Topic::Puzzles,
            Topic::Tries,
        ]))
    }
}

impl PuzzleQuestion {
    pub(crate) fn view(&self, Known(facts): Known, _: &mut Context) -> Flow<PuzzleProgress> {
        Ok(PuzzleProgress::new(&facts, self.today, self.puzzle))
    }
}

impl SelectsFacts for PuzzleNote {
    fn facts(&self) -> Result<Option<FactSelection>, Refusal> {
        Ok(FactSelection::of([
            Topic::Daily,
            Topic::Puzzles,
            Topic::Tries,
        ]))
    }
}

impl PuzzleNote {
    pub(crate) fn note(&self, mut facts: Noting, context: &mut Context) -> Flow<PuzzleProgress> {
        if facts.is_open(self.puzzle) {
            let tried = self.try_after(facts.tries(self.puzzle));
            facts.note(tried.into_iter().chain(self.fact()), context)?;
        }
        Ok(PuzzleProgress::new(&facts, self.today, Some(self.puzzle)))
    }

    fn try_after(&self, earlier: u32) -> Option<Fact> {
        let tried = Fact::PuzzleTried {
            puzzle: self.puzzle,
            number: earlier.saturating_add(1),
        };
        matches!(self.deed, PuzzleDeed::Missed | PuzzleDeed::Solved).then_some(tried)
    }

    /// Opening a puzzle only matters for today's daily one.
    fn fact(&self) -> Option<Fact> {
        let puzzle = self.puzzle;
        match self.deed {
            PuzzleDeed::Opened => {
                (puzzle == PuzzleName::Daily(self.today)).then_some(Fact::DailyOpened(self.today))
            }
            PuzzleDeed::Solved => {
                let on = matches!(puzzle, PuzzleName::Daily(_)).then_some(self.today);
                Some(Fact::PuzzleSolved { puzzle, on })
            }
            PuzzleDeed::Missed => None,
            PuzzleDeed::Shown => Some(Fact::PuzzleShown(puzzle)),
            PuzzleDeed::Passed => Some(Fact::PuzzlePassed(puzzle)),
        }
    }
}
