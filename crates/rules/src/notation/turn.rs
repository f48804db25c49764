use super::{Cursor, Fault, ParseError};
use crate::{Cell, Element, Row, Step, Turn};

/// The other names of each element.
const WORDS: [&[&str]; 3] = [
    &["water", "wasser", "💧"],
    &["fire", "feuer", "🔥"],
    &["plant", "pflanze", "🌱", "🌿"],
];
const LONGEST_WORD: usize = 8;

impl Cursor<'_> {
    pub(crate) fn element(&mut self) -> Result<Element, ParseError> {
        let named = Element::ALL
            .into_iter()
            .zip(WORDS)
            .find(|(_, words)| words.iter().any(|word| self.eat_word(word)));
        named.map_or_else(
            || self.take(Fault::Element, Element::from_letter),
            |(element, _)| Ok(element),
        )
    }

    pub(crate) fn row(&mut self) -> Result<Row, ParseError> {
        self.take(Fault::Row, |digit| Row::new(digit.to_digit(10)? as u8))
    }

    pub(crate) fn cell(&mut self) -> Result<Cell, ParseError> {
        let start = *self;
        let column = self.take(Fault::Column, |letter| {
            Cell::from_column(letter, Row::ALL[0]).map(|_| letter)
        })?;
        Cell::from_column(column, self.row()?).ok_or_else(|| start.fault(Fault::Column))
    }

    pub(crate) fn step(&mut self) -> Result<Step, ParseError> {
        let mut ahead = *self;
        if let Ok(element) = ahead.element()
            && ahead.eat_spaced('@')
        {
            *self = ahead;
            return Ok(Step::Place {
                cell: self.cell()?,
                element,
            });
        }
        ahead = *self;
        ahead.eat_if(|_| true);
        if ahead.eat_if(|next| next.is_ascii_digit()) {
            return self.action();
        }
        let _letters = (1..LONGEST_WORD)
            .take_while(|_| ahead.eat_if(char::is_alphabetic))
            .count();
        Err(self.fault(if ahead.eat_spaced('@') {
            Fault::Element
        } else {
            Fault::Step
        }))
    }

    /// After an arrow, what it points to tells a move from a conversion.
    fn action(&mut self) -> Result<Step, ParseError> {
        let cell = self.cell()?;
        let moves = if self.arrow() {
            let [mut to_cell, mut to_element] = [*self; 2];
            to_cell.cell().is_ok() || to_element.element().is_err()
        } else if self.eat_spaced('-') {
            true
        } else if self.eat_spaced('=') {
            false
        } else {
            return Err(self.fault(Fault::Operator));
        };
        Ok(if moves {
            Step::Move {
                from: cell,
                to: self.cell()?,
            }
        } else {
            Step::Convert {
                cell,
                element: self.element()?,
            }
        })
    }

    fn arrow(&mut self) -> bool {
        self.attempt(|ahead| {
            ahead.skip_space();
            let _shaft = (0..2)
                .take_while(|_| ahead.eat('-') || ahead.eat('='))
                .count();
            let head = ahead.eat_if(|next| ">→⇒⟶➔➜➝➞➡⮕".contains(next));
            ahead.skip_space();
            head
        })
    }

    /// `turn` with the step that comes next.
    fn next_step(&mut self, turn: Turn) -> Result<Turn, ParseError> {
        let start = *self;
        turn.then(self.step()?)
            .ok_or_else(|| start.fault(Fault::TooManySteps))
    }

    pub(crate) fn turn(&mut self) -> Result<Turn, ParseError> {
        let mut turn = Turn::starting(self.step()?);
        while self.eat_spaced(',') {
            turn = self.next_step(turn)?;
        }
        Ok(turn)
    }
}
