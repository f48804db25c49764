//! Reads what was sent in notation, and refuses it with the place of the fault.

use feldzug_rules::{Cell, Draft, Element, Position, Step, Turn};
use serde::{Deserialize, Serialize};

use super::refusal::Refusal;

pub(crate) fn position(text: &str) -> Result<Position, Refusal> {
    text.parse().map_err(Refusal::BadPosition)
}

/// A turn that is legal in `position`.
pub(crate) fn turn(position: &Position, text: &str) -> Result<Turn, Refusal> {
    let turn = text.parse().map_err(Refusal::BadNotation)?;
    position.check(turn)?;
    Ok(turn)
}

/// One step of a turn. A conversion's `element` is what the unit becomes.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum StepParts {
    Place { cell: Cell, element: Element },
    Move { from: Cell, to: Cell },
    Convert { cell: Cell, element: Element },
}

/// A step that is asked for, in notation or by its parts.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub(crate) enum NewStep {
    Notation(String),
    Parts(StepParts),
}

/// The beginning of a turn that is legal in `position`.
pub(crate) fn draft(position: &Position, steps: &[NewStep]) -> Result<Draft, Refusal> {
    steps.iter().try_fold(position.draft()?, |draft, step| {
        Ok(draft.step(match *step {
            NewStep::Notation(ref text) => text.parse().map_err(Refusal::BadNotation)?,
            NewStep::Parts(StepParts::Place { cell, element }) => Step::Place { cell, element },
            NewStep::Parts(StepParts::Move { from, to }) => Step::Move { from, to },
            NewStep::Parts(StepParts::Convert { cell, element }) => Step::Convert { cell, element },
        })?)
    })
}
