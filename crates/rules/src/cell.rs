use crate::{Element, Side};

/// A row of the board. Row 1 is at the top.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, derive_more::Display)]
#[display("{}", self.number())]
pub struct Row(u8);

impl Row {
    /// The rows of the largest board.
    pub const ALL: [Row; 6] = [Row(0), Row(1), Row(2), Row(3), Row(4), Row(5)];

    /// The row with this number, from 1 to 6.
    pub fn new(number: u8) -> Option<Row> {
        Row::ALL.get(usize::from(number).checked_sub(1)?).copied()
    }

    /// Counted from 1, as it is written.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// Counted from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Some rows, such as those that a side has breached.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct RowSet(u8);

impl RowSet {
    /// Whether `row` is in the set.
    pub const fn contains(self, row: Row) -> bool {
        self.0 >> row.0 & 1 == 1
    }

    /// The set with `row` added.
    #[must_use]
    pub const fn with(self, row: Row) -> RowSet {
        RowSet(self.0 | 1 << row.0)
    }

    /// Whether the set has no row.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The rows, from the top.
    pub fn iter(self) -> impl Iterator<Item = Row> {
        Row::ALL.into_iter().filter(move |&row| self.contains(row))
    }

    pub(crate) const fn with_if(self, row: Row, condition: bool) -> RowSet {
        RowSet(self.0 | (condition as u8) << row.0)
    }
}

/// The parts of a side's half of the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Zone {
    /// The two columns nearest the middle.
    Front,
    /// The two columns behind the front.
    Reserve,
    /// The outermost column, where nothing ever stands.
    Base,
}

impl Zone {
    /// What a unit of `element` becomes when it is converted here.
    pub const fn convert(self, element: Element) -> Element {
        match self {
            Zone::Front => element.predator(),
            Zone::Reserve | Zone::Base => element.prey(),
        }
    }
}

/// A cell of the largest board, such as `e2`. A side's cells sort by row, then from the middle
/// outwards.
///
/// ```
/// use feldzug_rules::{Cell, Side, Zone};
/// let cell: Cell = "h2".parse()?;
/// assert_eq!((cell.side(), cell.depth(), cell.zone()), (Side::Right, 2, Zone::Reserve));
/// # Ok::<(), feldzug_rules::ParseError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, derive_more::Display)]
#[display("{}{row}", self.column())]
pub struct Cell {
    side: Side,
    row: Row,
    depth: u8,
}

impl Cell {
    const BASE_DEPTH: u8 = 4;

    /// The cell `depth` columns from the middle: 0 and 1 are the front, 2 and 3 the reserve, 4 the
    /// base.
    pub const fn new(side: Side, row: Row, depth: u8) -> Option<Cell> {
        if depth <= Cell::BASE_DEPTH {
            Some(Cell { side, row, depth })
        } else {
            None
        }
    }

    /// The four cells of a row on which a side's units may stand, from the middle outwards.
    pub fn lane(side: Side, row: Row) -> [Cell; 4] {
        [0, 1, 2, 3].map(|depth| Cell { side, row, depth })
    }

    /// Whose half the cell is in.
    pub const fn side(self) -> Side {
        self.side
    }

    /// The cell's row.
    pub const fn row(self) -> Row {
        self.row
    }

    /// How many columns lie between the cell and the middle.
    pub const fn depth(self) -> u8 {
        self.depth
    }

    /// Front, reserve or base.
    pub const fn zone(self) -> Zone {
        match self.depth {
            0 | 1 => Zone::Front,
            2 | 3 => Zone::Reserve,
            _ => Zone::Base,
        }
    }

    /// The column's letter, `a` to `j`.
    pub const fn column(self) -> char {
        match self.side {
            Side::Left => (b'e' - self.depth) as char,
            Side::Right => (b'f' + self.depth) as char,
        }
    }

    pub(crate) fn from_column(column: char, row: Row) -> Option<Cell> {
        match u8::try_from(column.to_ascii_lowercase()).ok()? {
            letter @ b'a'..=b'e' => Cell::new(Side::Left, row, b'e' - letter),
            letter @ b'f'..=b'j' => Cell::new(Side::Right, row, letter - b'f'),
            _ => None,
        }
    }
}
