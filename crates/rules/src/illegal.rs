use crate::{Cell, Element};

/// Why a step or a turn may not be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[non_exhaustive]
#[strum(serialize_all = "snake_case")]
pub enum Illegal {
    /// The last round has been played.
    #[error("the game is over")]
    GameOver,
    /// The cell is below the board's last row.
    #[error("{0} is not on the board: there is no row {row}", row = .0.row())]
    NoSuchRow(Cell),
    /// The cell is in a base.
    #[error("{0} is in a base, where no unit may stand")]
    Base(Cell),
    /// The cell is the other side's.
    #[error("{0} is on {owner}'s side, and it is {player}'s turn", owner = .0.side(), player = !.0.side())]
    EnemySide(Cell),
    /// A unit stands on the target.
    #[error("{0} is not free")]
    Occupied(Cell),
    /// There is nothing on the cell to move or convert.
    #[error("there is no unit on {0}")]
    NoUnit(Cell),
    /// A move ends where it began.
    #[error("the unit on {0} must move to another cell")]
    SameCell(Cell),
    /// Left acted before placing.
    #[error("left places its new unit first, and then moves or converts")]
    PlaceFirst,
    /// A second unit was placed.
    #[error("a turn places only one unit")]
    SecondPlacement,
    /// Right acted after placing.
    #[error("right moves or converts first, and its placement ends the turn")]
    ActsAfterPlacing,
    /// There was one action more than the turn has.
    #[error("this turn has no action point left")]
    NoActionsLeft,
    /// The conversion names another element than the unit would become.
    #[error("{} on {cell} becomes {}: write {cell}={becomes}", .unit.name(), .becomes.name())]
    WrongConversion {
        /// Where the unit stands.
        cell: Cell,
        /// What it is.
        unit: Element,
        /// What it becomes there.
        becomes: Element,
    },
    /// No unit was placed.
    #[error("a turn must place one new unit")]
    NoPlacement,
    /// One turn alone was played on a position in hidden order.
    #[error("in hidden order a round is played with both turns at once")]
    HiddenOrder,
}

impl Illegal {
    /// A stable name for the cause, such as `"wrong_conversion"`.
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// The cell at fault, if there is one.
    pub const fn cell(self) -> Option<Cell> {
        match self {
            Illegal::NoSuchRow(cell)
            | Illegal::Base(cell)
            | Illegal::EnemySide(cell)
            | Illegal::Occupied(cell)
            | Illegal::NoUnit(cell)
            | Illegal::SameCell(cell)
            | Illegal::WrongConversion { cell, .. } => Some(cell),
            _ => None,
        }
    }
}
