//! Positions, turns and their parts as text.

mod cursor;
mod house;
mod position;
#[cfg(feature = "serde")]
mod serde;
mod turn;

pub(crate) use cursor::Cursor;

use crate::{Row, SettingsError, Side};

/// Text that is not what it should be, with the place of the fault.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("column {column}: {fault}{}", describe(*.fault, *.found))]
pub struct ParseError {
    column: usize,
    fault: Fault,
    found: Option<char>,
}

impl ParseError {
    /// Where the fault is, in characters from 1.
    pub const fn column(&self) -> usize {
        self.column
    }

    /// What is wrong.
    pub const fn fault(&self) -> Fault {
        self.fault
    }

    /// The message without the place.
    pub(crate) fn cause(&self) -> String {
        format!("{}{}", self.fault, describe(self.fault, self.found))
    }
}

/// Names the character at fault, escaped so that it cannot act on a terminal.
fn describe(fault: Fault, found: Option<char>) -> String {
    let about_a_character = matches!(
        fault,
        Fault::Element
            | Fault::Column
            | Fault::Row
            | Fault::Step
            | Fault::Operator
            | Fault::Unit
            | Fault::Symbol(_)
            | Fault::Number
            | Fault::End
            | Fault::ToPlay
    );
    match found {
        _ if !about_a_character => String::new(),
        Some(found) => format!(", found {found:?}"),
        None => ", found the end".to_owned(),
    }
}

/// What is wrong with a text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it is")]
#[strum(serialize_all = "snake_case")]
pub enum Fault {
    #[error("expected an element (W, F or P)")]
    Element,
    #[error("expected a column (a to j)")]
    Column,
    #[error("expected a row (1 to 6)")]
    Row,
    #[error("expected a step such as W@e2, e2-b4 or e2=P")]
    Step,
    #[error("expected '-' for a move or '=' for a conversion")]
    Operator,
    #[error("a turn has at most three steps: one placement and two actions")]
    TooManySteps,
    #[error("expected W, F, P or '.' for each of a side's four cells in a row")]
    Unit,
    #[error("expected {0:?}")]
    Symbol(char),
    #[error("expected a number")]
    Number,
    #[error("expected the end")]
    End,
    #[error("expected left or right")]
    Side,
    #[error("expected the side to play (l, r, or - once the game is over)")]
    ToPlay,
    #[error("expected an order (alternating, left-first, right-first or hidden)")]
    Order,
    #[error("expected house rules such as bonus=once,actions=2:0, each at most once")]
    House,
    #[error("expected a bonus (each, once or none)")]
    Bonus,
    #[error("expected two numbers of action points from 0 to 2, such as 2:1")]
    Actions,
    #[error(transparent)]
    Settings(SettingsError),
    #[error("the round must be between 1 and the number of rounds")]
    Round,
    #[error("the game can only be over in its last round")]
    OverTooEarly,
    #[error("points go up to 9999")]
    Points,
    #[error("breached rows are rows of the board in rising order, or '-' for none")]
    Breaches,
    #[error("row {0} cannot be breached by both sides")]
    BothBreached(Row),
    #[error("{0} has too few free cells for the placements still to come")]
    NoRoom(Side),
}

impl Fault {
    /// A stable name for the fault, such as `"both_breached"`.
    pub fn code(self) -> &'static str {
        match self {
            Fault::Settings(error) => error.into(),
            _ => self.into(),
        }
    }
}

/// Implements `FromStr` by the `Cursor` method that reads the type.
macro_rules! parse_with {
    ($($type:ident: $read:ident),*) => {$(
        impl std::str::FromStr for crate::$type {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                Cursor::whole(text, Cursor::$read)
            }
        }
    )*};
}

parse_with!(Element: element, Cell: cell, Step: step, Turn: turn, Side: side, Order: order, Position: position);
parse_with!(Bonus: bonus, Actions: actions, House: house);
