//! Settings of which some may be left open.

use std::fmt::{self, Display, Formatter};

use crate::{Order, Settings};

/// Some of a game's settings. It is written as their tags.
///
/// ```
/// use feldzug_rules::PartialSettings;
/// let wide = PartialSettings { rows: Some(5), ..PartialSettings::default() };
/// assert_eq!(wide.to_string(), "[Rows \"5\"]");
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct PartialSettings {
    /// The number of rows.
    pub rows: Option<u8>,
    /// The number of rounds.
    pub rounds: Option<u8>,
    /// Who plays first in each round.
    pub order: Option<Order>,
}

impl PartialSettings {
    pub(super) const NONE: Self = Self {
        rows: None,
        rounds: None,
        order: None,
    };

    /// Whether all settings are left open.
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// These, and those of `other` that these leave open.
    pub(super) fn or(self, other: Self) -> Self {
        Self {
            rows: self.rows.or(other.rows),
            rounds: self.rounds.or(other.rounds),
            order: self.order.or(other.order),
        }
    }

    /// Those of these that `other` leaves open.
    pub(super) fn open_in(self, other: Self) -> Self {
        Self {
            rows: self.rows.filter(|_| other.rows.is_none()),
            rounds: self.rounds.filter(|_| other.rounds.is_none()),
            order: self.order.filter(|_| other.order.is_none()),
        }
    }

    /// Those of these that differ from `settings`.
    pub(super) fn unlike(self, settings: Settings) -> Self {
        Self {
            rows: self.rows.filter(|&rows| rows != settings.rows()),
            rounds: self.rounds.filter(|&rounds| rounds != settings.rounds()),
            order: self.order.filter(|&order| order != settings.order()),
        }
    }

    /// Leaves out the numbers that the game does not have.
    pub(super) fn within_limits(self) -> Self {
        Self {
            rows: self.rows.filter(|it| Settings::ROWS.contains(it)),
            rounds: self.rounds.filter(|it| Settings::ROUNDS.contains(it)),
            order: self.order,
        }
    }

    /// What is left open is as usual.
    pub(super) fn completed(self) -> Settings {
        let usual = Settings::default();
        let rows = self.rows.unwrap_or(usual.rows());
        let rounds = self.rounds.unwrap_or(usual.rounds());
        let order = self.order.unwrap_or(usual.order());
        Settings::new(rows, rounds, order).unwrap_or(usual)
    }
}

impl Display for PartialSettings {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let tags = [
            self.rows.map(|rows| format!("[Rows \"{rows}\"]")),
            self.rounds.map(|rounds| format!("[Rounds \"{rounds}\"]")),
            self.order.map(|order| format!("[Order \"{order}\"]")),
        ];
        f.write_str(&Vec::from_iter(tags.into_iter().flatten()).join(" "))
    }
}
