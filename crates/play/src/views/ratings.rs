//! How the classic opponent rated a turn.

use feldzug_engine::classic::{Choice, Ratings, Scan};
use feldzug_rules::{Illegal, Position, Step, Turn};
use serde::Serialize;

use super::board::{StepView, Units};

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RatedTurn {
    units: Units,
    scan: Scan,
    choices: Vec<ChoiceView>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ChoiceView {
    step: StepView,
    /// The formation's rating before the step, and after it.
    before: i32,
    rating: i32,
    /// How many options were scanned, and how many shared the best rating.
    considered: usize,
    tied: usize,
    /// The best few, the chosen one first.
    best: Vec<RatedStep>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RatedStep {
    step: StepView,
    rating: i32,
}

impl From<&(Step, i32)> for RatedStep {
    fn from(&(step, rating): &(Step, i32)) -> Self {
        Self {
            step: step.into(),
            rating,
        }
    }
}

impl RatedTurn {
    /// What the classic opponent weighs when it plays `turn` in `position`.
    pub(crate) fn new(ratings: Ratings, position: &Position, turn: Turn) -> Result<Self, Illegal> {
        let reasons = ratings.explain(position, turn)?;
        Ok(Self {
            units: Units::new(position, Some(position.check(turn)?)),
            scan: reasons.scan,
            choices: reasons.choices.iter().map(choice).collect(),
        })
    }
}

fn choice(choice: &Choice) -> ChoiceView {
    ChoiceView {
        step: choice.step.into(),
        before: choice.before,
        rating: choice.rating,
        considered: choice.considered,
        tied: choice.tied,
        best: choice.best.iter().map(RatedStep::from).collect(),
    }
}
