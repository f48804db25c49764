//! Telling a title above the tags from a mistyped beginning of the game.

use super::lines::Lines;
use crate::notation::Cursor;

/// The lines of prose that stand above the first tag. If anything else follows them, there is no title.
pub(super) fn title(text: &str) -> Vec<&str> {
    let (mut lines, mut title) = (Lines::new(text), Vec::new());
    while let Some(mut line) = lines.next() {
        line.skip_quoting();
        match line.peek() {
            Some('[') => return title,
            _ if is_notation(line) => break,
            _ => title.push(line.rest().trim_end()),
        }
    }
    Vec::new()
}

/// Whether the line begins with a comment, ends like a tag, or begins with something like a step.
fn is_notation(mut line: Cursor<'_>) -> bool {
    let tag_end = line.rest().trim_end().strip_suffix(']').and_then(|inside| inside.chars().next_back());
    if line.peek() == Some('{') || tag_end.is_some_and(Cursor::is_quote) {
        return true;
    }
    let mut numbered = line;
    if numbered.number().is_ok() && (numbered.eat('.') | numbered.eat(')') | numbered.skip_space()) {
        numbered.skip_space();
        line = numbered;
    }
    let word: Vec<char> =
        line.rest().chars().take_while(|&next| !next.is_whitespace() && next != ',').take(6).collect();
    let has_cell = word.windows(2).any(|pair| pair[0].is_alphabetic() && pair[1].is_ascii_digit());
    line.step().is_ok() || word.len() <= 5 && has_cell || word.iter().take(3).any(|&next| next == '@')
}
