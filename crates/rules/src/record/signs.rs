//! What stands around the steps in a line: wrappers, separators, marks, smileys, round numbers and
//! results.

use super::escaped::is_tag;
use super::steps::step;
use crate::notation::Cursor;
use crate::{Outcome, Settings, Side};

/// Bullets, separators and Markdown's emphasis.
const FILLER: &str = "`*_|•·‣◦▪●;/+&~#-\\,.:…>→";
/// As `[quote=Anna]` in a forum, or `<br>` in a web page.
const WRAPPERS: [&str; 22] = [
    "quote", "zitat", "code", "spoiler", "pre", "noparse", "tt", "font", "size", "color", "list",
    "url", "center", "indent", "br", "p", "div", "b", "i", "u", "li", "*",
];
const LONGEST_WRAPPER: usize = 200;
const ROUND_WORDS: [&str; 6] = ["runde", "round", "zug", "turn", "move", "r"];

pub(super) fn is_filler(sign: char) -> bool {
    sign.is_whitespace() || FILLER.contains(sign) || Cursor::is_quote(sign)
}

pub(super) fn skip_filler(cursor: &mut Cursor<'_>) {
    while cursor.skip_space()
        || wrapper(cursor)
        || !struck(&mut { *cursor }) && cursor.eat_if(is_filler)
    {}
}

/// Takes one of `words`, if no letter or digit runs on from it.
fn one_of(cursor: &mut Cursor<'_>, words: &[&str]) -> bool {
    let ends = |after: &Cursor| {
        !after
            .peek()
            .is_some_and(|next| next.is_alphanumeric() || next == '@')
    };
    words
        .iter()
        .any(|word| cursor.attempt(|ahead| ahead.eat_word(word) && ends(ahead)))
}

/// Takes what is struck out, as in `~~W@f1~~`.
pub(super) fn struck(cursor: &mut Cursor<'_>) -> bool {
    [("~~", "~~"), ("[s]", "[/s]"), ("<s>", "</s>")]
        .into_iter()
        .any(|(open, close)| {
            cursor.attempt(|ahead| {
                ahead.eat_word(open)
                    && ahead.eat_if(char::is_alphanumeric)
                    && (0..LONGEST_WRAPPER)
                        .any(|_| ahead.advance().is_some() && ahead.eat_word(close))
            })
        })
}

/// Whether the line is one of Markdown's fences.
pub(super) fn is_fence(line: Cursor<'_>) -> bool {
    let language = line
        .rest()
        .strip_prefix("```")
        .or(line.rest().strip_prefix("~~~"));
    language.is_some_and(|name| {
        name.chars()
            .all(|next| next.is_ascii_alphabetic() || " `~".contains(next))
    })
}

pub(super) fn wrapper(cursor: &mut Cursor<'_>) -> bool {
    let close = match cursor.peek() {
        Some('[') if !is_tag(*cursor) => ']',
        Some('<') => '>',
        _ => return false,
    };
    cursor.attempt(|ahead| {
        ahead.advance();
        ahead.eat('/');
        let ends = |after: &Cursor| {
            after
                .peek()
                .is_some_and(|next| next == close || "= /:".contains(next))
        };
        WRAPPERS
            .iter()
            .any(|name| ahead.attempt(|ahead| ahead.eat_word(name) && ends(ahead)))
            && std::iter::from_fn(|| ahead.advance())
                .take(LONGEST_WRAPPER)
                .any(|next| next == close)
    })
}

