//! Finds steps, and words that are nearly steps.

use crate::notation::Cursor;
use crate::{Fault, ParseError, Step};

/// The fixed forms in words have one of these in place of a step's sign.
const LINKING_WORDS: [&str; 7] = ["auf", "on", "at", "nach", "to", "zu", "in"];
const LONGEST_TYPO: usize = 14;

/// Takes a step; or what is nearly one, and gives what is wrong with that.
pub(super) fn step(cursor: &mut Cursor<'_>) -> Option<Result<Step, ParseError>> {
    let mut end = *cursor;
    let error = match in_words(&mut end).map_or_else(|| end.step(), Ok) {
        Ok(step) => {
            *cursor = end;
            let runs_on = end
                .peek()
                .is_some_and(|next| next.is_alphanumeric() || "=@".contains(next));
            return Some(if runs_on && end.step().is_err() {
                Err(cursor.fault(Fault::Symbol(',')))
            } else {
                Ok(step)
            });
        }
        Err(error) => error,
    };
    let mut after_element = *cursor;
    let lacks_sign =
        after_element.element().is_ok() && !after_element.peek().is_some_and(char::is_alphanumeric);
    let is_near = cursor.attempt(|ahead| mistyped(ahead, &error)) || cursor.attempt(without_sign);
    let is_vague = lacks_sign && error.fault() == Fault::Step;
    is_near.then(|| {
        Err(if is_vague {
            after_element.fault(Fault::Symbol('@'))
        } else {
            error
        })
    })
}

/// Takes a step that has a word for its sign: `Feuer auf d2`, `e2 nach e3` or `e2 zu Wasser`.
fn in_words(cursor: &mut Cursor<'_>) -> Option<Step> {
    type Form<'a> = &'a dyn Fn(&mut Cursor) -> Option<Step>;
    let linked = |ahead: &mut Cursor| {
        let links = |word| {
            ahead.attempt(|ahead| ahead.skip_space() && ahead.eat_word(word) && ahead.skip_space())
        };
        LINKING_WORDS.into_iter().any(links).then_some(())
    };
    let forms: [Form; 3] = [
        &|at| {
            Some(Step::Place {
                element: at.element().ok()?,
                cell: linked(at).and(at.cell().ok())?,
            })
        },
        &|at| {
            Some(Step::Move {
                from: at.cell().ok()?,
                to: linked(at).and(at.cell().ok())?,
            })
        },
        &|at| {
            Some(Step::Convert {
                cell: at.cell().ok()?,
                element: linked(at).and(at.element().ok())?,
            })
        },
    ];
    forms.into_iter().find_map(|form| {
        let mut ahead = *cursor;
        form(&mut ahead)
            .filter(|_| !ahead.peek().is_some_and(char::is_alphanumeric))
            .inspect(|_| *cursor = ahead)
    })
}

/// Takes a step's two parts with no sign or a wrong one, as in `Feuer f1`, `f3 f1` or `F(at)f1`.
fn without_sign(cursor: &mut Cursor<'_>) -> bool {
    let begins_with_cell = cursor.attempt(|ahead| ahead.cell().is_ok());
    (begins_with_cell || cursor.element().is_ok())
        && (cursor.eat_word("(at)")
            || cursor.eat_word("[at]")
            || cursor.eat_if(Cursor::is_quote)
            || cursor.skip_space())
        && (cursor.attempt(|ahead| ahead.cell().is_ok())
            || begins_with_cell && cursor.element().is_ok())
        && !cursor.peek().is_some_and(char::is_alphanumeric)
}

/// Takes a word that can hardly be anything but a step, in which the parser has found `error`.
fn mistyped(cursor: &mut Cursor<'_>, error: &ParseError) -> bool {
    let in_word = |next: char| {
        !next.is_whitespace() && !",;!?(){}[]<|*`".contains(next) && !Cursor::is_quote(next)
    };
    // The parser has passed an `@` or an operator.
    let has_begun = error.fault() != Fault::Operator && error.column() > cursor.column() + 1;
    let letter = || {
        cursor
            .take(Fault::End, |next| {
                in_word(next).then(|| next.to_ascii_lowercase())
            })
            .ok()
    };
    let word: String = std::iter::from_fn(letter).take(LONGEST_TYPO + 1).collect();
    let is_address = word
        .split_once('@')
        .is_some_and(|(_, host)| host.trim_end_matches('.').contains('.'));
    !word.is_empty() && !is_address && (has_begun || is_typo(word.trim_end_matches(['.', ':'])))
}

/// Such as `We1`, `W#e1`, `e2f3`, `Wassr@e1` or `=P`; a cell alone is none.
fn is_typo(word: &str) -> bool {
    let mut after_element = Cursor::new(word);
    let rest = if after_element.element().is_ok() {
        after_element.rest()
    } else {
        word
    };
    let letters: Vec<char> = rest.chars().collect();
    let has_run = |kind: fn(&char) -> bool| letters.windows(3).any(|run| run.iter().all(kind));
    let has_cell = word
        .as_bytes()
        .windows(2)
        .any(|pair| matches!(pair, [b'a'..=b'k', b'0'..=b'9']));
    let is_cell_like = has_cell && word.len() > 2 && letters.len() <= 6;
    let names_cell = |(before, cell): (&str, &str)| match cell.as_bytes() {
        [_, b'0'..=b'9', ..] => cell.len() <= 8,
        short => short.len() <= 2 && !before.is_empty(),
    };
    word.split_once('@').is_some_and(names_cell)
        || word
            .strip_prefix('=')
            .is_some_and(|element| element.len() == 1 && "wf".contains(element))
        || is_cell_like && !has_run(char::is_ascii_alphabetic) && !has_run(char::is_ascii_digit)
}
