//! Tells whether words are meant as a step, even if they are mistyped.

use super::words::{Word, word};
use crate::notation::Cursor;
use crate::{Fault, Step};

/// What someone might write between a step's cells and its element.
const LINKING_WORDS: [&str; 7] = ["auf", "on", "at", "nach", "to", "zu", "in"];
const LONGEST_TYPO: usize = 14;

pub(super) fn is_step_like(mut cursor: Cursor<'_>) -> bool {
    step(&mut cursor) || step_in_words(&mut cursor)
}

fn in_word(next: char) -> bool {
    !next.is_whitespace() && !",;!?(){}[]<|*`".contains(next) && !Cursor::is_quote(next)
}

/// Takes a step, or a word that can hardly be anything but a mistyped one.
pub(super) fn step(cursor: &mut Cursor<'_>) -> bool {
    let [mut parsed, mut end] = [*cursor; 2];
    let Err(error) = parsed.step() else {
        // Whatever runs on from it is another step, or makes it a mistyped one.
        while parsed.eat_if(|next| next.is_alphanumeric() || "=@-".contains(next)) {}
        *cursor = parsed;
        return true;
    };
    if cursor.attempt(stray_sign) {
        return true;
    }
    let letter = || end.take(Fault::End, |next| in_word(next).then(|| next.to_ascii_lowercase())).ok();
    let word: String = std::iter::from_fn(letter).take(LONGEST_TYPO + 1).collect();
    // The parser has passed an `@` or an operator.
    let has_begun = error.fault() != Fault::Operator && error.column() > cursor.column() + 1;
    let is_address = word.split_once('@').is_some_and(|(_, host)| host.trim_end_matches('.').contains('.'));
    let is_step = !word.is_empty() && !is_address && (has_begun || is_typo(word.trim_end_matches(['.', ':'])));
    if is_step {
        while end.column() < error.column() && end.advance().is_some() || end.eat_if(char::is_alphanumeric) {}
        *cursor = end;
    }
    is_step
}

/// Takes a placement with a quote or `(at)` in place of its `@`, as in `F"f1`.
fn stray_sign(cursor: &mut Cursor<'_>) -> bool {
    cursor.element().is_ok()
        && (cursor.eat_if(Cursor::is_quote) || cursor.eat_word("(at)") || cursor.eat_word("[at]"))
        && cursor.cell().is_ok()
}

/// Takes up to three words such as `und dann` or `Anna spielt`, if a step in notation follows them.
pub(super) fn lead_in(cursor: &mut Cursor<'_>) -> bool {
    cursor.attempt(|ahead| {
        for count in 0..=3 {
            if step(&mut { *ahead }) {
                return count > 0;
            }
            if !matches!(word(ahead), Word::Leading | Word::Name) || !ahead.skip_space() {
                break;
            }
        }
        false
    })
}

/// Takes a step that has a word for its sign: `Feuer auf d2`, `e2 nach e3` or `e2 zu Wasser`.
pub(super) fn spelt_out(cursor: &mut Cursor<'_>) -> Option<Step> {
    type Form<'a> = &'a dyn Fn(&mut Cursor) -> Option<Step>;
    let linked = |ahead: &mut Cursor| {
        let mut links = |word| ahead.attempt(|ahead| ahead.skip_space() && ahead.eat_word(word) && ahead.skip_space());
        LINKING_WORDS.into_iter().any(&mut links).then_some(())
    };
    let forms: [Form; 3] = [
        &|at| Some(Step::Place { element: at.element().ok()?, cell: linked(at).and(at.cell().ok())? }),
        &|at| Some(Step::Move { from: at.cell().ok()?, to: linked(at).and(at.cell().ok())? }),
        &|at| Some(Step::Convert { cell: at.cell().ok()?, element: linked(at).and(at.element().ok())? }),
    ];
    forms.into_iter().find_map(|form| {
        let mut ahead = *cursor;
        form(&mut ahead).inspect(|_| *cursor = ahead)
    })
}

/// Such as `We1`, `W#e1`, `e2f3`, `Wassr@e1` or `=P`; a cell alone is none.
fn is_typo(word: &str) -> bool {
    let mut after_element = Cursor::new(word);
    let rest = if after_element.element().is_ok() { after_element.rest() } else { word };
    let letters: Vec<char> = rest.chars().collect();
    let has_run = |kind: fn(&char) -> bool| letters.windows(3).any(|run| run.iter().all(kind));
    let has_cell = word.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'k', b'0'..=b'9']));
    let is_cell_like = has_cell && word.len() > 2 && letters.len() <= 6;
    let names_cell = |(before, cell): (&str, &str)| match cell.as_bytes() {
        [_, b'0'..=b'9', ..] => cell.len() <= 8,
        short => short.len() <= 2 && !before.is_empty(),
    };
    word.split_once('@').is_some_and(names_cell)
        || word.strip_prefix('=').is_some_and(|element| element.len() == 1 && "wf".contains(element))
        || is_cell_like && !has_run(char::is_ascii_alphabetic) && !has_run(char::is_ascii_digit)
}

/// Takes a few words such as `Feuer f1` or `e2 nach f3`, which may as well be part of a sentence.
pub(super) fn step_in_words(cursor: &mut Cursor<'_>) -> bool {
    let (mut ahead, mut found) = (*cursor, false);
    let ends = |after: &Cursor| !after.peek().is_some_and(char::is_alphanumeric);
    for _ in 0..4 {
        if ahead.attempt(|ahead| ahead.cell().is_ok() && ends(ahead)) {
            (*cursor, found) = (ahead, true);
        } else if ahead.attempt(|ahead| ahead.element().is_ok() && ends(ahead)) {
            *cursor = if found { ahead } else { *cursor };
        } else if cursor.column() == ahead.column()
            || !LINKING_WORDS.iter().any(|word| ahead.attempt(|ahead| ahead.eat_word(word) && ends(ahead)))
        {
            break;
        }
        ahead.skip_space();
    }
    found
}
