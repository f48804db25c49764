//! A record's own words: its tags and comments, and the line at which it is faulty.

use feldzug_rules::{Record, RecordError};
use serde::Serialize;

/// How many characters are quoted on either side of a fault.
const CONTEXT: usize = 40;

#[derive(Debug, Clone, Serialize)]
pub struct Notes {
    tags: Vec<(String, String)>,
    /// Each after the number of turns that stand before it.
    comments: Vec<(usize, String)>,
}

impl From<&Record> for Notes {
    fn from(record: &Record) -> Self {
        Self {
            tags: record.tags().map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
            comments: record.comments().map(|(turns, text)| (turns, text.to_owned())).collect(),
        }
    }
}

/// A line, cut around the character at fault.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Quote {
    before: String,
    /// Empty at the line's end.
    at: String,
    after: String,
}

impl Quote {
    pub(crate) fn new(text: &str, error: &RecordError) -> Self {
        let end = if text.contains('\n') { '\n' } else { '\r' };
        let line = text.split(end).nth(error.line() - 1).unwrap_or_default().trim_end_matches('\r');
        let at = error.column() - 1;
        let part = |from: usize, to: usize| line.chars().take(to).skip(from).collect::<String>();
        let dots = |cut: bool| if cut { "…" } else { "" };
        let (first, last) = (at.saturating_sub(CONTEXT), at + 1 + CONTEXT);
        Self {
            before: format!("{}{}", dots(first > 0), part(first, at)),
            at: part(at, at + 1),
            after: format!("{}{}", part(at + 1, last), dots(line.chars().nth(last).is_some())),
        }
    }
}
