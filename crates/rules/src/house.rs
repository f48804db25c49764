//! House rules: two switches that change the game.

use std::fmt;

/// What a row gives beyond one point a unit, to the side that has breached it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{}", self.name())]
pub enum Bonus {
    /// One more point for every unit that gets through.
    #[default]
    Each,
    /// One more point in all.
    Once,
    /// Nothing.
    None,
}

impl Bonus {
    /// The three values, the usual one first.
    pub const ALL: [Bonus; 3] = [Bonus::Each, Bonus::Once, Bonus::None];

    /// `"each"`, `"once"` or `"none"`.
    pub const fn name(self) -> &'static str {
        ["each", "once", "none"][self as usize]
    }

    /// How many of the units that get through in a breached row score one more point. A row has
    /// four at most.
    #[inline]
    pub const fn units(self) -> u8 {
        [4, 1, 0][self as usize]
    }

    /// What so many `units` score together by getting through in one row.
    #[inline]
    pub(crate) fn gain(self, units: u8, is_breached: bool) -> u16 {
        let bonus = match self {
            Bonus::Each => units,
            _ => units.min(self.units()),
        };
        u16::from(units) + u16::from(bonus) * u16::from(is_breached)
    }
}

/// The action points of the side that plays first in a round, and of the other. In hidden order
/// they are left's and right's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{first}:{second}")]
pub struct Actions {
    first: u8,
    second: u8,
}

impl Actions {
    /// No turn has more.
    pub const MOST: u8 = 2;

    /// None if a number is above [`MOST`](Self::MOST).
    pub fn new(first: u8, second: u8) -> Option<Actions> {
        (first.max(second) <= Actions::MOST).then_some(Actions { first, second })
    }

    /// The nine values, the usual one first.
    pub fn all() -> impl Iterator<Item = Actions> {
        let counts = || (0..=Actions::MOST).rev();
        counts().flat_map(move |first| counts().map(move |second| Actions { first, second }))
    }

    /// Those of the side that plays first.
    pub const fn first(self) -> u8 {
        self.first
    }

    /// Those of the other side.
    pub const fn second(self) -> u8 {
        self.second
    }
}

/// Both switches. The default is the usual game. As text it is a position's seventh field.
///
/// ```
/// use feldzug_rules::{Bonus, House, Position, Settings};
/// let house = House { bonus: Bonus::Once, actions: "2:0".parse()? };
/// let start = Position::start(Settings::default().with_house(house));
/// assert!(start.to_string().ends_with(" alternating bonus=once,actions=2:0"));
/// # Ok::<(), feldzug_rules::ParseError>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct House {
    /// What a breach is worth.
    pub bonus: Bonus,
    /// How many actions a turn has.
    pub actions: Actions,
}

impl Default for Actions {
    fn default() -> Actions {
        House::USUAL.actions
    }
}

impl House {
    /// No house rule.
    pub const USUAL: House = House {
        bonus: Bonus::Each,
        actions: Actions {
            first: 2,
            second: 2,
        },
    };

    /// Every pair of values, the usual one first.
    pub fn all() -> impl Iterator<Item = House> {
        Bonus::ALL
            .into_iter()
            .flat_map(|bonus| Actions::all().map(move |actions| House { bonus, actions }))
    }

    /// Its place among [`all`](Self::all).
    #[inline]
    pub const fn index(self) -> u8 {
        9 * self.bonus as u8
            + 3 * (Actions::MOST - self.actions.first)
            + (Actions::MOST - self.actions.second)
    }
}

/// It lists only the switches that are not at their usual value.
impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let House { bonus, actions } = *self;
        match (bonus == House::USUAL.bonus, actions == House::USUAL.actions) {
            (true, true) => Ok(()),
            (false, true) => write!(f, "bonus={bonus}"),
            (true, false) => write!(f, "actions={actions}"),
            (false, false) => write!(f, "bonus={bonus},actions={actions}"),
        }
    }
}
