//! The challenge of the week.

use serde::Deserialize;

use crate::base::day::Day;
use crate::base::protocol::Refusal;
use crate::model::challenge::of_week;
use crate::views::ChallengeView;

/// The challenge of the week that holds this day.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Week {
    day: Day,
}

impl Week {
    pub(crate) fn view(&self) -> Result<ChallengeView, Refusal> {
        Ok(of_week(self.day).into())
    }
}
