//! A player's progress is a set of facts. The set only grows, and two sets are merged by their
//! union, so the order in which facts arrive makes no difference. Streaks, due exercises and all
//! else follow from the set.

mod challenges;
mod exercises;
pub(crate) mod old_keys;
mod puzzles;

use std::collections::BTreeSet;

pub(crate) use challenges::{Links, Par};
pub(crate) use exercises::Exercise;
use feldzug_engine::puzzle::Difficulty;
pub(crate) use puzzles::Series;
use serde::{Deserialize, Serialize};

use crate::base::day::Day;
use crate::base::protocol::{Refusal, to_json};
use crate::model::puzzle::PuzzleName;

/// Something that a player has done. A fact holds no time of day, so stating it twice gives one
/// fact. A [`Day`] in it is a date of the player's own calendar.
///
/// This is a stored form: a kind may be added, but never changed.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Fact {
    /// The daily puzzle of this day was opened on this day.
    DailyOpened(Day),
    /// `on` is given for a daily puzzle. It is missing for one that is only known to have been
    /// solved too late for its day.
    PuzzleSolved {
        puzzle: PuzzleName,
        on: Option<Day>,
    },
    /// The player has made a try with this `number`, from 1, while the puzzle still counted.
    PuzzleTried {
        puzzle: PuzzleName,
        number: u32,
    },
    /// The solution was shown before the puzzle was solved.
    PuzzleShown(PuzzleName),
    /// The player went on to the next puzzle. This one can still be solved.
    PuzzlePassed(PuzzleName),
    /// So many puzzles were solved besides those that facts name. Early versions only counted.
    PuzzlesCounted {
        series: Series,
        solved: u32,
    },
    /// An early version had moved on to this number. Puzzles below it that no fact names are over.
    PuzzlesReached {
        grade: Difficulty,
        number: u32,
    },
    LessonDone(String),
    TutorialDone,
    ExerciseFound(Exercise),
    /// The exercise with this name was solved on a day on which it was due.
    ExerciseSolved(String),
    ExerciseShown {
        name: String,
        on: Day,
    },
    /// The engine has helped with the challenge that has this code.
    Helped(String),
    /// This attempt was over before the engine helped. Its turns are joined by spaces.
    AttemptBeforeHelp {
        challenge: String,
        turns: String,
    },
    Par {
        challenge: String,
        par: Par,
    },
    /// A thread has brought the link with this `code`. A lower `place` came earlier.
    Entry {
        challenge: String,
        code: String,
        place: u32,
    },
    /// A whole thread has put the link at another place. The highest `revision` holds.
    EntryMoved {
        challenge: String,
        code: String,
        revision: u32,
        place: u32,
    },
    /// The link was added by itself, such as the player's own entry, and not from a thread.
    LooseEntry {
        challenge: String,
        code: String,
    },
    /// The link was removed from the table, or brought back. The latest of these holds, so this fact
    /// alone has a time, in milliseconds since 1970.
    Removal {
        challenge: String,
        code: String,
        at: i64,
        is_removed: bool,
    },
    /// A value of an old key of the browser's storage that could not be understood, as JSON.
    Remains {
        key: String,
        value: String,
    },
}

/// What a host files a fact under, so that a request reads only the facts that it needs. Its text
/// is a stored form.
#[derive(Debug, Clone, PartialEq, Eq, derive_more::Display)]
pub(crate) enum Topic {
    #[display("daily")]
    Daily,
    #[display("puzzles")]
    Puzzles,
    #[display("tries")]
    Tries,
    #[display("lessons")]
    Lessons,
    #[display("exercises")]
    Exercises,
    /// With the challenge's code.
    #[display("challenge {_0}")]
    Challenge(String),
    #[display("remains")]
    Remains,
}

/// A fact as a host stores it. Two rows are the same fact exactly if their texts are equal.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FactRow {
    pub topic: String,
    pub text: String,
}

impl Fact {
    fn topic(&self) -> Topic {
        match self {
            Self::DailyOpened(_) => Topic::Daily,
            Self::PuzzleSolved { puzzle, .. }
            | Self::PuzzleShown(puzzle)
            | Self::PuzzlePassed(puzzle) => Series::of(*puzzle).topic(),
            Self::PuzzleTried { .. } => Topic::Tries,
            Self::PuzzlesCounted { series, .. } => series.topic(),
            Self::PuzzlesReached { .. } => Topic::Puzzles,
            Self::LessonDone(_) | Self::TutorialDone => Topic::Lessons,
            Self::ExerciseFound(_) | Self::ExerciseSolved(_) | Self::ExerciseShown { .. } => {
                Topic::Exercises
            }
            Self::Helped(challenge)
            | Self::AttemptBeforeHelp { challenge, .. }
            | Self::Par { challenge, .. }
            | Self::Entry { challenge, .. }
            | Self::EntryMoved { challenge, .. }
            | Self::LooseEntry { challenge, .. }
            | Self::Removal { challenge, .. } => Topic::Challenge(challenge.clone()),
            Self::Remains { .. } => Topic::Remains,
        }
    }

    pub(crate) fn row(&self) -> Result<FactRow, Refusal> {
        Ok(FactRow {
            topic: self.topic().to_string(),
            text: to_json(self)?,
        })
    }

    /// Whether it can be used. An exercise needs a position and a turn that is legal there.
    pub(crate) fn is_sound(&self) -> bool {
        match self {
            Self::ExerciseFound(exercise) => exercise.is_sound(),
            _ => true,
        }
    }
}

/// Some or all of one player's facts.
#[derive(Debug, Clone, Default)]
pub(crate) struct Facts {
    known: BTreeSet<Fact>,
    /// The stored texts that are no facts.
    pub(crate) unreadable: Vec<String>,
}

impl Facts {
    /// Reads stored texts. One that cannot be read is set aside, and costs no other its place.
    pub(crate) fn read(texts: Vec<String>) -> Self {
        let mut known = Vec::new();
        let mut unreadable = Vec::new();
        for text in texts {
            match serde_json::from_str::<Fact>(&text) {
                Ok(fact) if fact.is_sound() => known.push(fact),
                _ => unreadable.push(text),
            }
        }
        Self {
            known: known.into_iter().collect(),
            unreadable,
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Fact> {
        self.known.iter()
    }

    pub(crate) fn has(&self, fact: &Fact) -> bool {
        self.known.contains(fact)
    }

    pub(crate) fn insert(&mut self, fact: Fact) {
        self.known.insert(fact);
    }
}
