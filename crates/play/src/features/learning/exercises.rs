//! Exercises: finding them in a reviewed game, and practising them.

use serde::{Deserialize, Serialize};

use crate::base::day::Day;
use crate::base::protocol::Refusal;
use crate::host::{
    Context, FactSelection, Flow, Known, Noting, SelectsFacts, Watched, WithDetails,
};
use crate::model::facts::{Exercise, Fact, Facts, Topic};
use crate::model::review::Review;

/// Keeps the caller's worst turns of a game whose review is finished.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct KeepExercises {
    today: Day,
}

/// The exercise that there is most to learn from.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FirstExercise {
    name: String,
    round: u8,
}

impl SelectsFacts for KeepExercises {
    fn facts(&self) -> Result<Option<FactSelection>, Refusal> {
        Ok(FactSelection::of([Topic::Exercises]))
    }
}

impl KeepExercises {
    /// Only a player's own game has exercises. A challenge has none, as they would be help.
    pub(crate) fn keep(
        &self,
        (WithDetails(Watched(loaded), details), mut facts): (WithDetails<Watched>, Noting),
        context: &mut Context,
    ) -> Flow<Option<FirstExercise>> {
        let game = &loaded.game;
        let review = Review::of(game)?;
        if review.next(&details.verdicts).is_some() {
            return Err(Refusal::NotFinished.into());
        }
        let has_exercises = !game.setup().imported && game.challenge().is_none();
        let Some(side) = loaded.seats.only().filter(|_| has_exercises) else {
            return Ok(None);
        };
        let mut first = None;
        for index in review.lessons(&details.verdicts, side) {
            let played = &review.turns[index];
            let exercise = Exercise::new(played, self.today);
            first.get_or_insert(FirstExercise {
                name: exercise.name.clone(),
                round: played.position.round(),
            });
            if facts.exercise(&exercise.name).is_none() {
                facts.note([Fact::ExerciseFound(exercise)], context)?;
            }
        }
        Ok(first)
    }
}

/// The exercise with this name, or else the one that has been due longest.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ExerciseQuestion {
    today: Day,
    name: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Practice {
    exercise: Exercise,
    /// Whether it has been solved for good, and so does not come back.
    is_done: bool,
    /// The name of another exercise that is due.
    next: Option<String>,
}

impl Practice {
    fn new(facts: &Facts, exercise: &Exercise, today: Day) -> Self {
        let mut due = facts.due_exercises(today).into_iter();
        let next = due.find(|other| other.name != exercise.name);
        Self {
            exercise: exercise.clone(),
            is_done: facts.is_done(exercise),
            next: next.map(|other| other.name.clone()),
        }
    }
}

impl SelectsFacts for ExerciseQuestion {
    fn facts(&self) -> Result<Option<FactSelection>, Refusal> {
        Ok(FactSelection::of([Topic::Exercises]))
    }
}

impl ExerciseQuestion {
    pub(crate) fn view(&self, Known(facts): Known, _: &mut Context) -> Flow<Option<Practice>> {
        let exercise = match &self.name {
            Some(name) => facts.exercise(name),
            None => facts.due_exercises(self.today).first().copied(),
        };
        Ok(exercise.map(|exercise| Practice::new(&facts, exercise, self.today)))
    }
}

/// What the player has done with an exercise.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ExerciseNote {
    today: Day,
    name: String,
    deed: ExerciseDeed,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum ExerciseDeed {
    Solved,
    Shown,
}

impl SelectsFacts for ExerciseNote {
    fn facts(&self) -> Result<Option<FactSelection>, Refusal> {
        Ok(FactSelection::of([Topic::Exercises]))
    }
}

impl ExerciseNote {
    /// Gives nothing if the exercise has been erased meanwhile.
    pub(crate) fn note(&self, mut facts: Noting, context: &mut Context) -> Flow<Option<Practice>> {
        let Some(exercise) = facts.exercise(&self.name).cloned() else {
            return Ok(None);
        };
        if facts.is_due(&exercise, self.today) {
            let name = self.name.clone();
            let fact = match self.deed {
                ExerciseDeed::Solved => Fact::ExerciseSolved(name),
                ExerciseDeed::Shown => Fact::ExerciseShown {
                    name,
                    on: self.today,
                },
            };
            facts.note([fact], context)?;
        }
        Ok(Some(Practice::new(&facts, &exercise, self.today)))
    }
}
