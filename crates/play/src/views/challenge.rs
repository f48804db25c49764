//! A challenge's terms.

use feldzug_engine::Challenge;
use feldzug_rules::Side;
use serde::Serialize;

use super::board::Board;
use crate::base::day::Day;
use crate::model::challenge::{code, week_of};
use crate::model::head_start;
use crate::model::variant::Variant;

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ChallengeView {
    /// The code of its link.
    pub code: String,
    pub number: u32,
    /// The side that the person plays.
    side: Side,
    board: Board,
    /// Left's lead at the start; null for a position that was set up.
    head_start: Option<i32>,
    variant: Option<Variant>,
    /// The Monday of the week whose challenge it is.
    week: Option<Day>,
}

impl From<Challenge> for ChallengeView {
    fn from(challenge: Challenge) -> Self {
        let Challenge {
            number,
            start,
            classic,
            ratings,
        } = challenge;
        let has_own_ratings = Variant(ratings) != Variant::default();
        Self {
            code: code(&challenge),
            number,
            side: !classic,
            board: start.into(),
            head_start: head_start::of(start),
            variant: has_own_ratings.then_some(Variant(ratings)),
            week: week_of(&challenge),
        }
    }
}
