//! Who may take a turn back, and between friends the question that comes first.

use feldzug_rules::Side;
use serde::Serialize;

use super::{Action, Event, GameState};
use crate::base::protocol::Refusal;
use crate::base::sides::{PerSide, Seats};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct TakeBackQuestion {
    /// The side that waits for the friend to allow a take-back.
    asker: Option<Side>,
    last_settled: Option<Settled>,
}

impl GameState {
    /// The side whose last turn `seats` may take back. With both seats, it would be unclear whose.
    pub(crate) fn side_taking_back(&self, seats: Seats) -> Result<Side, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        if self.is_untaken() || self.setup.post.is_some() {
            return Err(Refusal::NothingToTakeBack);
        }
        match seats.only() {
            Some(side) if self.setup.people().holds(side) && self.has_played(side) => Ok(side),
            _ => Err(Refusal::NothingToTakeBack),
        }
    }

    /// The side that waits for the friend to allow a take-back.
    pub(crate) fn asking(&self) -> Option<Side> {
        self.question.asker
    }

    /// How the last question for a take-back ended.
    pub(crate) fn last_settled(&self) -> Option<Settled> {
        self.question.last_settled
    }

    /// What the take-back that is asked for would undo.
    pub(crate) fn at_stake(&self) -> Option<Undone> {
        let asker = self.asking()?;
        let before = &self.turns;
        let mut after = before.clone();
        after.rewind(asker).ok()?;
        let turns = |side| before.of(side).count() - after.of(side).count();
        let points = |side| before.position().points(side) - after.position().points(side);
        let has_watched = |side| self.watching.last_watched(side) == before.last_campaign();
        Some(Undone {
            round: after.position().round(),
            turns: PerSide::from_fn(turns),
            campaigns: before.last_campaign() - after.last_campaign(),
            points: Some(PerSide::from_fn(points)),
            watched_by: Seats::from_fn(has_watched),
        })
    }

    /// The question as it will stand after `event`. Whatever changes the play settles an open one.
    pub(super) fn question_after(&self, event: &Event) -> TakeBackQuestion {
        if !event.action.changes_play() {
            return self.question;
        }
        let asks = event.action == Action::AskTakeBack;
        TakeBackQuestion {
            asker: asks.then_some(event.side),
            last_settled: self.settled_by(event).or(self.last_settled()),
        }
    }

    /// How `event` ends the open question, if there is one.
    fn settled_by(&self, event: &Event) -> Option<Settled> {
        let asker = self.asking()?;
        let decision = if event.action == Action::TakeBack {
            Decision::Allowed
        } else if event.side == asker {
            Decision::Withdrawn
        } else {
            Decision::Declined
        };
        Some(Settled {
            version: self.version() + 1,
            asker,
            decision,
            undone: self.at_stake()?,
        })
    }
}

/// What a take-back undoes.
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
    /// Leaves the points out, unless `seats` have watched the campaigns that gave them.
    pub(crate) fn shown_to(mut self, seats: Seats) -> Self {
        if !seats.sides().all(|side| self.watched_by.holds(side)) {
            self.points = None;
        }
        self
    }
}

/// How a question for a take-back ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Settled {
    /// The version of the game that it made.
    version: u32,
    asker: Side,
    #[serde(rename = "reply")]
    decision: Decision,
    /// What was undone, or would have been.
    undone: Undone,
}

impl Settled {
    pub(crate) fn shown_to(mut self, seats: Seats) -> Self {
        self.undone = self.undone.shown_to(seats);
        self
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Decision {
    Allowed,
    /// The friend has said no, or has played on.
    Declined,
    Withdrawn,
}
