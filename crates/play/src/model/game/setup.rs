//! What is settled before a game's first turn. This is a stored form: a field may be added, but
//! never changed.

use feldzug_engine::Level;
use feldzug_engine::classic::Ratings;
use feldzug_rules::{Position, Record, Side};
use serde::{Deserialize, Serialize};

use crate::base::sides::{PerSide, Seats};
use crate::model::lots::Lots;
use crate::model::variant::Variant;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The version of the rules.
    pub rules: u32,
    /// The position in which the game begins, with its settings.
    pub start: Position,
    /// Decides the computer's ties. It is never shown, as it would foretell a hidden turn.
    #[serde(default, skip_serializing_if = "Seed::is_none")]
    pub seed: Seed,
    /// None for a person.
    pub levels: PerSide<Option<Level>>,
    /// Whether this is a game of the Original rules.
    pub original: bool,
    /// Whether the game was read from a record, and is only to be looked at.
    pub imported: bool,
    /// In a game between friends, the side that is taken by invitation.
    pub invited: Option<Side>,
    /// The half points that each player brings along from the games that this is a rematch of.
    pub carried: PerSide<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub post: Option<Post>,
    /// What the classic opponent plays by, if not by the designer's ratings.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variant: Option<Variant>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Lots>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Times>,
    /// The room that has paired its players.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<RoomId>,
    /// Whether a head start belongs to its side, and does not follow its player into a rematch.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lead_stays: bool,
}

/// A clock for a game between friends.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Times {
    /// For each player, from 10 to 14 days' worth.
    #[schema(minimum = 10, maximum = 1_209_600)]
    pub seconds: i64,
    /// So many seconds are added with each turn.
    #[serde(default)]
    #[schema(minimum = 0, maximum = 1_209_600)]
    pub increment: i64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, derive_more::Display)]
#[display("{:016x}{:016x}", _0[0], _0[1])]
pub struct RoomId([u64; 2]);

impl std::str::FromStr for RoomId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (high, low) = text.split_at_checked(16).unwrap_or_default();
        Ok(Self([
            u64::from_str_radix(high, 16)?,
            u64::from_str_radix(low, 16)?,
        ]))
    }
}

feldzug_rules::serde_as_text!(test; RoomId: "string");

/// What the computer's ties are drawn from. It is 0 in a game that needs none, and in a backup.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(#[serde(with = "super::number_as_text")] pub u64);

impl Seed {
    fn is_none(&self) -> bool {
        self.0 == 0
    }
}

/// Where a host files a game, so that it can find those that a request selects. These are stored
/// words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Category {
    Computer,
    People,
    Post,
    Imported,
}

impl Category {
    pub(crate) const ALL: [Self; 4] = [Self::Computer, Self::People, Self::Post, Self::Imported];
}

/// What makes a game one by post.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    /// The same for both players. It tells the links of this game from those of another.
    pub key: u32,
    /// The side whose turns arrive in links.
    pub away: Side,
    /// Whether the player chose their side on opening a link. They may have chosen the wrong one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub chosen: bool,
}

impl Setup {
    /// The setup of a game for two people at one screen.
    pub(crate) fn new(start: Position, seed: Seed) -> Self {
        Self {
            rules: Record::RULES_VERSION,
            start,
            seed,
            levels: PerSide::default(),
            original: false,
            imported: false,
            invited: None,
            carried: PerSide::default(),
            post: None,
            variant: None,
            challenge: None,
            clock: None,
            room: None,
            lead_stays: false,
        }
    }

    /// The level that plays `side`, if the computer does.
    pub fn level(&self, side: Side) -> Option<Level> {
        *self.levels.of(side)
    }

    /// The ratings of `side`, if that is the classic opponent or a variant of it.
    pub fn ratings(&self, side: Side) -> Option<Ratings> {
        if self.level(side) != Some(Level::Classic) {
            return None;
        }
        Some(self.variant.map_or(Ratings::DESIGNER, |variant| variant.0))
    }

    pub fn category(&self) -> Category {
        if self.imported {
            Category::Imported
        } else if self.post.is_some() {
            Category::Post
        } else if self.levels == PerSide::default() {
            Category::People
        } else {
            Category::Computer
        }
    }

    /// The sides that are not the computer's.
    pub fn people(&self) -> Seats {
        Seats::from_fn(|side| self.level(side).is_none())
    }

    /// The sides of whoever starts the game.
    pub fn owned(&self) -> Seats {
        let friend = self.invited.or(self.post.map(|post| post.away));
        Seats::from_fn(|side| self.level(side).is_none() && Some(side) != friend)
    }

    /// The person's side and the computer's level, in a game between the two.
    pub(crate) fn against_computer(&self) -> Option<(Side, Level)> {
        let side = self.people().only()?;
        Some((side, self.level(!side)?))
    }

    /// Where the player of `side` sits in a rematch.
    pub fn side_in_rematch(&self, side: Side) -> Side {
        if self.keeps_sides() { side } else { !side }
    }

    pub(crate) fn keeps_sides(&self) -> bool {
        self.original || self.challenge.is_some()
    }
}
