use crate::fight::Fight;
use crate::{Cell, Formation, Position, Row, Side};

/// A campaign, told clash by clash.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Campaign {
    /// One fight for each row, from the top.
    pub rows: Vec<RowFight>,
}

/// What happens in one row.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RowFight {
    /// The row.
    pub row: Row,
    /// The clashes, in order.
    pub clashes: Vec<Clash>,
    /// Who reaches the enemy base, if anybody does.
    pub through: Option<Breakthrough>,
}

/// The heads of the two queues meet. Units are named by the cells from which they marched.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Clash {
    /// Left's unit.
    pub left: Cell,
    /// Right's unit.
    pub right: Cell,
    /// Whose unit lives; with `None`, both die.
    pub winner: Option<Side>,
}

/// The units that reach the enemy base in one row.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Breakthrough {
    /// Whose they are.
    pub side: Side,
    /// Where they marched from, in the order of arrival.
    pub cells: Vec<Cell>,
    /// What each of them scores: 1, or 2 with the bonus of a breach.
    pub scores: Vec<u16>,
}

impl Breakthrough {
    /// What they score together.
    pub fn points(&self) -> u16 {
        self.scores.iter().sum()
    }
}

impl Campaign {
    /// What `side` scores in all rows.
    pub fn points(&self, side: Side) -> u16 {
        let through = self.rows.iter().filter_map(|row| row.through.as_ref());
        through
            .filter(|t| t.side == side)
            .map(Breakthrough::points)
            .sum()
    }
}

impl RowFight {
    fn new(position: &Position, formations: [Formation; 2], row: Row) -> RowFight {
        let cells = Side::ALL.map(|side| Cell::lane(side, row));
        let mut fight = Fight(formations.map(|formation| formation.lane(row)));
        let clashes = std::iter::from_fn(|| fight.next_meeting())
            .map(|meeting| Clash {
                left: cells[0][usize::from(meeting.depths[0])],
                right: cells[1][usize::from(meeting.depths[1])],
                winner: meeting.winner,
            })
            .collect();
        let through = Side::ALL.into_iter().find_map(|side| {
            let alive = |cell: &Cell| fight.0[side.index()].get(cell.depth()).is_some();
            let cells: Vec<Cell> = cells[side.index()].into_iter().filter(alive).collect();
            let score =
                |before| position.gain(side, row, before + 1) - position.gain(side, row, before);
            let scores = (0..cells.len() as u8).map(score).collect();
            (!cells.is_empty()).then_some(Breakthrough {
                side,
                cells,
                scores,
            })
        });
        RowFight {
            row,
            clashes,
            through,
        }
    }
}

impl Position {
    /// The campaign under this position's breaches, with each of `changed` in place of its side's
    /// formation.
    ///
    /// With nothing changed it is the forecast as things stand.
    ///
    /// ```
    /// use feldzug_rules::{Position, Side};
    /// let position = Position::default();
    /// let formation = position.check("W@e2".parse()?)?;
    /// assert_eq!(position.campaign(&[formation]).points(Side::Left), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn campaign(&self, changed: &[Formation]) -> Campaign {
        let mut formations = Side::ALL.map(|side| self.formation(side));
        for &formation in changed {
            formations[formation.side().index()] = formation;
        }
        Campaign {
            rows: self
                .rows()
                .map(|row| RowFight::new(self, formations, row))
                .collect(),
        }
    }
}
