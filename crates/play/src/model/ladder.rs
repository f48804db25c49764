//! The ladder: the five levels, with rungs between them at which the player has a head start.

use feldzug_engine::Level;
use feldzug_rules::{Position, Settings, Side};
use serde::Serialize;

use crate::model::game::Setup;
use crate::model::head_start;

/// A margin of so many points moves the player by two rungs.
const CLEAR_MARGIN: u32 = 8;

/// A game of the usual size and rules against a level.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Rung {
    pub level: Level,
    /// The player's.
    pub side: Side,
    /// The player's, in points. A rung without one is *even*.
    pub head_start: i32,
}

/// From the lowest. `scripts/bench strength rungs` measures how large the steps are.
pub const RUNGS: &[Rung] = &[
    Rung::new(Level::Novice, 6),
    Rung::new(Level::Novice, 3),
    Rung::new(Level::Novice, 0),
    Rung::new(Level::Classic, 5),
    Rung::new(Level::Classic, 2),
    Rung::new(Level::Classic, 0),
    Rung::new(Level::Adept, 7),
    Rung::new(Level::Adept, 5),
    Rung::new(Level::Adept, 2),
    Rung::new(Level::Adept, 0),
    Rung::new(Level::Expert, 8),
    Rung::new(Level::Expert, 5),
    Rung::new(Level::Expert, 2),
    Rung::new(Level::Expert, 0),
    Rung::new(Level::Master, 4),
    Rung::new(Level::Master, 2),
    Rung::new(Level::Master, 0),
];

impl Rung {
    /// From the left, not even the master beats the master, so against it the player is right. The
    /// same holds against the expert, whose even game would else be harder than the next rung.
    const fn new(level: Level, head_start: i32) -> Self {
        let side = match level {
            Level::Expert | Level::Master => Side::Right,
            _ => Side::Left,
        };
        Self {
            level,
            side,
            head_start,
        }
    }

    pub fn start(self) -> Position {
        let lead = self.head_start * self.side.sign();
        head_start::position(Settings::default(), lead.into()).unwrap_or_default()
    }
}

/// The index of the rung with this level and this head start of the player's.
pub(crate) fn find(level: Level, head_start: i32) -> Option<usize> {
    RUNGS
        .iter()
        .position(|rung| (rung.level, rung.head_start) == (level, head_start))
}

/// The rung whose game has this setup.
pub(crate) fn rung_of(setup: &Setup) -> Option<usize> {
    if setup.imported || setup.lead_stays || setup.variant.is_some() || setup.challenge.is_some() {
        return None;
    }
    let (side, level) = setup.against_computer()?;
    let is_it = |rung: &Rung| (rung.level, rung.side, rung.start()) == (level, side, setup.start);
    RUNGS.iter().position(is_it)
}

/// What a game on a rung does for the player's place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Way {
    Up,
    Stay,
    Down,
}

/// A finished game on a rung.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Climb {
    pub(crate) rung: usize,
    pub(crate) way: Way,
    /// With the head start. None if the game was given up, or had another size.
    pub(crate) margin: Option<i32>,
}

impl Climb {
    /// The rung that fits after this game, if `before` did so far. A win never leads down, and a
    /// loss never leads up.
    fn after(self, before: usize) -> usize {
        let is_clear = self
            .margin
            .is_some_and(|margin| margin.unsigned_abs() >= CLEAR_MARGIN);
        match self.way {
            Way::Stay => before,
            Way::Down => before.min(self.rung.saturating_sub(if is_clear { 2 } else { 1 })),
            Way::Up => {
                let top = RUNGS.len() - 1;
                let next = top.min(self.rung + 1);
                let may_skip = is_clear && RUNGS[next].head_start > 0;
                before.max(if may_skip { next + 1 } else { next })
            }
        }
    }
}

/// The rung that fits after these games, the oldest first. A player who has none begins with an
/// even game against `begin`.
pub(crate) fn fitting(climbs: &[Climb], begin: Level) -> usize {
    let even = |level| find(level, 0).unwrap_or_default();
    let Some(first) = climbs.first() else {
        return even(begin);
    };
    // Whoever tries a strong level first, and loses, has not been placed there.
    let start = first.rung.min(even(begin.max(Level::Classic)));
    climbs.iter().fold(start, |rung, climb| climb.after(rung))
}
