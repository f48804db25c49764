//! Cuts a text's lines into pieces, with the wrappers off and what is in brackets set aside.

use super::choices::{Choice, Choices};
use super::error::{Doubt, Place, RecordFault};
use super::kinds::{Kind, Piece, TextLine};
use super::lines::Lines;
use super::tags::Tag;
use super::tags::is_deciding;
use super::{escaped, signs, steps};
use crate::Record;
use crate::notation::Cursor;

/// A round bracket finds its partner within so many lines.
const LONGEST_VARIATION: usize = 20;

/// Gives the lines that are not empty, sorted, and settled by the `choices`.
pub(super) struct Cutter<'a> {
    lines: Lines<'a>,
    cursor: Cursor<'a>,
    /// None within brackets, where no further ones are sought.
    choices: Option<&'a Choices>,
    /// Once a bracket of a line has no partner, none is sought for its others.
    is_broken: bool,
    /// Whether a `}` may still come.
    has_brace: bool,
}

impl<'a> Cutter<'a> {
    pub(super) fn new(text: &'a str, choices: Option<&'a Choices>) -> Cutter<'a> {
        Cutter {
            lines: Lines::new(text),
            cursor: Cursor::new(""),
            choices,
            is_broken: false,
            has_brace: true,
        }
    }

    /// Takes what comes next in the line, and adds it to `bare` unless it is set aside.
    fn piece(&mut self, line: &mut TextLine, bare: &mut String, is_quoted: bool) {
        let (start, place) = (
            self.cursor,
            Place {
                line: self.lines.number,
                column: self.cursor.column(),
            },
        );
        let (cursor, mut is_word) = (&mut self.cursor, false);
        let piece = if signs::wrapper(cursor) {
            return;
        } else if !self.is_broken && escaped::is_tag(start) {
            let tag = Tag::strict(cursor, place.line);
            self.is_broken = tag.is_none();
            line.text += start.up_to(*cursor);
            return line.tags.extend(tag);
        } else if signs::struck(cursor) || signs::mark(cursor) {
            Some(Piece::Aside(start.up_to(*cursor).to_owned()))
        } else if cursor.eat_word("//") || line.text.is_empty() && cursor.eat(';') {
            is_word = true;
            None
        } else if cursor.skip_space() || cursor.eat_if(signs::is_filler) || signs::side(cursor) {
            None
        } else if let Some(outcome) = signs::result(cursor) {
            Some(Piece::Result(outcome, start.up_to(*cursor).to_owned()))
        } else if let Some(number) = line
            .first_word
            .is_none()
            .then(|| signs::round(cursor))
            .flatten()
        {
            Some(Piece::Round(number))
        } else if let Some(found) = steps::step(cursor) {
            let (mut next, fault) = (*cursor, |error| {
                Piece::Fault(Place { column: 1, ..place }.notation(error))
            });
            let glued = next.eat(',') && next.peek().is_some_and(char::is_alphanumeric);
            is_word = found.is_err();
            Some(found.map_or_else(fault, |step| Piece::Step(step, glued)))
        } else if let Some(text) = self.brackets(line, is_quoted) {
            line.text += start
                .rest()
                .strip_suffix(self.cursor.rest())
                .unwrap_or(start.rest());
            if start.peek() == Some('(') {
                line.bracketed += &text;
            }
            return line.pieces.push((place, Piece::Aside(text)));
        } else {
            is_word = true;
            (signs::word(&mut self.cursor) < '\u{9}')
                .then(|| Piece::Fault(place.error(RecordFault::NotText)))
        };
        line.first_word = line.first_word.or(is_word.then_some(line.pieces.len()));
        line.text += start.up_to(self.cursor);
        *bare += if matches!(piece, Some(Piece::Aside(_))) {
            " "
        } else {
            start.up_to(self.cursor)
        };
        line.pieces.extend(piece.map(|piece| (place, piece)));
    }

    /// Takes a comment or a variation, if one begins here, has an end, and is not said to be
    /// played.
    fn brackets(&mut self, line: &mut TextLine, is_quoted: bool) -> Option<String> {
        let is_comment = self.cursor.peek() == Some('{') && self.has_brace;
        let choices = self
            .choices
            .filter(|_| !self.is_broken && (is_comment || self.cursor.peek() == Some('(')))?;
        let (mut lines, mut end, mut text, mut depth) =
            (self.lines.clone(), self.cursor, String::new(), 1);
        let is_wide = end.advance() != Some('{');
        let is_brace = |next, _: &mut Cursor| next == '}' || is_wide && next == '｝';
        while !match is_comment {
            true => escaped::text_until(&mut end, &mut text, is_brace),
            false => signs::variation(&mut end, &mut text, &mut depth),
        } {
            let next = lines
                .next()
                .filter(|_| is_comment || lines.number < self.lines.number + LONGEST_VARIATION);
            (self.is_broken, self.has_brace) = (
                next.is_none(),
                self.has_brace && (next.is_some() || !is_comment),
            );
            end = next?;
            let _quoted = is_quoted && end.skip_quoting();
            let before_number = end;
            text.extend([
                "\n",
                signs::round(&mut end).map_or("", |_| before_number.up_to(end)),
            ]);
        }
        let is_actions = |inner: TextLine| {
            inner.first_word.is_none() && inner.has_step() && inner.placements() == 0
        };
        let has_setting = |inner: &TextLine| inner.tags.iter().any(|tag| is_deciding(&tag.name));
        let matters = |inner: TextLine| {
            inner.number > 1 && (inner.has_step() && inner.round().is_some() || has_setting(&inner))
        };
        if lines.number > self.lines.number && Cutter::new(&text, None).any(matters) {
            line.kind = Kind::Doubtful(Doubt::Swallowed);
        } else if !is_comment
            && line.kind == Kind::Counts
            && Cutter::new(&text, None).next().is_some_and(is_actions)
        {
            line.kind = Kind::Doubtful(Doubt::Actions);
        }
        self.is_broken = line.kind != Kind::Counts && choices.of(line.number) == Some(Choice::Turn);
        (!self.is_broken).then_some(())?;
        (self.lines, self.cursor) = (lines, end);
        Some(if is_comment {
            text
        } else {
            format!("({text})")
        })
    }
}

impl Iterator for Cutter<'_> {
    type Item = TextLine;

    fn next(&mut self) -> Option<TextLine> {
        let mut after_gap = false;
        loop {
            (self.cursor, self.is_broken) = (self.lines.next()?, false);
            let (mut line, mut bare) = (
                TextLine {
                    number: self.lines.number,
                    after_gap,
                    ..TextLine::default()
                },
                String::new(),
            );
            let (is_quoted, is_long) = (
                self.cursor.skip_quoting(),
                self.cursor.rest().len() > Record::MAX_BYTES,
            );
            let is_skipped = is_long || signs::is_fence(self.cursor);
            while !is_skipped && self.cursor.peek().is_some() {
                self.piece(&mut line, &mut bare, is_quoted);
            }
            if is_long
                || line.first_word.is_some()
                || !line.pieces.is_empty()
                || line.text.contains(char::is_alphabetic)
            {
                (line.text, line.bytes_left) =
                    (line.text.trim().to_owned(), self.lines.bytes_left());
                line.sort(&bare);
                self.choices
                    .and_then(|choices| choices.of(line.number))
                    .into_iter()
                    .for_each(|it| line.settle(it));
                return Some(line);
            }
            after_gap = true;
        }
    }
}
