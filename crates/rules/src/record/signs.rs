//! What stands around the turns in a line: wrappers, separators, round numbers and result markers.

use super::steps::{is_step_like, lead_in};
use super::tags::{in_name, is_known};
use super::words::tell_resignation;
use crate::notation::Cursor;
use crate::{Outcome, Settings, Side};

/// Bullets, separators and Markdown's emphasis.
const FILLER: &str = "`*_|•·‣◦▪●;/+&~#-\\,.:…>→";
/// As `[quote=Anna]` in a forum, or `<br>` in a web page.
const WRAPPERS: [&str; 22] = [
    "quote", "zitat", "code", "spoiler", "pre", "noparse", "tt", "font", "size", "color", "list", "url", "center",
    "indent", "br", "p", "div", "b", "i", "u", "li", "*",
];
const LONGEST_WRAPPER: usize = 200;
const ROUND_WORDS: [&str; 6] = ["runde", "round", "zug", "turn", "move", "r"];

pub(super) fn skip_filler(cursor: &mut Cursor<'_>) {
    while cursor.skip_space()
        || wrapper(cursor)
        || !is_struck(*cursor) && cursor.eat_if(|next| FILLER.contains(next) || Cursor::is_quote(next))
    {}
}

/// Takes what is struck out in Markdown, as in `~~W@f1~~`.
pub(super) fn struck(cursor: &mut Cursor<'_>) -> bool {
    cursor.attempt(|ahead| {
        ahead.eat_word("~~")
            && ahead.eat_if(char::is_alphanumeric)
            && (0..LONGEST_WRAPPER).any(|_| ahead.advance().is_some() && ahead.eat_word("~~"))
    })
}

fn is_struck(mut cursor: Cursor<'_>) -> bool {
    struck(&mut cursor)
}

/// Whether the line holds nothing but wrappers, or is one of Markdown's fences.
pub(super) fn is_wrapping(mut line: Cursor<'_>) -> bool {
    let fence = line.rest().trim_end().strip_prefix("```").or(line.rest().trim_end().strip_prefix("~~~"));
    let wrappers = std::iter::from_fn(|| wrapper(&mut line).then(|| line.skip_space())).count();
    fence.is_some_and(|language| language.chars().all(|next| next.is_ascii_alphabetic() || " `~".contains(next)))
        || wrappers > 0 && line.peek().is_none()
}

fn wrapper(cursor: &mut Cursor<'_>) -> bool {
    let close = match cursor.peek() {
        Some('[') if !is_tag(*cursor) => ']',
        Some('<') => '>',
        _ => return false,
    };
    cursor.attempt(|ahead| {
        ahead.advance();
        ahead.eat('/');
        let ends = |after: &Cursor| after.peek().is_some_and(|next| next == close || "= /:".contains(next));
        WRAPPERS.iter().any(|name| ahead.attempt(|ahead| ahead.eat_word(name) && ends(ahead)))
            && std::iter::from_fn(|| ahead.advance()).take(LONGEST_WRAPPER).any(|next| next == close)
    })
}

/// Whether a tag begins here, be it mistyped. Other text in square brackets is prose.
pub(super) fn is_tag(mut cursor: Cursor<'_>) -> bool {
    if !cursor.eat('[') {
        return false;
    }
    cursor.skip_space();
    let start = cursor;
    while cursor.eat_if(in_name) {}
    let name = start.up_to(cursor);
    cursor.skip_space();
    cursor.peek().is_some_and(Cursor::is_quote) || is_known(name)
}

/// Whether the line ends here, or goes on with a comment, a variation or a tag.
pub(super) fn no_words_follow(cursor: Cursor<'_>) -> bool {
    matches!(cursor.peek(), None | Some('{' | '(' | '['))
}

/// Takes a round's number, as in `2.`, `2)`, `(2)`, `Runde 2:` or `2. Runde`, unless it begins a sentence.
pub(super) fn round(cursor: &mut Cursor<'_>) -> Option<u8> {
    let mut ahead = *cursor;
    let bracketed = ahead.eat('(') || ahead.eat('[');
    let named = ROUND_WORDS.iter().any(|word| ahead.eat_word(word));
    ahead.skip_space();
    let number = ahead.small_number().ok()?;
    let of_all = |ahead: &mut Cursor| {
        ahead.skip_space() && (ahead.eat_word("von ") || ahead.eat_word("of ")) && ahead.small_number().is_ok()
    };
    let _total = named && ahead.attempt(of_all);
    (!bracketed || ahead.eat(')') || ahead.eat(']')).then_some(())?;
    ahead.eat('\\');
    let marked = (0..3).take_while(|_| ahead.eat_if(|next| ".):…".contains(next))).count() > 0 || named;
    let spaced = ahead.skip_space();
    ROUND_WORDS[..2].iter().any(|word| ahead.eat_word(word));
    let mut next = ahead;
    skip_filler(&mut next);
    let stands_alone = marked && !bracketed && number <= 2 * Settings::ROUNDS.end();
    let is_round = match next.peek() {
        _ if no_words_follow(next) => stands_alone,
        Some('0'..='9') => stands_alone && spaced,
        _ => is_step_like(next) || stands_alone && lead_in(&mut next),
    };
    is_round.then(|| *cursor = ahead).map(|()| number)
}

/// Takes `1-0`, `0-1` or a draw's `½-½`, if no sentence follows but one that tells of a resignation.
pub(super) fn result(cursor: &mut Cursor<'_>) -> Option<Outcome> {
    let half = |ahead: &mut Cursor| ["½", "1/2", "0.5", "0,5"].iter().any(|half| ahead.eat_word(half));
    let mut ahead = *cursor;
    let outcome = if ahead.attempt(|ahead| half(ahead) && ahead.eat_spaced('-') && half(ahead)) {
        Outcome::Draw
    } else {
        let wins = |(_, [own, other]): &(Side, [char; 2])| {
            ahead.attempt(|ahead| ahead.eat(*own) && ahead.eat_spaced('-') && ahead.eat(*other))
        };
        Outcome::Win(Side::ALL.into_iter().zip([['1', '0'], ['0', '1']]).find(wins)?.0)
    };
    let mut next = ahead;
    skip_filler(&mut next);
    let stands_alone = no_words_follow(next) || tell_resignation(next);
    stands_alone.then(|| *cursor = ahead).map(|()| outcome)
}

/// Takes `!`, `?!` and their like.
pub(super) fn marks(cursor: &mut Cursor<'_>) -> bool {
    std::iter::from_fn(|| cursor.eat_if(|next| "!?‼⁉⁈⁇".contains(next)).then_some(())).count() > 0
}
