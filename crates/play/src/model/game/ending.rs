//! How a game has ended, and what that is worth in a chain of rematches.

use feldzug_rules::{Decision, Outcome, Side};

use super::{GameState, Winner};
use crate::base::sides::{PerSide, Seats};

/// What has ended a game before its last campaign. The position tells of an ending on points.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Ending {
    resigned: Option<Side>,
    on_time: bool,
    called_off: bool,
    decided: Option<Winner>,
}

impl Ending {
    pub(super) fn resign(&mut self, side: Side) {
        self.resigned = Some(side);
        self.on_time = false;
    }

    pub(super) fn lose_on_time(&mut self, side: Side) {
        self.resigned = Some(side);
        self.on_time = true;
    }

    pub(super) fn call_off(&mut self) {
        self.called_off = true;
    }

    /// A decision replaces any other ending.
    pub(super) fn decide(&mut self, winner: Winner) {
        *self = Self {
            called_off: winner == Winner::Nobody,
            decided: Some(winner),
            ..Self::default()
        };
    }

    /// Both clocks have run out at once.
    pub(super) fn call_off_on_time(&mut self) {
        self.called_off = true;
        self.on_time = true;
    }
}

impl GameState {
    /// The result, by a decision, by resignation or on points. A game that was called off has no
    /// winner.
    pub fn outcome(&self) -> Option<Outcome> {
        if let Some(winner) = self.ending.decided {
            return Some(Decision::from(winner).outcome());
        }
        if let Some(loser) = self.resigned() {
            return Some(Outcome::Win(!loser));
        }
        match self.position().outcome() {
            None if self.is_called_off() => Some(Outcome::Draw),
            on_points => on_points,
        }
    }

    /// The result, if that was set and not played out. That includes a room's game which both
    /// players have missed.
    pub(crate) fn decided(&self) -> Option<Winner> {
        let is_void = self.is_called_off() && self.setup.room.is_some();
        self.ending.decided.or(is_void.then_some(Winner::Nobody))
    }

    /// The side that gave up or ran out of time.
    pub(crate) fn resigned(&self) -> Option<Side> {
        self.ending.resigned
    }

    /// Whether a clock has ended the game.
    pub(crate) fn ended_on_time(&self) -> bool {
        self.ending.on_time
    }

    /// Whether the game has ended so that it counts for nobody.
    pub(crate) fn is_called_off(&self) -> bool {
        self.ending.called_off
    }

    /// The side of `seats`, if this is a friend's rematch that it can leave without losing.
    pub(crate) fn side_calling_off(&self, seats: Seats) -> Option<Side> {
        let side = seats.only()?;
        let is_rematch = self.is_joined() && self.setup.carried != PerSide::default();
        let may_leave = is_rematch && self.outcome().is_none() && !self.has_played(side);
        may_leave.then_some(side)
    }

    /// The half points of the players who sit left and right, from this game and those that led to
    /// it.
    pub(crate) fn half_points(&self) -> PerSide<u32> {
        PerSide::from_fn(|side| {
            let carried = self.setup.carried.of(side);
            carried.saturating_add(self.half_points_won(side))
        })
    }

    fn half_points_won(&self, side: Side) -> u32 {
        if self.is_untaken() || self.is_called_off() {
            return 0;
        }
        match self.outcome() {
            Some(Outcome::Win(winner)) if winner == side => 2,
            Some(Outcome::Draw) => 1,
            _ => 0,
        }
    }
}
