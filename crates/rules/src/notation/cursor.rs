use super::{Fault, ParseError};

/// Reads one line of text and knows its column.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    rest: &'a str,
    column: usize,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(text: &'a str) -> Cursor<'a> {
        Cursor {
            rest: text,
            column: 1,
        }
    }

    /// Reads all of `text` with `read`, but for space, a forum's `>` and quotes around it.
    pub(crate) fn whole<T>(
        text: &'a str,
        read: impl FnOnce(&mut Self) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        let mut cursor = Cursor::new(text);
        let quote = |cursor: &mut Self| {
            cursor.take(Fault::Symbol('"'), |next| {
                Cursor::is_quote(next).then_some(())
            })
        };
        cursor.skip_quoting();
        let quoted = quote(&mut cursor).is_ok();
        let value = read(&mut cursor)?;
        if quoted {
            quote(&mut cursor)?;
        }
        cursor.skip_space();
        cursor
            .peek()
            .map_or(Ok(value), |_| Err(cursor.fault(Fault::End)))
    }

    pub(crate) fn is_quote(character: char) -> bool {
        matches!(
            character,
            '"' | '\'' | '\u{2018}'..='\u{201f}' | '«' | '»' | '″' | '＂'
        )
    }

    pub(crate) fn column(&self) -> usize {
        self.column
    }

    pub(crate) fn rest(&self) -> &'a str {
        self.rest
    }

    /// The text from here up to `end`, which is further on in the same line.
    pub(crate) fn up_to(&self, end: Cursor<'a>) -> &'a str {
        &self.rest[..self.rest.len() - end.rest.len()]
    }

    /// The next character: with every dash as `-`, full-width forms as ASCII, and invisible marks
    /// as a space.
    pub(crate) fn peek(&self) -> Option<char> {
        self.rest.chars().next().map(|next| match next {
            '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
            '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(next) - 0xfee0) as u8),
            '、' => ',',
            '。' => '.',
            _ if is_invisible(next) => ' ',
            _ => next,
        })
    }

    /// Takes the next character as it is written.
    pub(crate) fn advance(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.rest = &self.rest[next.len_utf8()..];
        self.column += 1;
        Some(next)
    }

    /// An error at the next character.
    pub(crate) fn fault(&self, fault: Fault) -> ParseError {
        ParseError {
            column: self.column,
            fault,
            found: self.rest.chars().next(),
        }
    }

    /// Takes the next visible character if `read` makes something of it.
    pub(crate) fn take<T>(
        &mut self,
        fault: Fault,
        read: impl FnOnce(char) -> Option<T>,
    ) -> Result<T, ParseError> {
        let mut ahead = self.at_visible();
        let value = ahead
            .peek()
            .and_then(read)
            .ok_or_else(|| ahead.fault(fault))?;
        ahead.advance();
        *self = ahead;
        Ok(value)
    }

    /// Takes the next character if it is `wanted`.
    pub(crate) fn eat_if(&mut self, wanted: impl FnOnce(char) -> bool) -> bool {
        let mut ahead = self.at_visible();
        let found = ahead.peek().is_some_and(wanted);
        if found {
            ahead.advance();
            *self = ahead;
        }
        found
    }

    fn at_visible(mut self) -> Self {
        while self.rest.starts_with(is_invisible) {
            self.advance();
        }
        self
    }

    pub(crate) fn eat(&mut self, symbol: char) -> bool {
        self.eat_if(|next| next == symbol)
    }

    pub(crate) fn expect(&mut self, symbol: char) -> Result<(), ParseError> {
        self.take(Fault::Symbol(symbol), |next| (next == symbol).then_some(()))
    }

    /// Takes `symbol` and the space around it, if it comes next.
    pub(crate) fn eat_spaced(&mut self, symbol: char) -> bool {
        self.attempt(|ahead| {
            ahead.skip_space();
            let found = ahead.eat(symbol);
            ahead.skip_space();
            found
        })
    }

    /// Takes `word`, in either letter case, if it comes next.
    pub(crate) fn eat_word(&mut self, word: &str) -> bool {
        // Most words that are tried differ in their first byte.
        if self
            .rest
            .bytes()
            .zip(word.bytes())
            .next()
            .is_some_and(|(next, first)| {
                next.is_ascii_graphic() && !next.eq_ignore_ascii_case(&first)
            })
        {
            return false;
        }
        self.attempt(|ahead| {
            word.chars()
                .all(|letter| ahead.eat_if(|next| next.eq_ignore_ascii_case(&letter)))
        })
    }

    /// Stays where it is unless `read` succeeds.
    pub(crate) fn attempt(&mut self, read: impl FnOnce(&mut Self) -> bool) -> bool {
        let mut ahead = *self;
        let found = read(&mut ahead);
        if found {
            *self = ahead;
        }
        found
    }

    /// Skips the space and the `>` marks that begin a line, and says whether there was a mark.
    pub(crate) fn skip_quoting(&mut self) -> bool {
        self.skip_space();
        std::iter::from_fn(|| self.eat_spaced('>').then_some(())).count() > 0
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

/// The marks that editors, chats and web pages leave in text.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{1a}' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
    )
}
