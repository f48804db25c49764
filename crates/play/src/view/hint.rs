//! A hint, and the reason for a turn.

use feldzug_engine::hint::Hint;
use feldzug_engine::{Purpose, Reason};
use feldzug_rules::Turn;
use serde::{Deserialize, Serialize};

use super::{StepView, Text};

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct HintView {
    row: u8,
    turn: Text<Turn>,
    steps: Vec<StepView>,
    start_over: bool,
    reason: ReasonView,
    foresees: bool,
}

impl HintView {
    /// For a player who has `made` so many steps.
    pub(crate) fn new(hint: Hint, made: usize) -> Self {
        let kept = if hint.start_over { 0 } else { made };
        Self {
            row: hint.reason.row.number(),
            turn: Text(hint.turn),
            steps: hint.turn.steps().iter().skip(kept).copied().map(StepView::from).collect(),
            start_over: hint.start_over,
            reason: hint.reason.into(),
            foresees: hint.foresees,
        }
    }
}

/// It is stored as part of a verdict.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct ReasonView {
    kind: Kind,
    row: u8,
    units: u16,
    points: u16,
    breached: bool,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Score,
    Block,
    Guard,
    Prepare,
}

impl From<Reason> for ReasonView {
    fn from(Reason { purpose, row, units, points, breached, .. }: Reason) -> Self {
        let kind = match purpose {
            Purpose::Score => Kind::Score,
            Purpose::Block => Kind::Block,
            Purpose::Guard => Kind::Guard,
            _ => Kind::Prepare,
        };
        Self { kind, row: row.number(), units, points, breached }
    }
}
