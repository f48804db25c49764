//! How a room's game has ended. These are stored forms.

use feldzug_rules::Outcome;
use serde::{Deserialize, Serialize};

use crate::model::game::{GameState, Winner};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Decided {
    pub(crate) winner: Winner,
    pub(crate) by: Cause,
    /// Left's, if the game was played to its end.
    pub(crate) margin: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Cause {
    Points,
    Resignation,
    Time,
    #[serde(rename = "host")]
    Organiser,
}

impl Decided {
    /// None while the game is running.
    pub(super) fn of(game: &GameState) -> Option<Self> {
        let winner = match game.outcome()? {
            _ if game.is_called_off() => Winner::Nobody,
            Outcome::Win(side) => Winner::of(side),
            Outcome::Draw => Winner::Draw,
        };
        let by = if game.ended_on_time() {
            Cause::Time
        } else if game.decided().is_some() {
            Cause::Organiser
        } else if game.resigned().is_some() {
            Cause::Resignation
        } else {
            Cause::Points
        };
        let margin = match by {
            Cause::Points => game.position().margin(),
            _ => 0,
        };
        Some(Self { winner, by, margin })
    }
}
