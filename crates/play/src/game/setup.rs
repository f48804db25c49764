//! What is settled before a game's first turn. This is a stored form: a field may be added, but never changed.

use feldzug_engine::Level;
use feldzug_rules::{Position, Record, Side};
use serde::{Deserialize, Serialize};

use crate::sides::{PerSide, Seats};
use crate::text::Text;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The version of the rules.
    pub rules: u32,
    /// It holds the settings too.
    pub start: Text<Position>,
    /// Decides the computer's ties. It is never shown, as it would foretell a hidden turn.
    pub seed: Text<u64>,
    /// None for a person.
    pub levels: PerSide<Option<Text<Level>>>,
    /// Whether this is a game of the Original rules.
    pub original: bool,
    /// Whether the game was read from a record, and is only to be looked at.
    pub imported: bool,
    /// In a game between friends, the side that is taken by invitation.
    pub invited: Option<Text<Side>>,
    /// The half points that each player brings along from the games that this is a rematch of.
    pub carried: PerSide<u32>,
}

impl Setup {
    /// For two people at one screen.
    pub(crate) fn new(start: Position, seed: u64) -> Self {
        let (levels, original, imported, invited, carried) = Default::default();
        let (start, seed) = (Text(start), Text(seed));
        Self { rules: Record::RULES_VERSION, start, seed, levels, original, imported, invited, carried }
    }

    /// The level that plays `side`, if the computer does.
    pub fn level(&self, side: Side) -> Option<Level> {
        self.levels.of(side).map(|level| level.0)
    }

    /// The sides that are not the computer's.
    pub fn people(&self) -> Seats {
        Side::ALL.into_iter().filter(|&side| self.level(side).is_none()).collect()
    }

    /// The sides of whoever starts the game.
    pub fn owned(&self) -> Seats {
        self.people().sides().filter(|&side| Some(Text(side)) != self.invited).collect()
    }

    /// The person's side and the computer's level, in a game between the two.
    pub(crate) fn challenge(&self) -> Option<(Side, Level)> {
        let side = self.people().only()?;
        Some((side, self.level(!side)?))
    }

    /// Where the player of `side` sits in a rematch.
    pub fn side_in_rematch(&self, side: Side) -> Side {
        if self.original { side } else { !side }
    }
}
