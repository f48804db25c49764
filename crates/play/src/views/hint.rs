//! A hint, in a game or in a puzzle.

use feldzug_engine::hint::Hint;
use feldzug_rules::{Position, Step, Turn};
use serde::Serialize;

use super::{RowStory, Stake, StepView};
use crate::base::protocol::Refusal;

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct HintView {
    /// The row that matters. The turn changes it.
    row: u8,
    /// The whole turn. It begins with the steps made so far, unless `startOver`.
    turn: Turn,
    /// Those still to make: all of them if `startOver`, none if the turn should end now.
    steps: Vec<StepView>,
    /// The turn does without the steps made so far.
    start_over: bool,
    stake: Stake,
    /// The row after the steps made so far.
    now: RowStory,
    /// The row after the whole turn.
    then: RowStory,
}

impl HintView {
    pub(crate) fn new(position: Position, made: &[Step], hint: Hint) -> Result<Self, Refusal> {
        let Hint { turn, reason, .. } = hint;
        let so_far = position.draft()?.with_steps(made)?.formation();
        let kept = if hint.start_over { 0 } else { made.len() };
        Ok(Self {
            row: reason.row.number(),
            turn,
            steps: StepView::all(&turn.steps()[kept..]),
            start_over: hint.start_over,
            stake: Stake::new(position, turn, reason.reply, reason.net, hint.basis),
            now: RowStory::new(&position, so_far, reason.row),
            then: RowStory::new(&position, position.check(turn)?, reason.row),
        })
    }
}
