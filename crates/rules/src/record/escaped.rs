//! Reads tags and comments, whose text may hold anything.

use super::error::{RecordError, RecordFault};
use super::tags::in_name;
use super::tokens::{Token, Tokens};
use crate::Fault;
use crate::notation::Cursor;

/// Takes a tag's bracket, which an editor for Markdown may have escaped.
fn closes(cursor: &mut Cursor<'_>) -> bool {
    cursor.eat_spaced(']') || cursor.eat_word("\\]")
}

impl<'a> Tokens<'a> {
    pub(super) fn tag(&mut self) -> Result<Token, RecordError> {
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
            opening == '"' && self.text_until(&mut value, |next, _| next == '"') && closes(&mut self.cursor);
        if !closed {
            let fault_at = self.cursor;
            (self.cursor, value) = (start, String::new());
            let curled = |next| Cursor::is_quote(next) && (next, opening) != ('"', '"');
            closed = self.text_until(&mut value, |next, after| curled(next) && closes(after));
            if !closed && opening == '"' {
                self.cursor = fault_at;
            }
        }
        if closed { Ok(Token::Tag { name, value, value_at }) } else { Err(self.place().error(RecordFault::Tag)) }
    }

    pub(super) fn comment(&mut self) -> Result<Token, RecordError> {
        let (start, mut text) = (self.place(), String::new());
        let is_wide = self.cursor.advance() != Some('{');
        while !self.text_until(&mut text, |next, _| next == '}' || is_wide && next == '｝') {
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
