//! How far a player has come with the puzzles. The page keeps the marks, and is told what they mean
//! and how they change.

use std::collections::BTreeMap;

use feldzug_engine::puzzle::{self, Difficulty};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::base::catalogue::LAST_PUZZLE;
use crate::base::day::Day;
use crate::base::protocol::Refusal;
use crate::model::puzzle::PuzzleName;

const DAILY: &str = "daily";
/// The last day whose puzzle was opened on that day. It can still be solved in time after midnight.
const OPENED: &str = "daily.opened";

/// The keys of the marks are a stored form: `SHELF.solved`, `SHELF.next`, and `SHELF.NAME` for each
/// puzzle.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Marks {
    /// Whatever is missing or damaged reads as the beginning.
    #[cfg_attr(test, ts(type = "Record<string, unknown>"))]
    marks: BTreeMap<String, Value>,
    /// In the player's calendar.
    today: Day,
    puzzle: Option<PuzzleName>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Progress {
    #[cfg_attr(test, ts(type = r#"Record<Difficulty | "daily", number>"#))]
    solved: BTreeMap<&'static str, u32>,
    #[cfg_attr(test, ts(type = "Record<Difficulty, number>"))]
    next: BTreeMap<&'static str, u32>,
    /// The days in a row, up to today or yesterday, whose puzzle was solved on that day.
    streak: usize,
    is_solved: bool,
    /// Whether solving the puzzle would still count.
    is_open: bool,
    /// Of the daily puzzles of today and of tomorrow.
    grades: [Difficulty; 2],
    /// The marks to write if the puzzle is now opened, solved, shown or passed.
    #[cfg_attr(
        test,
        ts(type = r#"Record<"opened" | "solved" | "shown" | "passed", Record<string, unknown>>"#)
    )]
    notes: BTreeMap<&'static str, BTreeMap<String, Value>>,
}

fn count(marks: &BTreeMap<String, Value>, shelf: &str, name: &str, least: u32) -> u32 {
    let stored = marks
        .get(&format!("{shelf}.{name}"))
        .and_then(Value::as_u64);
    stored
        .filter(|&count| (least.into()..=LAST_PUZZLE.into()).contains(&count))
        .map_or(least, |count| count as u32)
}

impl Marks {
    /// `late` is a daily puzzle that was solved after its day. Marks of version 1 may hold only the
    /// last daily puzzle and the next number; a number below that without a mark is `done`.
    fn mark(&self, puzzle: PuzzleName) -> Option<&str> {
        let text = |key: &str| self.marks.get(key).and_then(Value::as_str);
        match puzzle {
            PuzzleName::Daily(day) if text("daily.last") == Some(&day.to_string()) => {
                Some("solved")
            }
            PuzzleName::Daily(_) => text(&key(puzzle).1),
            PuzzleName::Numbered(grade, number) => text(&key(puzzle).1)
                .or((number < count(&self.marks, grade.name(), "next", 1)).then_some("done")),
        }
    }

    fn is_open(&self, puzzle: PuzzleName) -> bool {
        self.mark(puzzle).is_none_or(|mark| mark == "passed")
    }

    fn is_in_time(&self, day: Day) -> bool {
        let was_opened = self.marks.get(OPENED).and_then(Value::as_str) == Some(&day.to_string());
        day == self.today || was_opened && day.0 + 1 == self.today.0
    }

    /// A puzzle counts once, and never after its solution was shown. One that was passed stays
    /// open.
    fn note(&self, puzzle: PuzzleName, mark: &str) -> BTreeMap<String, Value> {
        let ((shelf, key), mut changes) = (key(puzzle), BTreeMap::new());
        if mark == "opened" {
            let is_todays = matches!(puzzle, PuzzleName::Daily(day) if day == self.today);
            return is_todays
                .then(|| (OPENED.to_owned(), self.today.to_string().into()))
                .into_iter()
                .collect();
        }
        if matches!(puzzle, PuzzleName::Numbered(_, number) if number == count(&self.marks, shelf, "next", 1))
        {
            changes.insert(
                format!("{shelf}.next"),
                (count(&self.marks, shelf, "next", 1) + 1).into(),
            );
        }
        if self.is_open(puzzle) {
            let is_late = mark == "solved"
                && matches!(puzzle, PuzzleName::Daily(day) if !self.is_in_time(day));
            changes.insert(key, if is_late { "late" } else { mark }.into());
            changes.insert(
                format!("{shelf}.solved"),
                (count(&self.marks, shelf, "solved", 0) + u32::from(mark == "solved")).into(),
            );
        }
        changes
    }

