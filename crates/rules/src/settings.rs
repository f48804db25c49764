use std::ops::RangeInclusive;

use crate::{House, Side};

/// Who plays first in each round.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{}", self.name())]
pub enum Order {
    /// Left in odd rounds, right in even rounds.
    #[default]
    Alternating,
    /// Always left.
    LeftFirst,
    /// Always right.
    RightFirst,
    /// Both at once; neither sees the other's turn before the campaign.
    Hidden,
}

impl Order {
    /// The four orders.
    pub const ALL: [Order; 4] = [
        Order::Alternating,
        Order::LeftFirst,
        Order::RightFirst,
        Order::Hidden,
    ];

    /// The name in positions and records, such as `"left-first"`.
    pub const fn name(self) -> &'static str {
        match self {
            Order::Alternating => "alternating",
            Order::LeftFirst => "left-first",
            Order::RightFirst => "right-first",
            Order::Hidden => "hidden",
        }
    }

    /// Who plays first in `round`. In hidden order it is left, whose turn is listed first.
    pub const fn first(self, round: u8) -> Side {
        match self {
            Order::RightFirst => Side::Right,
            Order::Alternating if round.is_multiple_of(2) => Side::Right,
            _ => Side::Left,
        }
    }

    /// Who plays second in `round` and so sees the whole enemy formation; nobody in hidden order.
    pub fn last_word(self, round: u8) -> Option<Side> {
        (self != Order::Hidden).then(|| !self.first(round))
    }
}

/// The size, length, order and house rules of a game. The default is 4 rows, 8 rounds, alternating,
/// and none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Settings {
    rows: u8,
    rounds: u8,
    order: Order,
    house: House,
}

/// A size or length that the game does not have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[non_exhaustive]
#[strum(serialize_all = "snake_case")]
pub enum SettingsError {
    /// The number of rows is outside [`Settings::ROWS`].
    #[error("a board has 3 to 6 rows")]
    Rows,
    /// The number of rounds is outside [`Settings::ROUNDS`].
    #[error("a game has 1 to 12 rounds")]
    Rounds,
}

impl Settings {
    /// How many rows a board may have.
    pub const ROWS: RangeInclusive<u8> = 3..=6;
    /// How many rounds a game may have.
    pub const ROUNDS: RangeInclusive<u8> = 1..=12;

    /// Checks the numbers.
    pub fn new(rows: u8, rounds: u8, order: Order) -> Result<Settings, SettingsError> {
        if !Settings::ROWS.contains(&rows) {
            Err(SettingsError::Rows)
        } else if !Settings::ROUNDS.contains(&rounds) {
            Err(SettingsError::Rounds)
        } else {
            Ok(Settings {
                rows,
                rounds,
                order,
                house: House::USUAL,
            })
        }
    }

    /// The same under these house rules.
    #[must_use]
    pub const fn with_house(self, house: House) -> Settings {
        Settings { house, ..self }
    }

    /// The number of rows.
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// The number of rounds.
    pub const fn rounds(self) -> u8 {
        self.rounds
    }

    /// Who plays first in each round.
    pub const fn order(self) -> Order {
        self.order
    }

    /// The house rules.
    pub const fn house(self) -> House {
        self.house
    }

    /// The action points of `side` in `round`.
    #[inline]
    pub fn actions(self, side: Side, round: u8) -> u8 {
        if self.order.first(round) == side {
            self.house.actions.first()
        } else {
            self.house.actions.second()
        }
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            rows: 4,
            rounds: 8,
            order: Order::Alternating,
            house: House::USUAL,
        }
    }
}
