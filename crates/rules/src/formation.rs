use crate::{Cell, Element, Lane, Row, Side, Step};

/// The units of one side, on a board with a given number of rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Formation {
    lanes: [Lane; 6],
    rows: u8,
    side: Side,
}

impl Formation {
    pub(crate) fn empty(side: Side, rows: u8) -> Formation {
        Formation {
            lanes: [Lane::default(); 6],
            rows,
            side,
        }
    }

    /// Whose units these are.
    pub const fn side(self) -> Side {
        self.side
    }

    /// The board's rows, from the top.
    pub fn rows(self) -> impl Iterator<Item = Row> {
        Row::ALL.into_iter().take(self.rows.into())
    }

    /// The side's cells in `row`; empty if the board has no such row.
    #[inline]
    pub const fn lane(self, row: Row) -> Lane {
        self.lanes[row.index()]
    }

    /// This side's unit on `cell`.
    pub fn get(self, cell: Cell) -> Option<Element> {
        self.lane(cell.row())
            .get(cell.depth())
            .filter(|_| cell.side() == self.side)
    }

    /// The cells of front and reserve: by row, then from the middle outwards.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.rows().flat_map(move |row| Cell::lane(self.side, row))
    }

    /// The units, in the order of [`cells`](Self::cells).
    pub fn units(self) -> impl Iterator<Item = (Cell, Element)> {
        self.cells()
            .filter_map(move |cell| Some((cell, self.get(cell)?)))
    }

    /// The free cells, in the order of [`cells`](Self::cells).
    pub fn free_cells(self) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&cell| self.get(cell).is_none())
    }

    pub(crate) fn with(mut self, cell: Cell, unit: Option<Element>) -> Formation {
        let lane = &mut self.lanes[cell.row().index()];
        *lane = lane.with(cell.depth(), unit);
        self
    }

    /// Carries out a step that is known to be legal.
    pub(crate) fn after(self, step: Step) -> Formation {
        match step {
            Step::Place { cell, element } | Step::Convert { cell, element } => {
                self.with(cell, Some(element))
            }
            Step::Move { from, to } => self.with(from, None).with(to, self.get(from)),
        }
    }

    pub(crate) fn has_row(self, row: Row) -> bool {
        row.number() <= self.rows
    }
}