/// Takes a round's number, as in `2.`, `2)`, `(2)`, `Runde 2:` or `2. Runde`.
pub(super) fn round(cursor: &mut Cursor<'_>) -> Option<u8> {
    let mut ahead = *cursor;
    let bracketed = ahead.eat('(') || ahead.eat('[');
    let named = ROUND_WORDS.iter().any(|word| ahead.eat_word(word));
    ahead.skip_space();
    let number = ahead.small_number().ok()?;
    let of_all = |ahead: &mut Cursor| {
        ahead.skip_space()
            && (ahead.eat_word("von ") || ahead.eat_word("of "))
            && ahead.small_number().is_ok()
    };
    let _total = named && ahead.attempt(of_all);
    (!bracketed || ahead.eat(')') || ahead.eat(']')).then_some(())?;
    ahead.eat('\\');
    let marked = (0..3)
        .take_while(|_| ahead.eat_if(|next| ".):…".contains(next)))
        .count()
        > 0
        || named;
    let spaced = ahead.skip_space();
    ROUND_WORDS[..2].iter().any(|word| ahead.eat_word(word));
    let mut next = ahead;
    skip_filler(&mut next);
    // A date, a time or a score goes on with a digit.
    let runs_on = !spaced && next.peek().is_some_and(|next| next.is_ascii_digit());
    let stands_alone = marked && !bracketed && !runs_on && number <= 2 * Settings::ROUNDS.end();
    (stands_alone || step(&mut next).is_some())
        .then(|| *cursor = ahead)
        .map(|()| number)
}

/// Takes `1-0`, `0-1` or a draw's `½-½`.
pub(super) fn result(cursor: &mut Cursor<'_>) -> Option<Outcome> {
    const HALF: &[&str] = &["½", "1/2", "0.5", "0,5"];
    let [left, right] = Side::ALL.map(Outcome::Win);
    let forms = [
        (Outcome::Draw, HALF, HALF),
        (left, &["1"], &["0"]),
        (right, &["0"], &["1"]),
    ];
    forms.into_iter().find_map(|(outcome, first, second)| {
        cursor
            .attempt(|ahead| one_of(ahead, first) && ahead.eat_spaced('-') && one_of(ahead, second))
            .then_some(outcome)
    })
}

/// Takes marks such as `!?`, or a smiley.
pub(super) fn mark(cursor: &mut Cursor<'_>) -> bool {
    let is_mark =
        |next| "!?‼⁉⁈⁇^".contains(next) || matches!(next, '\u{2600}'..='\u{27bf}' | '\u{1f000}'..);
    let sign = |ahead: &mut Cursor| step(&mut { *ahead }).is_none() && ahead.eat_if(is_mark);
    (0..LONGEST_WRAPPER)
        .take_while(|_| cursor.peek().is_some_and(is_mark) && sign(cursor))
        .count()
        > 0
        || one_of(cursor, &["xd"])
        || cursor.attempt(|ahead| {
            let has_eyes = ahead.eat_if(|next| ":;".contains(next));
            ahead.eat('-');
            has_eyes && one_of(ahead, &[")))", "))", ")", "(", "d", "p"])
        })
}

pub(super) fn side(cursor: &mut Cursor<'_>) -> bool {
    one_of(cursor, &["links", "rechts", "left", "right"])
}

/// Takes a word, a number such as a date, a web address or a sign, and gives its first character.
pub(super) fn word(cursor: &mut Cursor<'_>) -> char {
    let first = cursor.advance().unwrap_or_default();
    let goes_on =
        |next: char| next.is_alphanumeric() || first.is_ascii_digit() && ".:".contains(next);
    while first.is_alphanumeric() && cursor.eat_if(goes_on) {}
    let is_address = cursor.eat_word("://");
    while is_address && cursor.eat_if(|next| !next.is_whitespace() && next != '[') {}
    first
}

/// Reads up to and past the round bracket that brings `depth` to 0, and says whether that came
/// before the line's end.
pub(super) fn variation(cursor: &mut Cursor<'_>, text: &mut String, depth: &mut i32) -> bool {
    while let (start, Some(next)) = (*cursor, cursor.peek()) {
        if !mark(cursor) {
            cursor.advance();
            *depth += i32::from(next == '(') - i32::from(next == ')');
        }
        if *depth == 0 {
            return true;
        }
        *text += start.up_to(*cursor);
    }
    false
}
