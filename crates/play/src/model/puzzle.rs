//! How a puzzle is named.

use feldzug_engine::puzzle::Difficulty;
use serde::{Deserialize, Serialize};

use crate::base::day::Day;

/// This is a stored form.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum PuzzleName {
    Daily(Day),
    Numbered(Difficulty, u32),
}
