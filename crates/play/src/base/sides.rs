//! Things that come once for each side.

use feldzug_rules::Side;
use serde::{Deserialize, Serialize};

/// A value for left and one for right.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PerSide<T> {
    pub left: T,
    pub right: T,
}

impl<T> PerSide<T> {
    pub fn from_fn(value: impl Fn(Side) -> T) -> Self {
        Self {
            left: value(Side::Left),
            right: value(Side::Right),
        }
    }

    pub fn of(&self, side: Side) -> &T {
        match side {
            Side::Left => &self.left,
            Side::Right => &self.right,
        }
    }

    pub fn of_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Left => &mut self.left,
            Side::Right => &mut self.right,
        }
    }
}

/// The sides that somebody holds: none for an onlooker, both for two players at one screen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Seats([bool; 2]);

impl Seats {
    pub fn of(side: Side) -> Self {
        Self::from_iter([side])
    }

    /// The sides for which `is_included` is true.
    pub fn from_fn(is_included: impl Fn(Side) -> bool) -> Self {
        Self(Side::ALL.map(is_included))
    }

    pub fn holds(self, side: Side) -> bool {
        self.0[side.index()]
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Left first.
    pub fn sides(self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |&side| self.holds(side))
    }

    /// The side, if there is exactly one.
    pub fn only(self) -> Option<Side> {
        self.sides().next().filter(|&side| !self.holds(!side))
    }
}

impl FromIterator<Side> for Seats {
    fn from_iter<I: IntoIterator<Item = Side>>(sides: I) -> Self {
        let mut seats = Self::default();
        for side in sides {
            seats.0[side.index()] = true;
        }
        seats
    }
}