    pub(crate) fn view(&self) -> Result<Progress, Refusal> {
        let grades = || Difficulty::ALL.into_iter().map(Difficulty::name);
        let is_in_time = |&day: &u32| self.mark(PuzzleName::Daily(Day(day))) == Some("solved");
        let days = (0..=self.today.0)
            .rev()
            .skip(usize::from(!is_in_time(&self.today.0)));
        let note = |mark| {
            (
                mark,
                self.puzzle
                    .map(|puzzle| self.note(puzzle, mark))
                    .unwrap_or_default(),
            )
        };
        Ok(Progress {
            solved: grades()
                .chain([DAILY])
                .map(|shelf| (shelf, count(&self.marks, shelf, "solved", 0)))
                .collect(),
            next: grades()
                .map(|shelf| (shelf, count(&self.marks, shelf, "next", 1)))
                .collect(),
            streak: days.take_while(is_in_time).count(),
            is_solved: matches!(
                self.puzzle.and_then(|puzzle| self.mark(puzzle)),
                Some("solved" | "late")
            ),
            is_open: self.puzzle.is_some_and(|puzzle| self.is_open(puzzle)),
            grades: [0, 1].map(|ahead| puzzle::daily_difficulty(self.today.0 + ahead)),
            notes: ["opened", "solved", "shown", "passed"].map(note).into(),
        })
    }
}

/// The puzzle's shelf, and the key of its mark.
fn key(puzzle: PuzzleName) -> (&'static str, String) {
    match puzzle {
        PuzzleName::Daily(day) => (DAILY, format!("{DAILY}.{day}")),
        PuzzleName::Numbered(grade, number) => (grade.name(), format!("{grade}.{number}")),
    }
}

/// The marks of this browser, and those of a backup.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Merge {
    #[cfg_attr(test, ts(type = "Record<string, unknown>"))]
    here: BTreeMap<String, Value>,
    #[cfg_attr(test, ts(type = "Record<string, unknown>"))]
    there: BTreeMap<String, Value>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Merged {
    /// The marks to write.
    #[cfg_attr(test, ts(type = "Record<string, unknown>"))]
    marks: BTreeMap<String, Value>,
}

/// From the least to the most that a player can have made of a puzzle.
const RANKS: [&str; 4] = ["passed", "shown", "late", "solved"];
/// The lowest rank that counts.
const SOLVED: usize = 2;

/// The rank of each puzzle of a shelf that has a mark, by its key.
fn ranks(marks: &BTreeMap<String, Value>, shelf: &str) -> BTreeMap<String, usize> {
    let rank = |(key, mark): (&String, &Value)| match key.strip_prefix(shelf)? {
        ".last" => Some((format!("{shelf}.{}", mark.as_str()?), RANKS.len() - 1)),
        _ => Some((key.clone(), RANKS.iter().position(|name| mark == name)?)),
    };
    marks.iter().filter_map(rank).collect()
}

impl Merge {
    /// Each puzzle gets the better of its two marks, and one that was solved in both places counts
    /// once.
    pub(crate) fn changes(&self) -> Result<Merged, Refusal> {
        let (both, mut marks) = ([&self.here, &self.there], BTreeMap::new());
        for shelf in Difficulty::ALL
            .into_iter()
            .map(Difficulty::name)
            .chain([DAILY])
        {
            let [here, there] = both.map(|marks| ranks(marks, shelf));
            let better = there
                .iter()
                .filter(|&(key, rank)| here.get(key) < Some(rank));
            marks.extend(better.map(|(key, &rank)| (key.clone(), RANKS[rank].into())));
            let only = |one: &BTreeMap<String, usize>, other: &BTreeMap<String, usize>| {
                one.iter()
                    .filter(|&(key, rank)| *rank >= SOLVED && other.get(key) < Some(&SOLVED))
                    .count()
            };
            for (name, least, more) in [
                ("solved", 0, [only(&there, &here), only(&here, &there)]),
                ("next", 1, [0, 0]),
            ] {
                let [own, other] = both.map(|marks| count(marks, shelf, name, least) as usize);
                let most = own
                    .saturating_add(more[0])
                    .max(other.saturating_add(more[1]))
                    .min(LAST_PUZZLE as usize);
                marks.extend((most > own).then(|| (format!("{shelf}.{name}"), most.into())));
            }
        }
        Ok(Merged { marks })
    }
}
