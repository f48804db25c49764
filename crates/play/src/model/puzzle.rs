//! How a puzzle is named.

use feldzug_engine::puzzle::Difficulty;
use serde::Deserialize;

use crate::base::day::Day;

#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum PuzzleName {
    Daily(Day),
    Numbered(Difficulty, u32),
}
