//! Splits a record's text into tags, comments, round numbers and turns.

use super::error::{Place, RecordError, RecordFault};
use super::lines::Lines;
use super::tags::in_name;
use super::title::title;
use crate::notation::Cursor;
use crate::{Fault, ParseError, Turn};

pub(super) enum Token {
    Tag {
        name: String,
        value: String,
        value_at: Place,
    },
    Comment(String),
    Round(u8),
    /// With the place of each step.
    Turn(Turn, Vec<Place>),
}

pub(super) struct Tokens<'a> {
    lines: Lines<'a>,
    cursor: Cursor<'a>,
    /// Whether the line is quoted with `>`.
    quoted: bool,
    title: Option<String>,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Tokens<'a> {
        let (mut lines, title) = (Lines::new(text), title(text));
        title.iter().for_each(|_| _ = lines.next());
        let title = Some(title.join("\n").trim().to_owned()).filter(|title| !title.is_empty());
        Tokens { lines, cursor: Cursor::new(""), quoted: false, title }
    }

    /// How many bytes have yet to be read.
    pub(super) fn bytes_left(&self) -> usize {
        self.cursor.rest().len() + self.lines.bytes_left()
    }

    /// The next token and its place; `None` at the end of the text. A title comes as the tag `Title`.
    pub(super) fn next(&mut self) -> Result<Option<(Place, Token)>, RecordError> {
        if let Some(value) = self.title.take() {
            return Ok(Some((Place::START, Token::Tag { name: "Title".to_owned(), value, value_at: Place::START })));
        }
        self.skip_space();
        let place = self.place();
        let token = match self.cursor.peek() {
            None => return Ok(None),
            Some('[') => self.tag()?,
            Some('{') => self.comment()?,
            Some('0'..='9') => self.notation(round)?,
            _ => self.turn()?,
        };
        Ok(Some((place, token)))
    }

    /// Goes to the next character that is no space, on this line or a later one.
    fn skip_space(&mut self) {
        self.cursor.skip_space();
        while self.cursor.peek().is_none() {
            let Some(line) = self.lines.next() else { return };
            self.cursor = line;
            self.quoted = self.cursor.skip_quoting();
        }
    }

    fn place(&self) -> Place {
        Place { line: self.lines.number, column: self.cursor.column() }
    }

    fn notation<T>(&mut self, read: impl FnOnce(&mut Cursor<'a>) -> Result<T, ParseError>) -> Result<T, RecordError> {
        read(&mut self.cursor).map_err(|error| Place { line: self.lines.number, column: 1 }.notation(error))
    }

    /// A line may break after any comma of a turn.
    fn turn(&mut self) -> Result<Token, RecordError> {
        let mut places = vec![self.place()];
        let mut turn = Turn::starting(self.notation(Cursor::step)?);
        while self.cursor.eat_spaced(',') {
            self.skip_space();
            places.push(self.place());
            turn = self.notation(|cursor| cursor.next_step(turn))?;
        }
        let ends = self.cursor.skip_space() || matches!(self.cursor.peek(), None | Some('{'));
        self.notation(|cursor| if ends { Ok(Token::Turn(turn, places)) } else { Err(cursor.fault(Fault::Symbol(','))) })
    }

    fn tag(&mut self) -> Result<Token, RecordError> {
        self.cursor.advance();
        self.cursor.skip_space();
        let letter = || self.cursor.take(Fault::End, |next| in_name(next).then_some(next)).ok();
        let name: String = std::iter::from_fn(letter).collect();
        self.cursor.skip_space();
        let opening = self.cursor.peek().filter(|&next| Cursor::is_quote(next) && !name.is_empty());
        let opening = opening.ok_or_else(|| self.place().error(RecordFault::Tag))?;
        self.cursor.advance();

        // Between straight quotes any other quote is text. A word processor may have curled either of the two, though.
        let (start, value_at, mut value) = (self.cursor, self.place(), String::new());
        let mut closed =
            opening == '"' && self.text_until(&mut value, |next, _| next == '"') && self.cursor.eat_spaced(']');
        if !closed {
            let fault_at = self.cursor;
            (self.cursor, value) = (start, String::new());
            let curled = |next| Cursor::is_quote(next) && (next, opening) != ('"', '"');
            closed = self.text_until(&mut value, |next, after| curled(next) && after.eat_spaced(']'));
            if !closed && opening == '"' {
                self.cursor = fault_at;
            }
        }
        if closed { Ok(Token::Tag { name, value, value_at }) } else { Err(self.place().error(RecordFault::Tag)) }
    }

    fn comment(&mut self) -> Result<Token, RecordError> {
        let (start, mut text) = (self.place(), String::new());
        self.cursor.advance();
        while !self.text_until(&mut text, |next, _| next == '}') {
            self.cursor = self.lines.next().ok_or_else(|| start.error(RecordFault::OpenComment))?;
            if self.quoted {
                self.cursor.skip_quoting();
            }
            text.push('\n');
        }
        Ok(Token::Comment(text))
    }

    /// Reads escaped text up to and past the character that `ends` it, and says whether that came before the line's end.
    fn text_until(&mut self, text: &mut String, ends: impl Fn(char, &mut Cursor<'a>) -> bool) -> bool {
        while let Some(next) = self.cursor.advance() {
            match (next, self.cursor.peek()) {
                ('\\', Some(escaped @ ('n' | '"' | '{' | '}' | '\\'))) => {
                    self.cursor.advance();
                    text.push(if escaped == 'n' { '\n' } else { escaped });
                }
                ('\\', Some('“' | '”')) => {
                    self.cursor.advance();
                    text.push('"');
                }
                _ if ends(next, &mut self.cursor) => return true,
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
