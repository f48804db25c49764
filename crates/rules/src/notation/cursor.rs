use super::{Fault, ParseError};

/// Reads one line of text and knows its column.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    rest: &'a str,
    column: usize,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(text: &'a str) -> Cursor<'a> {
        Cursor { rest: text, column: 1 }
    }

    /// Reads all of `text` with `read`, but for space around it.
    pub(crate) fn whole<T>(
        text: &'a str,
        read: impl FnOnce(&mut Self) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        let mut cursor = Cursor::new(text);
        cursor.skip_space();
        let value = read(&mut cursor)?;
        cursor.skip_space();
        cursor.peek().map_or(Ok(value), |_| Err(cursor.fault(Fault::End)))
    }

    pub(crate) fn column(&self) -> usize {
        self.column
    }

    pub(crate) fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    pub(crate) fn advance(&mut self) -> Option<char> {
        let next = self.peek()?;
        self.rest = &self.rest[next.len_utf8()..];
        self.column += 1;
        Some(next)
    }

    /// An error at the next character.
    pub(crate) fn fault(&self, fault: Fault) -> ParseError {
        ParseError { column: self.column, fault, found: self.rest.chars().next() }
    }

    /// Takes the next character if `read` makes something of it.
    pub(crate) fn take<T>(&mut self, fault: Fault, read: impl FnOnce(char) -> Option<T>) -> Result<T, ParseError> {
        let value = self.peek().and_then(read).ok_or_else(|| self.fault(fault))?;
        self.advance();
        Ok(value)
    }

    pub(crate) fn eat(&mut self, symbol: char) -> bool {
        self.expect(symbol).is_ok()
    }

    pub(crate) fn expect(&mut self, symbol: char) -> Result<(), ParseError> {
        self.take(Fault::Symbol(symbol), |next| (next == symbol).then_some(()))
    }

    /// Takes `word`, in either letter case, if it comes next.
    pub(crate) fn eat_word(&mut self, word: &str) -> bool {
        let mut ahead = *self;
        let found = word.chars().all(|letter| ahead.advance().is_some_and(|next| next.eq_ignore_ascii_case(&letter)));
        if found {
            *self = ahead;
        }
        found
    }

    /// Skips space, and says whether there was any.
    pub(crate) fn skip_space(&mut self) -> bool {
        let start = self.column;
        while self.peek().is_some_and(char::is_whitespace) {
            self.advance();
        }
        self.column > start
    }

    /// A number; a huge one is read as `u16::MAX`, which is past every limit.
    pub(crate) fn number(&mut self) -> Result<u16, ParseError> {
        let digit = |next: char| next.to_digit(10).map(|digit| digit as u16);
        let mut number = self.take(Fault::Number, digit)?;
        while let Ok(next) = self.take(Fault::Number, digit) {
            number = number.saturating_mul(10).saturating_add(next);
        }
        Ok(number)
    }

    /// A number; a huge one is read as `u8::MAX`, which is past every limit.
    pub(crate) fn small_number(&mut self) -> Result<u8, ParseError> {
        Ok(self.number()?.try_into().unwrap_or(u8::MAX))
    }
}
