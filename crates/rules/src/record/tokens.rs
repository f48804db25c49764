//! Splits a record's text into tags, comments, round numbers, steps and prose.

use super::error::{Place, RecordError, RecordFault};
use super::lines::Lines;
use super::prose::{self, Stage};
use super::signs;
use super::steps::{is_step_like, spelt_out};
use super::words::{Word, word};
use crate::notation::Cursor;
use crate::{Fault, Outcome, Record, Step};

/// A bracket that is not closed within so many characters is prose, unless a variation begins with it.
const LONGEST_ASIDE: usize = 200;

pub(super) enum Token {
    Tag {
        name: String,
        value: String,
        value_at: Place,
    },
    Comment(String),
    /// Also a mark such as `!`, or a variation.
    Prose(String),
    Round(u8),
    /// It is `glued` to the next by a comma with no space.
    Step {
        step: Step,
        glued: bool,
    },
    Result(Outcome, String),
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    pub(super) lines: Lines<'a>,
    pub(super) cursor: Cursor<'a>,
    /// Whether the line is quoted with `>`.
    pub(super) quoted: bool,
    /// Whether the line has had no token yet.
    fresh: bool,
    /// Whether it has had a step or a round's number.
    has_turns: bool,
    /// Whether the game was over when the line began.
    was_over: bool,
    glued: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Tokens<'a> {
        Tokens {
            lines: Lines::new(text),
            cursor: Cursor::new(""),
            quoted: false,
            fresh: true,
            has_turns: false,
            was_over: false,
            glued: false,
        }
    }

    /// How many bytes have yet to be read.
    pub(super) fn bytes_left(&self) -> usize {
        self.cursor.rest().len() + self.lines.bytes_left()
    }

    pub(super) fn place(&self) -> Place {
        Place { line: self.lines.number, column: self.cursor.column() }
    }

    /// The next token and its place; `None` at the end of the text.
    pub(super) fn next(&mut self, stage: Stage) -> Result<Option<(Place, Token)>, RecordError> {
        signs::skip_filler(&mut self.cursor);
        while self.cursor.peek().is_none() {
            let Some(line) = self.lines.next() else { return Ok(None) };
            (self.cursor, self.fresh, self.was_over, self.glued) = (line, true, stage.over, false);
            self.quoted = self.cursor.skip_quoting();
            if signs::is_wrapping(self.cursor) {
                self.cursor = Cursor::new("");
            }
            signs::skip_filler(&mut self.cursor);
        }
        let place = self.place();
        let token = self.token(Stage { over: self.was_over, ..stage })?;
        self.has_turns = self.has_turns && !self.fresh || matches!(token, Token::Round(_) | Token::Step { .. });
        self.fresh = false;
        Ok(Some((place, token)))
    }

    fn token(&mut self, stage: Stage) -> Result<Token, RecordError> {
        let (start, glued) = (self.cursor, std::mem::take(&mut self.glued));
        let text = |end: Cursor<'a>| start.up_to(end).to_owned();
        if signs::is_tag(start) {
            self.tag()
        } else if start.peek() == Some('{') {
            self.comment()
        } else if signs::struck(&mut self.cursor) {
            Ok(Token::Prose(text(self.cursor)))
        } else if self.fresh && prose::begins_sentence(start, stage) {
            self.prose(stage)
        } else if let Some(outcome) = signs::result(&mut self.cursor) {
            Ok(Token::Result(outcome, text(self.cursor)))
        } else if let Some(number) = signs::round(&mut self.cursor) {
            Ok(Token::Round(number))
        } else if !self.fresh && signs::marks(&mut self.cursor) {
            Ok(Token::Prose(text(self.cursor)))
        } else if let Some(variation) = self.variation()? {
            Ok(Token::Prose(variation))
        } else if glued || is_step_like(start) {
            self.step()
        } else {
            self.prose(stage)
        }
    }

    fn step(&mut self) -> Result<Token, RecordError> {
        let line = Place { line: self.lines.number, column: 1 };
        let mut after_element = self.cursor;
        let lacks_sign = after_element.element().is_ok() && !after_element.peek().is_some_and(char::is_alphanumeric);
        let step = spelt_out(&mut self.cursor).map_or_else(|| self.cursor.step(), Ok).map_err(|error| {
            let is_vague = lacks_sign && error.fault() == Fault::Step;
            line.notation(if is_vague { after_element.fault(Fault::Symbol('@')) } else { error })
        })?;
        let [mut next_step, mut next_round, mut after_comma] = [self.cursor; 3];
        let runs_on = self.cursor.peek().is_some_and(|next| next.is_alphanumeric() || "=@".contains(next));
        if runs_on
            && next_step.step().is_err()
            && (signs::round(&mut next_round).is_none() || next_round.peek().is_none())
        {
            return Err(line.notation(self.cursor.fault(Fault::Symbol(','))));
        }
        self.glued = after_comma.eat(',') && after_comma.peek().is_some_and(char::is_alphanumeric);
        Ok(Token::Step { step, glued: self.glued })
    }

    fn prose(&mut self, stage: Stage) -> Result<Token, RecordError> {
        let (start, place) = (self.cursor, self.place());
        if start.rest().len() > Record::MAX_BYTES {
            return Err(place.error(RecordFault::TooLarge));
        }
        prose::skip_prose(&mut self.cursor, stage, self.has_turns && !self.fresh);
        let text = start.up_to(self.cursor);
        let ends_like_tag = text.strip_suffix(']').is_some_and(|inside| inside.ends_with(Cursor::is_quote));
        if text.contains(|next| next < '\u{9}') {
            Err(place.error(RecordFault::NotText))
        } else if ends_like_tag && !text.contains('[') {
            Err(place.error(RecordFault::Tag))
        } else {
            Ok(Token::Prose(text.to_owned()))
        }
    }

    /// Takes text in round brackets, with those.
    fn variation(&mut self) -> Result<Option<String>, RecordError> {
        let (before, mut inside) = (self.clone(), self.cursor);
        if !inside.eat_spaced('(') {
            return Ok(None);
        }
        let mut supposed = false;
        // As in `(oder 2. W@e1`.
        while inside.attempt(|ahead| matches!(word(ahead), Word::Doubting | Word::Supposing | Word::Judging)) {
            supposed = true;
            inside.skip_space();
        }
        let is_notation =
            supposed && inside.peek().is_none() || is_step_like(inside) || signs::round(&mut inside).is_some();
        let (mut text, mut depth) = (String::new(), 0usize);
        while is_notation || text.len() < LONGEST_ASIDE {
            match self.cursor.peek() {
                Some('(') => depth += 1,
                Some(')') => depth -= 1,
                None if is_notation => {
                    self.cursor = self.lines.next().ok_or(before.place().error(RecordFault::OpenVariation))?;
                    self.cursor.skip_quoting();
                    text.push('\n');
                    continue;
                }
                None => break,
                Some(_) => {}
            }
            text.extend(self.cursor.advance());
            if depth == 0 {
                return Ok(Some(text));
            }
        }
        *self = before;
        Ok(None)
    }
}
