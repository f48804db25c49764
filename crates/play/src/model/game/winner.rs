//! Whom a game counts for. This is a stored form.

use feldzug_rules::{Decision, Side};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    Left,
    Right,
    Draw,
    /// Neither side gets a point.
    Nobody,
}

impl Winner {
    pub(crate) fn of(side: Side) -> Self {
        match side {
            Side::Left => Self::Left,
            Side::Right => Self::Right,
        }
    }

    #[cfg(feature = "live")]
    pub(crate) fn half_points(self, side: Side) -> u32 {
        if self == Self::of(side) {
            2
        } else if self == Self::Draw {
            1
        } else {
            0
        }
    }
}

impl From<Decision> for Winner {
    fn from(decision: Decision) -> Self {
        match decision {
            Decision::Win(side) => Self::of(side),
            Decision::Draw => Self::Draw,
            Decision::CalledOff => Self::Nobody,
        }
    }
}

impl From<Winner> for Decision {
    fn from(winner: Winner) -> Self {
        match winner {
            Winner::Left => Self::Win(Side::Left),
            Winner::Right => Self::Win(Side::Right),
            Winner::Draw => Self::Draw,
            Winner::Nobody => Self::CalledOff,
        }
    }
}
