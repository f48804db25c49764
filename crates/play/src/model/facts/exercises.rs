//! What the facts say about exercises: the player's own worst turns, which come back until each has
//! been solved on a later day.

use std::collections::BTreeMap;

use feldzug_rules::Position;
use serde::{Deserialize, Serialize};

use super::{Fact, Facts};
use crate::base::day::Day;
use crate::base::protocol::parse;
use crate::model::review::VerdictJob;
use crate::model::variant::Variant;

/// A turn that is to be played better. This is a stored form.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Exercise {
    /// It stands in the exercise's address.
    pub(crate) name: String,
    /// When it was found.
    pub(crate) day: Day,
    pub(super) position: String,
    pub(super) turn: String,
    /// The code of the opponent's ratings, if that was the classic one.
    pub(super) against: Option<String>,
}

impl Exercise {
    pub(crate) fn new(played: &VerdictJob, day: Day) -> Self {
        let position = played.position.to_string();
        let turn = played.turn.to_string();
        let against = played.against.map(|variant| variant.to_string());
        let opponent = against.as_deref().unwrap_or("null");
        Self {
            name: name_of(&format!("{position} {turn} {opponent}")),
            day,
            position,
            turn,
            against,
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        let is_legal = |position: Position| parse::turn(&position, &self.turn).is_ok();
        let is_variant = |code: &String| code.parse::<Variant>().is_ok();
        let is_plain = |sign: char| sign.is_ascii_alphanumeric() || sign == '_';
        self.position.parse().is_ok_and(is_legal)
            && self.against.as_ref().is_none_or(is_variant)
            && !self.name.is_empty()
            && self.name.chars().all(is_plain)
    }
}

/// A hash of 45 bits in base 36. The same turn has the same name on every device, so this must
/// never change.
fn name_of(text: &str) -> String {
    let mut hash = text.bytes().fold(0, |hash: u64, byte| {
        (hash * 131 + u64::from(byte)) % (1 << 45)
    });
    let mut digits = Vec::new();
    while hash > 0 || digits.is_empty() {
        digits.extend(char::from_digit((hash % 36) as u32, 36));
        hash /= 36;
    }
    digits.iter().rev().collect()
}

impl Facts {
    /// By their names. If two devices have found one on different days, the earlier day counts.
    fn exercises(&self) -> BTreeMap<&str, &Exercise> {
        let mut all = BTreeMap::new();
        for fact in self.iter() {
            if let Fact::ExerciseFound(exercise) = fact {
                all.entry(exercise.name.as_str()).or_insert(exercise);
            }
        }
        all
    }

    pub(crate) fn exercise(&self, name: &str) -> Option<&Exercise> {
        self.exercises().remove(name)
    }

    pub(crate) fn is_done(&self, exercise: &Exercise) -> bool {
        self.has(&Fact::ExerciseSolved(exercise.name.clone()))
    }

    /// An exercise is due from the day after it was found. Whoever has seen its answer cannot solve
    /// it on that day.
    pub(crate) fn is_due(&self, exercise: &Exercise, today: Day) -> bool {
        let name = exercise.name.clone();
        exercise.day < today
            && !self.is_done(exercise)
            && !self.has(&Fact::ExerciseShown { name, on: today })
    }

    /// The oldest first.
    pub(crate) fn due_exercises(&self, today: Day) -> Vec<&Exercise> {
        let all = self.exercises().into_values();
        let mut due = Vec::from_iter(all.filter(|exercise| self.is_due(exercise, today)));
        due.sort_by_key(|exercise| exercise.day);
        due
    }
}
