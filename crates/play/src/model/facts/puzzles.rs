//! What the facts say about puzzles: which are solved, which comes next, and the streak.

use std::collections::BTreeSet;

use feldzug_engine::puzzle::Difficulty;
use serde::{Deserialize, Serialize};

use super::{Fact, Facts, Topic};
use crate::base::catalogue::LAST_PUZZLE;
use crate::base::day::Day;
use crate::model::puzzle::PuzzleName;

/// The daily puzzles, or the numbered ones of one grade.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Series {
    Daily,
    Numbered(Difficulty),
}

impl Series {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let numbered = Difficulty::ALL.into_iter().map(Self::Numbered);
        [Self::Daily].into_iter().chain(numbered)
    }

    pub(super) fn of(puzzle: PuzzleName) -> Self {
        match puzzle {
            PuzzleName::Daily(_) => Self::Daily,
            PuzzleName::Numbered(grade, _) => Self::Numbered(grade),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Daily => "daily",
            Self::Numbered(grade) => grade.name(),
        }
    }

    pub(super) fn topic(self) -> Topic {
        match self {
            Self::Daily => Topic::Daily,
            Self::Numbered(_) => Topic::Puzzles,
        }
    }
}

impl Facts {
    /// The days on which `puzzle` was solved. Two devices may each have one.
    fn solved_on(&self, puzzle: PuzzleName) -> impl Iterator<Item = Option<Day>> {
        let first = Fact::PuzzleSolved { puzzle, on: None };
        self.known.range(first..).map_while(move |fact| match fact {
            Fact::PuzzleSolved { puzzle: other, on } if *other == puzzle => Some(*on),
            _ => None,
        })
    }

    pub(crate) fn is_solved(&self, puzzle: PuzzleName) -> bool {
        self.solved_on(puzzle).next().is_some()
    }

    /// Whether solving the puzzle would still count. It counts once, and never after its solution
    /// was shown.
    pub(crate) fn is_open(&self, puzzle: PuzzleName) -> bool {
        if self.is_solved(puzzle) || self.has(&Fact::PuzzleShown(puzzle)) {
            return false;
        }
        match puzzle {
            PuzzleName::Daily(_) => true,
            PuzzleName::Numbered(grade, number) => {
                number >= self.reached(grade) || self.has(&Fact::PuzzlePassed(puzzle))
            }
        }
    }

    /// It is 0 for a puzzle that was solved before tries were counted.
    pub(crate) fn tries(&self, puzzle: PuzzleName) -> u32 {
        let with = |number| Fact::PuzzleTried { puzzle, number };
        match self.known.range(with(0)..=with(u32::MAX)).next_back() {
            Some(&Fact::PuzzleTried { number, .. }) => number,
            _ => 0,
        }
    }

    fn reached(&self, grade: Difficulty) -> u32 {
        let numbers = self.iter().filter_map(|fact| match *fact {
            Fact::PuzzlesReached { grade: its, number } if its == grade => Some(number),
            _ => None,
        });
        numbers.max().unwrap_or(1).clamp(1, LAST_PUZZLE)
    }

    /// The number of the first puzzle of this grade that the player has not dealt with.
    pub(crate) fn next_puzzle(&self, grade: Difficulty) -> u32 {
        let is_new = |&number: &u32| {
            let puzzle = PuzzleName::Numbered(grade, number);
            !self.is_solved(puzzle)
                && !self.has(&Fact::PuzzleShown(puzzle))
                && !self.has(&Fact::PuzzlePassed(puzzle))
        };
        let mut numbers = self.reached(grade)..LAST_PUZZLE;
        numbers.find(is_new).unwrap_or(LAST_PUZZLE)
    }

    pub(crate) fn solved_puzzles(&self, series: Series) -> u32 {
        let mut named = BTreeSet::new();
        let mut counted = 0;
        for fact in self.iter() {
            match *fact {
                Fact::PuzzleSolved { puzzle, .. } if Series::of(puzzle) == series => {
                    named.insert(puzzle);
                }
                Fact::PuzzlesCounted {
                    series: its,
                    solved,
                } if its == series => {
                    counted = counted.max(solved);
                }
                _ => {}
            }
        }
        counted.saturating_add(named.len() as u32)
    }

    /// A daily puzzle is solved in time on its day. One that was opened on its day may also be
    /// finished on the next.
    fn is_solved_in_time(&self, day: Day) -> bool {
        let was_opened = self.has(&Fact::DailyOpened(day));
        let mut days = self.solved_on(PuzzleName::Daily(day)).flatten();
        days.any(|on| on == day || was_opened && on.0 == day.0 + 1)
    }

    /// The days in a row, up to today or yesterday, whose puzzle was solved in time.
    pub(crate) fn streak(&self, today: Day) -> usize {
        let is_today_open = !self.is_solved_in_time(today);
        let days = (0..=today.0).rev().skip(usize::from(is_today_open));
        days.take_while(|&day| self.is_solved_in_time(Day(day)))
            .count()
    }
}
