//! Splits a record's text into tags, comments, round numbers and turns.

use super::error::{Place, RecordError, RecordFault};
use super::tags::in_name;
use crate::notation::Cursor;
use crate::{Fault, ParseError, Turn};

pub(super) enum Token {
    Tag { name: String, value: String, value_at: Place },
    Comment(String),
    Round(u8),
    Turn(Turn),
}

pub(super) struct Tokens<'a> {
    lines: std::str::Lines<'a>,
    line: usize,
    cursor: Cursor<'a>,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Tokens<'a> {
        Tokens { lines: text.lines(), line: 0, cursor: Cursor::new("") }
    }

    /// The next token and its place; `None` at the end of the text.
    pub(super) fn next(&mut self) -> Result<Option<(Place, Token)>, RecordError> {
        self.cursor.skip_space();
        while self.cursor.peek().is_none() {
            if !self.next_line() {
                return Ok(None);
            }
            self.cursor.skip_space();
        }
        let place = self.place();
        let token = match self.cursor.peek() {
            Some('[') => self.tag()?,
            Some('{') => self.comment()?,
            Some('0'..='9') => self.notation(round)?,
            _ => self.notation(turn)?,
        };
        Ok(Some((place, token)))
    }

    fn next_line(&mut self) -> bool {
        let Some(line) = self.lines.next() else { return false };
        self.line += 1;
        self.cursor = Cursor::new(line);
        true
    }

    fn place(&self) -> Place {
        Place { line: self.line, column: self.cursor.column() }
    }

    fn notation(&mut self, read: fn(&mut Cursor<'a>) -> Result<Token, ParseError>) -> Result<Token, RecordError> {
        read(&mut self.cursor).map_err(|error| Place { line: self.line, column: 1 }.notation(error))
    }

    fn tag(&mut self) -> Result<Token, RecordError> {
        self.cursor.advance();
        self.cursor.skip_space();
        let name: String =
            std::iter::from_fn(|| self.cursor.take(Fault::End, |c| in_name(c).then_some(c)).ok()).collect();
        self.cursor.skip_space();
        if !name.is_empty() && self.cursor.eat('"') {
            let (value_at, mut value) = (self.place(), String::new());
            let closed = self.text_until('"', &mut value);
            self.cursor.skip_space();
            if closed && self.cursor.eat(']') {
                return Ok(Token::Tag { name, value, value_at });
            }
        }
        Err(self.place().error(RecordFault::Tag))
    }

    fn comment(&mut self) -> Result<Token, RecordError> {
        let (start, mut text) = (self.place(), String::new());
        self.cursor.advance();
        while !self.text_until('}', &mut text) {
            if !self.next_line() {
                return Err(start.error(RecordFault::OpenComment));
            }
            text.push('\n');
        }
        Ok(Token::Comment(text))
    }

    /// Reads escaped text up to and past `end`, and says whether `end` came before the line's end.
    fn text_until(&mut self, end: char, text: &mut String) -> bool {
        while let Some(next) = self.cursor.advance() {
            match (next, self.cursor.peek()) {
                ('\\', Some(escaped @ ('n' | '"' | '{' | '}' | '\\'))) => {
                    self.cursor.advance();
                    text.push(if escaped == 'n' { '\n' } else { escaped });
                }
                _ if next == end => return true,
                _ => text.push(next),
            }
        }
        false
    }
}

fn round(cursor: &mut Cursor<'_>) -> Result<Token, ParseError> {
    let number = cursor.small_number()?;
    cursor.expect('.')?;
    Ok(Token::Round(number))
}

fn turn(cursor: &mut Cursor<'_>) -> Result<Token, ParseError> {
    let turn = cursor.turn()?;
    match cursor.peek() {
        Some(next) if !next.is_whitespace() && next != '{' => Err(cursor.fault(Fault::Symbol(','))),
        _ => Ok(Token::Turn(turn)),
    }
}
