//! A record's lines, however they end.

use crate::notation::Cursor;

#[derive(Clone)]
pub(super) struct Lines<'a> {
    rest: Option<&'a str>,
    end: char,
    /// The number of the last line given out, from 1.
    pub(super) number: usize,
}

impl<'a> Lines<'a> {
    /// A carriage return by itself ends lines only where nothing else does. Otherwise a tag or
    /// comment may hold one.
    pub(super) fn new(text: &'a str) -> Lines<'a> {
        Lines {
            rest: Some(text),
            end: if text.contains('\n') { '\n' } else { '\r' },
            number: 0,
        }
    }

    /// How many bytes follow the last line given out.
    pub(super) fn bytes_left(&self) -> usize {
        self.rest.map_or(0, str::len)
    }

    pub(super) fn next(&mut self) -> Option<Cursor<'a>> {
        let text = self.rest?;
        let (line, rest) = text
            .split_once(self.end)
            .map_or((text, None), |(line, rest)| (line, Some(rest)));
        (self.rest, self.number) = (rest, self.number + 1);
        Some(Cursor::new(line.trim_end_matches('\r')))
    }
}
