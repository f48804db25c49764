use super::{Cursor, Fault, ParseError};
use crate::{Cell, Element, Row, Step, Turn};

impl Cursor<'_> {
    pub(crate) fn element(&mut self) -> Result<Element, ParseError> {
        self.take(Fault::Element, Element::from_letter)
    }

    pub(crate) fn row(&mut self) -> Result<Row, ParseError> {
        self.take(Fault::Row, |digit| Row::new(digit.to_digit(10)? as u8))
    }

    pub(crate) fn cell(&mut self) -> Result<Cell, ParseError> {
        let start = *self;
        let column = self.take(Fault::Column, |letter| Cell::from_column(letter, Row::ALL[0]).map(|_| letter))?;
        Cell::from_column(column, self.row()?).ok_or_else(|| start.fault(Fault::Column))
    }

    pub(crate) fn step(&mut self) -> Result<Step, ParseError> {
        // `F` is an element and a column; the second character tells which.
        let mut ahead = *self;
        ahead.advance();
        if ahead.eat_spaced('@') {
            let element = self.element()?;
            *self = ahead;
            Ok(Step::Place { cell: self.cell()?, element })
        } else if ahead.peek().is_some_and(|next| next.is_ascii_digit()) {
            self.action()
        } else {
            Err(self.fault(Fault::Step))
        }
    }

    fn action(&mut self) -> Result<Step, ParseError> {
        let cell = self.cell()?;
        if self.eat_spaced('-') {
            Ok(Step::Move { from: cell, to: self.cell()? })
        } else if self.eat_spaced('=') {
            Ok(Step::Convert { cell, element: self.element()? })
        } else {
            Err(self.fault(Fault::Operator))
        }
    }

    /// `turn` with the step that comes next.
    pub(crate) fn next_step(&mut self, turn: Turn) -> Result<Turn, ParseError> {
        let start = *self;
        turn.then(self.step()?).ok_or_else(|| start.fault(Fault::TooManySteps))
    }

    pub(crate) fn turn(&mut self) -> Result<Turn, ParseError> {
        let mut turn = Turn::starting(self.step()?);
        while self.eat_spaced(',') {
            turn = self.next_step(turn)?;
        }
        Ok(turn)
    }
}
