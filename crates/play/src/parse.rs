//! Reads what was sent in notation, and refuses it with the place of the fault.

use feldzug_rules::{Draft, Position, Turn};

use crate::{Refusal, TurnError};

pub fn position(text: &str) -> Result<Position, Refusal> {
    text.parse().map_err(Refusal::BadPosition)
}

/// A turn that is legal in `position`.
pub fn turn(position: &Position, text: &str) -> Result<Turn, Refusal> {
    let turn = text.parse().map_err(TurnError::Notation)?;
    position.check(turn)?;
    Ok(turn)
}

/// The beginning of a turn that is legal in `position`.
pub(crate) fn draft(position: &Position, steps: &[impl AsRef<str>]) -> Result<Draft, Refusal> {
    let next = |draft: Draft, text: &str| Ok(draft.step(text.parse().map_err(TurnError::Notation)?)?);
    steps.iter().map(AsRef::as_ref).try_fold(position.draft()?, next)
}
