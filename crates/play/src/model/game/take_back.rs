//! What a take-back between friends undoes, and what became of the question.

use feldzug_rules::Side;
use serde::Serialize;

use super::GameState;
use crate::base::sides::{PerSide, Seats};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Undone {
    /// The round to which the game goes back.
    round: u8,
    turns: PerSide<usize>,
    campaigns: u8,
    /// Null for somebody who has not watched those campaigns.
    points: Option<PerSide<u16>>,
    #[serde(skip)]
    watched_by: Seats,
}

impl Undone {
    pub(super) fn between(before: &GameState, after: &GameState) -> Self {
        Self {
            round: after.position().round(),
            turns: PerSide::from_fn(|side| {
                before.turns_of(side).count() - after.turns_of(side).count()
            }),
            campaigns: before.last_campaign() - after.last_campaign(),
            points: Some(PerSide::from_fn(|side| {
                before.position().points(side) - after.position().points(side)
            })),
            watched_by: Side::ALL
                .into_iter()
                .filter(|side| before.seen[side.index()] == before.last_campaign())
                .collect(),
        }
    }

    pub(crate) fn shown_to(self, seats: Seats) -> Self {
        Self {
            points: self
                .points
                .filter(|_| seats.sides().all(|side| self.watched_by.holds(side))),
            ..self
        }
    }
}

impl Settled {
    pub(crate) fn shown_to(self, seats: Seats) -> Self {
        Self {
            undone: self.undone.shown_to(seats),
            ..self
        }
    }
}

/// How a question for a take-back ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Settled {
    /// The version of the game that it made.
    pub(super) version: u32,
    pub(super) asker: Side,
    pub(super) reply: Decision,
    /// What was undone, or would have been.
    pub(super) undone: Undone,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Decision {
    Allowed,
    /// In so many words, or by playing on.
    Declined,
    Withdrawn,
}
