//! Which campaigns each side has watched.

use feldzug_rules::{Position, Side};

use super::GameState;
use crate::base::sides::{PerSide, Seats};

/// For each side, the last round whose campaign it has watched.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Watching(PerSide<u8>);

impl Watching {
    /// The campaigns that led to `start` count as watched.
    pub(super) fn new(start: Position) -> Self {
        Self(PerSide::from_fn(|_| start.round() - 1))
    }

    pub(super) fn watch(&mut self, side: Side, round: u8) {
        *self.0.of_mut(side) = round;
    }

    /// The campaigns after `round` have been taken back, and will have to be watched anew.
    pub(super) fn forget_after(&mut self, round: u8) {
        for side in Side::ALL {
            self.watch(side, self.last_watched(side).min(round));
        }
    }

    pub(super) fn last_watched(&self, side: Side) -> u8 {
        *self.0.of(side)
    }
}

impl GameState {
    /// The last campaign that `seats` have watched. An onlooker is taken to be up to date.
    pub(crate) fn seen_by(&self, seats: Seats) -> u8 {
        let rounds = seats.sides().map(|side| self.watching.last_watched(side));
        rounds.max().unwrap_or(self.last_campaign())
    }

    /// Whether `seats` have yet to watch a campaign. Its points must not be given away.
    pub(crate) fn has_unwatched(&self, seats: Seats) -> bool {
        !self.setup.imported
            && self.resigned().is_none()
            && !self.is_called_off()
            && self.decided().is_none()
            && self.seen_by(seats) < self.last_campaign()
    }
}
