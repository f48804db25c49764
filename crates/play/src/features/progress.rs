//! A player's progress as a whole: what the first screen shows of it, bringing it in from the old
//! keys of the browser's storage, and erasing it.

use feldzug_engine::puzzle::{self, Difficulty};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::base::day::Day;
use crate::base::protocol::Refusal;
use crate::host::{Context, FactSelection, Flow, Known, Noting, SelectsFacts};
use crate::model::facts::{Fact, Series, Topic, old_keys};
use crate::model::puzzle::PuzzleName;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Today {
    today: Day,
}

/// What waits for the player on one day.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Agenda {
    /// This and `isSolved` are about the day's puzzle.
    grade: Difficulty,
    is_solved: bool,
    streak: usize,
    has_solved_any_puzzle: bool,
    due_exercises: usize,
    is_tutorial_done: bool,
}

impl SelectsFacts for Today {
    fn facts(&self) -> Result<Option<FactSelection>, Refusal> {
        Ok(FactSelection::of([
            Topic::Daily,
            Topic::Puzzles,
            Topic::Lessons,
            Topic::Exercises,
        ]))
    }
}

impl Today {
    pub(crate) fn agenda(&self, Known(facts): Known, _: &mut Context) -> Flow<Agenda> {
        Ok(Agenda {
            grade: puzzle::daily_difficulty(self.today.0),
            is_solved: facts.is_solved(PuzzleName::Daily(self.today)),
            streak: facts.streak(self.today),
            has_solved_any_puzzle: Series::all().any(|series| facts.solved_puzzles(series) > 0),
            due_exercises: facts.due_exercises(self.today).len(),
            is_tutorial_done: facts.has(&Fact::TutorialDone),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "unknown"))]
pub(crate) struct AllFacts {}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FactCount {
    readable: usize,
    unreadable: usize,
}

impl SelectsFacts for AllFacts {
    fn facts(&self) -> Result<Option<FactSelection>, Refusal> {
        Ok(Some(FactSelection::All))
    }
}

impl AllFacts {
    pub(crate) fn count(&self, Known(facts): Known, _: &mut Context) -> Flow<FactCount> {
        let remains = facts
            .iter()
            .filter(|fact| matches!(fact, Fact::Remains { .. }))
            .count();
        Ok(FactCount {
            readable: facts.iter().count() - remains,
            unreadable: facts.unreadable.len() + remains,
        })
    }
}

pub(crate) fn erase((): (), context: &mut Context) -> Flow<()> {
    context.changes.erases_facts = true;
    Ok(())
}

/// One of the keys under which earlier versions kept progress in the browser.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OldKey {
    key: String,
    /// Its fields as a list, which keeps their order.
    #[cfg_attr(test, ts(type = "[string, unknown][]"))]
    fields: Vec<(String, Value)>,
}

impl SelectsFacts for OldKey {
    fn facts(&self) -> Result<Option<FactSelection>, Refusal> {
        Ok(Some(FactSelection::All))
    }
}

impl OldKey {
    /// Tells how many facts were new.
    pub(crate) fn convert(&self, mut facts: Noting, context: &mut Context) -> Flow<usize> {
        let found = old_keys::convert(&self.key, &self.fields, &facts);
        Ok(facts.note(found, context)?)
    }
}
