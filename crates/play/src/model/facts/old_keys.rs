//! Turns what earlier versions kept in the browser's local storage into facts. A backup of version
//! 1 holds the same keys.
//!
//! Each key holds a JSON object:
//!
//! | Key | Its fields |
//! |---|---|
//! | `feldzug.puzzles.v1` | `SERIES.solved`, `SERIES.next`, `daily.last`, `daily.opened`, and `SERIES.NAME` with the mark `solved`, `late`, `shown` or `passed` |
//! | `feldzug.learning.v1` | `tutorial`, `lesson.NAME`, `exercise.NAME`, `solved.NAME` and `shown.NAME.DAY` |
//! | `feldzug.challenges.v1` | `help.CODE` with the attempts that came before it, `par.CODE`, and `entry.CODE` with its challenge's code, in the order of the table |

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Exercise, Fact, Facts, Series};
use crate::base::catalogue::LAST_PUZZLE;
use crate::base::day::Day;
use crate::model::puzzle::PuzzleName;

const PUZZLES: &str = "feldzug.puzzles.v1";
const LEARNING: &str = "feldzug.learning.v1";
const CHALLENGES: &str = "feldzug.challenges.v1";
pub(crate) const ALL: [&str; 3] = [PUZZLES, LEARNING, CHALLENGES];

/// The fields of one key, in the order in which they were stored.
pub(crate) type Fields = [(String, Value)];

/// The facts in one key. Entries that are not among the `known` facts come after those that are.
/// A field that cannot be understood is kept as [`Fact::Remains`].
pub(crate) fn convert(key: &str, fields: &Fields, known: &Facts) -> Vec<Fact> {
    let mut old = OldKey::default();
    for (name, value) in fields {
        let understood = match key {
            PUZZLES => old.puzzle_field(name, value),
            LEARNING => old.learning_field(name, value),
            CHALLENGES => old.challenge_field(name, value),
            _ => None,
        };
        if understood.is_none() {
            old.facts.push(Fact::Remains {
                key: format!("{key} {name}"),
                value: value.to_string(),
            });
        }
    }
    old.into_facts(known)
}

/// What has been read of a key so far. Each method for a field gives `None` if it cannot be
/// understood.
#[derive(Default)]
struct OldKey {
    facts: Vec<Fact>,
    /// How many puzzles of each series were solved in all.
    totals: BTreeMap<Series, u32>,
    /// The codes of each challenge's entries.
    entries: BTreeMap<String, Vec<String>>,
}

fn read<'a, T: Deserialize<'a>>(value: &'a Value) -> Option<T> {
    T::deserialize(value).ok()
}

fn count(value: &Value) -> Option<u32> {
    read(value).filter(|&count| count <= LAST_PUZZLE)
}

impl OldKey {
    fn puzzle_field(&mut self, name: &str, value: &Value) -> Option<()> {
        let (series, name) = name.split_once('.')?;
        let series = Series::all().find(|it| it.name() == series)?;
        let fact = match (series, name) {
            (_, "solved") => {
                self.totals.insert(series, count(value)?);
                return Some(());
            }
            (Series::Numbered(grade), "next") => Fact::PuzzlesReached {
                grade,
                number: count(value)?,
            },
            (Series::Daily, "opened") => Fact::DailyOpened(read(value)?),
            (Series::Daily, "last") => marked(PuzzleName::Daily(read(value)?), "solved")?,
            (Series::Daily, day) => marked(PuzzleName::Daily(day.parse().ok()?), value.as_str()?)?,
            (Series::Numbered(grade), number) => {
                let puzzle = PuzzleName::Numbered(grade, number.parse().ok()?);
                marked(puzzle, value.as_str()?)?
            }
        };
        self.facts.push(fact);
        Some(())
    }

    fn learning_field(&mut self, name: &str, value: &Value) -> Option<()> {
        let fact = match name.split_once('.') {
            Some(("exercise", name)) => Fact::ExerciseFound(exercise(name, value)?),
            _ if *value != json!(true) => return None,
            None if name == "tutorial" => Fact::TutorialDone,
            Some(("lesson", name)) => Fact::LessonDone(name.to_owned()),
            Some(("solved", name)) => Fact::ExerciseSolved(name.to_owned()),
            Some(("shown", name_and_day)) => {
                let (name, day) = name_and_day.split_once('.')?;
                Fact::ExerciseShown {
                    name: name.to_owned(),
                    on: day.parse().ok()?,
                }
            }
            _ => return None,
        };
        self.facts.push(fact);
        Some(())
    }

    fn challenge_field(&mut self, name: &str, value: &Value) -> Option<()> {
        let (kind, code) = name.split_once('.')?;
        let code = code.to_owned();
        match kind {
            "help" => {
                for turns in read::<Vec<String>>(value)? {
                    let challenge = code.clone();
                    self.facts
                        .push(Fact::AttemptBeforeHelp { challenge, turns });
                }
                self.facts.push(Fact::Helped(code));
            }
            "par" => self.facts.push(Fact::Par {
                challenge: code,
                par: read(value)?,
            }),
            "entry" => self.entries.entry(read(value)?).or_default().push(code),
            _ => return None,
        }
        Some(())
    }

    fn into_facts(mut self, known: &Facts) -> Vec<Fact> {
        let named = BTreeSet::from_iter(self.facts.iter().filter_map(|fact| match fact {
            Fact::PuzzleSolved { puzzle, .. } => Some(*puzzle),
            _ => None,
        }));
        for (series, total) in self.totals {
            let named = named.iter().filter(|&&puzzle| Series::of(puzzle) == series);
            let solved = total.saturating_sub(named.count() as u32);
            if solved > 0 {
                self.facts.push(Fact::PuzzlesCounted { series, solved });
            }
        }
        for (challenge, codes) in &self.entries {
            self.facts.extend(known.links(challenge).appended(codes));
        }
        self.facts
    }
}

fn marked(puzzle: PuzzleName, mark: &str) -> Option<Fact> {
    let its_day = match puzzle {
        PuzzleName::Daily(day) => Some(day),
        PuzzleName::Numbered(..) => None,
    };
    match mark {
        "solved" => Some(Fact::PuzzleSolved {
            puzzle,
            on: its_day,
        }),
        "late" => Some(Fact::PuzzleSolved { puzzle, on: None }),
        "shown" => Some(Fact::PuzzleShown(puzzle)),
        "passed" => Some(Fact::PuzzlePassed(puzzle)),
        _ => None,
    }
}

fn exercise(name: &str, value: &Value) -> Option<Exercise> {
    let exercise = Exercise {
        name: name.to_owned(),
        day: read::<Day>(&value["day"])?,
        position: read(&value["position"])?,
        turn: read(&value["turn"])?,
        against: read(&value["against"])?,
    };
    exercise.is_sound().then_some(exercise)
}
