//! Tells prose from turns, and a turn that is played from one that a sentence only mentions.

use super::signs::{self, skip_filler};
use super::steps::{step, step_in_words};
use crate::notation::Cursor;

/// How far the game has come.
#[derive(Clone, Copy)]
pub(super) struct Stage {
    pub(super) round: u8,
    pub(super) over: bool,
}

/// Steps that follow each other, with the round's number before them.
struct Run<'a> {
    round: Option<u8>,
    /// Whether any of them is in notation.
    has_step: bool,
    end: Cursor<'a>,
    /// No sentence goes on after it.
    ends_line: bool,
}

fn run(start: Cursor<'_>) -> Option<Run<'_>> {
    let mut end = start;
    let (round, mut has_step) = (signs::round(&mut end), false);
    let mut next = end;
    loop {
        skip_filler(&mut next);
        if step(&mut next) {
            has_step = true;
        } else if !step_in_words(&mut next) {
            break;
        }
        end = next;
        signs::marks(&mut next);
    }
    let ends_line = matches!(next.peek(), None | Some('{' | '(' | '['))
        || signs::round(&mut next).is_some()
        || signs::result(&mut next).is_some();
    (end.column() > start.column()).then_some(Run { round, has_step, end, ends_line })
}

/// Whether a line that begins here with something like a step is a sentence about it.
pub(super) fn begins_sentence(start: Cursor<'_>, stage: Stage) -> bool {
    run(start).is_some_and(|run| run.round.is_none() && !run.ends_line && (stage.over || !run.has_step))
}

/// Takes prose up to the line's end, a tag, or turns that are played. Those follow a colon or the present round's
/// number, or they end the line without ending a sentence. After the game only `: 1.` can begin another.
pub(super) fn skip_prose(cursor: &mut Cursor<'_>, stage: Stage) {
    let mut after_colon = false;
    for is_first in std::iter::once(true).chain(std::iter::repeat(false)) {
        let mut next = *cursor;
        skip_filler(&mut next);
        after_colon |= cursor.up_to(next).contains([':', '：']);
        if next.peek().is_none() || !is_first && signs::is_tag(next) {
            return;
        }
        if let Some(Run { round, has_step, end, ends_line }) = run(next) {
            let is_played = match end.peek() {
                _ if stage.over => after_colon && round == Some(1) && ends_line,
                Some(')') => false,
                sign => {
                    after_colon || round == Some(stage.round) || ends_line && !matches!(sign, Some('.' | ':' | '?'))
                }
            };
            if is_played && has_step && !is_first {
                return;
            }
            (*cursor, after_colon) = (end, false);
        } else {
            next.advance();
            while next.peek().is_some_and(|next| !next.is_whitespace() && !":[<".contains(next)) {
                next.advance();
            }
            after_colon = next.eat(':');
            *cursor = next;
        }
    }
}
