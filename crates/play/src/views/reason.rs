//! The reason for a turn. It is stored as part of a verdict.

use feldzug_engine::{Purpose, Reason};
use serde::{Deserialize, Serialize};

/// `units` get through in `row` for `points`: one's own with `score`, the enemy's as things stand with `block`, and the
/// enemy's after its reply with `guard`. With `prepare`, the turn builds `row` up for later.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ReasonView {
    kind: PurposeView,
    row: u8,
    units: u16,
    points: u16,
    breached: bool,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum PurposeView {
    Score,
    Block,
    Guard,
    Prepare,
}

impl From<Reason> for ReasonView {
    fn from(Reason { purpose, row, units, points, breached, .. }: Reason) -> Self {
        let kind = match purpose {
            Purpose::Score => PurposeView::Score,
            Purpose::Block => PurposeView::Block,
            Purpose::Guard => PurposeView::Guard,
            _ => PurposeView::Prepare,
        };
        Self { kind, row: row.number(), units, points, breached }
    }
}
