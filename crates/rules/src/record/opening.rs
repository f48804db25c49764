//! What a text is, as far as its beginning tells.

use super::lines::Lines;
use super::prose::Stage;
use super::signs::is_wrapping;
use super::tags::is_ending;
use super::tokens::{Token, Tokens};
use crate::Record;

/// How the files of word processors, and PDFs and pictures begin, once they are decoded as text.
const DOCUMENTS: [&str; 7] = ["PK\u{3}\u{4}", "ÐÏ\u{11}à", "{\\rtf", "%PDF-", "‰PNG", "ÿØÿ", "bplist"];

pub(super) enum Opening {
    /// So many lines of prose stand above the first tag.
    Title(usize),
    Notation,
    /// There is no tag and no turn at all.
    Prose,
    Document,
}

pub(super) fn opening(text: &str) -> Opening {
    if DOCUMENTS.iter().any(|mark| text.starts_with(mark)) {
        return Opening::Document;
    }
    let mut tokens = Tokens::new(text);
    loop {
        return match tokens.next(Stage::NO_GAME) {
            Ok(Some((_, Token::Prose(_) | Token::Result(..) | Token::Round(_))))
                if text.len() - tokens.bytes_left() <= Record::MAX_BYTES =>
            {
                continue;
            }
            Ok(Some((place, Token::Tag { name, .. }))) if !is_ending(&name) => Opening::Title(place.line - 1),
            Ok(None) => Opening::Prose,
            _ => Opening::Notation,
        };
    }
}

/// Takes the next `count` lines, and gives their text without the wrappers.
pub(super) fn title(lines: &mut Lines<'_>, count: usize) -> String {
    let unquoted = std::iter::from_fn(|| lines.next()).take(count).filter_map(|mut line| {
        line.skip_quoting();
        (!is_wrapping(line)).then(|| line.rest().trim_end())
    });
    unquoted.collect::<Vec<_>>().join("\n").trim().to_owned()
}
