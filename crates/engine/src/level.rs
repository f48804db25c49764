use std::fmt;
use std::str::FromStr;

use feldzug_rules::{Illegal, Position, Turn};
use rand::Rng;

use crate::classic;

/// A computer opponent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// The designer's own opponent.
    Classic,
}

/// A name that is no level.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no level {0:?}; choose one of: {names}", names = Level::ALL.iter().map(|l| l.name()).collect::<Vec<_>>().join(", "))]
pub struct UnknownLevel(String);

impl Level {
    /// The levels, from the weakest.
    pub const ALL: &[Level] = &[Level::Classic];

    /// The name in commands and routes.
    pub const fn name(self) -> &'static str {
        match self {
            Level::Classic => "classic",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Level, UnknownLevel> {
        let level = Level::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(name));
        level.copied().ok_or_else(|| UnknownLevel(name.chars().take(40).collect()))
    }
}

/// The turn that `level` plays for the side to play. A finished game is refused.
pub fn think(position: &Position, level: Level, rng: &mut impl Rng) -> Result<Turn, Illegal> {
    match level {
        Level::Classic => classic::turn(position, rng),
    }
}
