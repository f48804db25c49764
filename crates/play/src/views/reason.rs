//! The reason for a turn. It is stored as part of a verdict.

use feldzug_engine::{Purpose, Reason};
use feldzug_rules::Turn;
use serde::{Deserialize, Serialize};

use crate::text::Text;

/// `units` get through in `row` for `points`: one's own with `score`, the enemy's as things stand with `block`, and the
/// enemy's after its reply with `guard`. No row gains with `prepare`, nor with `hold`, which is for the last round.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReasonView {
    kind: PurposeView,
    row: u8,
    units: u16,
    points: u16,
    breached: bool,
    /// One's own points in the row without the turn, or minus the enemy's. A verdict of the first release has none.
    without: Option<i32>,
    /// The same with the turn.
    with: Option<i32>,
    /// The enemy's turn that `without` counts on.
    threat: Option<Text<Turn>>,
    /// The enemy's turn that `with` counts on.
    reply: Option<Text<Turn>>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum PurposeView {
    Score,
    Block,
    Guard,
    Prepare,
    Hold,
}

impl ReasonView {
    pub(crate) fn has_figures(&self) -> bool {
        self.with.is_some()
    }
}

impl From<Reason> for ReasonView {
    fn from(Reason { purpose, row, units, points, breached, without, with, threat, reply, .. }: Reason) -> Self {
        let kind = match purpose {
            Purpose::Score => PurposeView::Score,
            Purpose::Block => PurposeView::Block,
            Purpose::Guard => PurposeView::Guard,
            Purpose::Prepare => PurposeView::Prepare,
            _ => PurposeView::Hold,
        };
        let (without, with, threat, reply) = (Some(without), Some(with), threat.map(Text), reply.map(Text));
        Self { kind, row: row.number(), units, points, breached, without, with, threat, reply }
    }
}
