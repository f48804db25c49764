//! Where a turn falls behind a better one.

use feldzug_engine::Cost;
use serde::Serialize;

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct CostView {
    /// Whether it shows only in the round after the turn's.
    is_next_round: bool,
    row: u8,
    /// How many of the side's units get through there with the turn, or minus the enemy's.
    played: i32,
    /// The same with the better turn. If it is no more, a breach makes the difference.
    better: i32,
}

impl From<Cost> for CostView {
    fn from(cost: Cost) -> Self {
        Self {
            is_next_round: cost.is_next_round,
            row: cost.row.number(),
            played: cost.played,
            better: cost.better,
        }
    }
}
