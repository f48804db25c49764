use std::fmt::{self, Write};

use super::{Cursor, Fault, ParseError};
use crate::{
    Cell, Element, House, Order, Position, PositionBuilder, Row, RowSet, Settings, SettingsError,
    Side,
};

/// A side's cells in a row as they are written: from left to right.
fn written(side: Side, row: Row) -> [Cell; 4] {
    let mut cells = Cell::lane(side, row);
    cells.sort_by_key(|cell| cell.column());
    cells
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lane = |side, row| {
            String::from_iter(
                written(side, row).map(|cell| self.unit(cell).map_or('.', Element::letter)),
            )
        };
        let rows: Vec<String> = self
            .rows()
            .map(|row| format!("{}:{}", lane(Side::Left, row), lane(Side::Right, row)))
            .collect();
        let to_play = self.to_play.map_or('-', |side| ['l', 'r'][side.index()]);
        let [left, right] = self.points;
        write!(
            f,
            "{} {}/{} {to_play} {left}:{right} ",
            rows.join("/"),
            self.round,
            self.settings.rounds()
        )?;
        for (breaches, end) in self.breaches.into_iter().zip([':', ' ']) {
            if breaches.is_empty() {
                f.write_char('-')?;
            }
            breaches.iter().try_for_each(|row| write!(f, "{row}"))?;
            f.write_char(end)?;
        }
        match (self.settings.order(), self.settings.house()) {
            (order, House::USUAL) => write!(f, "{order}"),
            (order, house) => write!(f, "{order} {house}"),
        }
    }
}

impl Cursor<'_> {
    pub(crate) fn side(&mut self) -> Result<Side, ParseError> {
        Side::ALL
            .into_iter()
            .find(|side| self.eat_word(side.name()))
            .ok_or_else(|| self.fault(Fault::Side))
    }

    pub(crate) fn order(&mut self) -> Result<Order, ParseError> {
        Order::ALL
            .into_iter()
            .find(|order| self.eat_word(order.name()))
            .ok_or_else(|| self.fault(Fault::Order))
    }

    pub(crate) fn position(&mut self) -> Result<Position, ParseError> {
        if self.eat_word("startpos") {
            return Ok(Position::default());
        }
        let at_board = *self;
        let (rows, units) = self.board()?;
        let at_round = self.next_field()?;
        let round = self.small_number()?;
        self.expect('/')?;
        let at_rounds = *self;
        let rounds = self.small_number()?;
        let at_side = self.next_field()?;
        let to_play = self.side_to_play()?;
        self.next_field()?;
        let points = self.pair(Cursor::points)?;
        let at_breaches = self.next_field()?;
        let breaches = self.pair(|cursor| cursor.breaches(rows))?;
        self.next_field()?;
        let settings = Settings::new(rows, rounds, self.order()?).map_err(|error| {
            let place = if error == SettingsError::Rows {
                at_board
            } else {
                at_rounds
            };
            place.fault(Fault::Settings(error))
        })?;
        let has_house = self.attempt(|ahead| {
            ahead.next_field().is_ok() && ahead.peek().is_some_and(char::is_alphabetic)
        });
        let settings = if has_house {
            settings.with_house(self.house()?)
        } else {
            settings
        };

        let empty = PositionBuilder(Position {
            round,
            to_play,
            points,
            breaches,
            ..Position::start(settings)
        });
        units
            .into_iter()
            .fold(empty, |builder, (cell, unit)| builder.unit(cell, unit))
            .build()
            .map_err(|fault| {
                let place = match fault {
                    Fault::Round => at_round,
                    Fault::OverTooEarly => at_side,
                    Fault::BothBreached(_) => at_breaches,
                    _ => at_board,
                };
                place.fault(fault)
            })
    }

    /// Passes the space between two fields and returns the place where the next begins.
    fn next_field(&mut self) -> Result<Self, ParseError> {
        // An address has `+` or `_` for each space.
        if self.skip_space() || self.eat_if(|next| "+_".contains(next)) {
            Ok(*self)
        } else {
            Err(self.fault(Fault::Symbol(' ')))
        }
    }

    fn pair<T>(
        &mut self,
        read: impl Fn(&mut Self) -> Result<T, ParseError>,
    ) -> Result<[T; 2], ParseError> {
        let left = read(self)?;
        self.expect(':')?;
        Ok([left, read(self)?])
    }

    fn board(&mut self) -> Result<(u8, Vec<(Cell, Element)>), ParseError> {
        let mut units = Vec::new();
        for row in Row::ALL {
            self.cells(&written(Side::Left, row), &mut units)?;
            // A forum makes a smiley of `:P`.
            if self.eat_if(|next| "😛😜😝😋".contains(next)) || self.eat_word(":stuck_out_tongue:")
            {
                let [first, rest @ ..] = written(Side::Right, row);
                units.push((first, Element::Plant));
                self.cells(&rest, &mut units)?;
            } else {
                self.expect(':')?;
                self.cells(&written(Side::Right, row), &mut units)?;
            }
            if !self.eat('/') {
                return Ok((row.number(), units));
            }
        }
        Err(self.fault(Fault::Settings(SettingsError::Rows)))
    }

    fn cells(
        &mut self,
        cells: &[Cell],
        units: &mut Vec<(Cell, Element)>,
    ) -> Result<(), ParseError> {
        let mut cells = cells.iter();
        while let Some(&cell) = cells.next() {
            // Forums and word processors make one character of two dots or more: as many as the
            // lane then lacks.
            if cells.len() > 0 && self.eat('…') {
                let mut ahead = *self;
                let is_cell = |next| next == '.' || Element::from_letter(next).is_some();
                let written = (1..cells.len())
                    .take_while(|_| ahead.eat_if(is_cell))
                    .count();
                cells.nth(cells.len() - written - 1);
            } else if !self.eat('.') {
                units.push((cell, self.take(Fault::Unit, Element::from_letter)?));
            }
        }
        Ok(())
    }

    fn side_to_play(&mut self) -> Result<Option<Side>, ParseError> {
        self.take(Fault::ToPlay, |letter| match letter.to_ascii_lowercase() {
            'l' => Some(Some(Side::Left)),
            'r' => Some(Some(Side::Right)),
            '-' => Some(None),
            _ => None,
        })
    }

    fn points(&mut self) -> Result<u16, ParseError> {
        let start = *self;
        let points = self.number()?;
        if points > Position::MAX_POINTS {
            Err(start.fault(Fault::Points))
        } else {
            Ok(points)
        }
    }

    fn breaches(&mut self, rows: u8) -> Result<RowSet, ParseError> {
        let mut breaches = RowSet::default();
        if self.eat('-') {
            return Ok(breaches);
        }
        while breaches.is_empty() || self.peek().is_some_and(|next| next.is_ascii_digit()) {
            let fits =
                |row: &Row| row.number() <= rows && breaches.iter().all(|earlier| earlier < *row);
            let row = self.take(Fault::Breaches, |digit| {
                Row::new(digit.to_digit(10)? as u8).filter(fits)
            })?;
            breaches = breaches.with(row);
        }
        Ok(breaches)
    }
}
