//! Settings as people word them: alone in a line, as in `3 Runden · 5 Reihen · Abwechselnd`, or
//! mentioned in a sentence.

use super::partial::PartialSettings;
use super::tags::{ORDERS, known};
use crate::notation::Cursor;
use crate::{Fault, Order};

/// What stands between two items of a list.
const SEPARATORS: [char; 6] = [',', ';', '|', '·', '•', '/'];
/// Space, and Markdown's emphasis.
const PADDING: [char; 4] = [' ', '*', '_', '`'];
/// The page's label for the order. All its other labels are the names of tags.
const ORDER_LABEL: &str = "order of play";

#[derive(Clone, Copy, PartialEq)]
enum Counted {
    Rows,
    Rounds,
}

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Number(u8),
    /// Such as `Runden`.
    Plural(Counted),
    /// Such as `Runde`.
    Singular(Counted),
    /// Such as `Zugreihenfolge`.
    OrderLabel,
    Order(Order),
    Other,
}

struct Word {
    /// The signs and the space between it and the word before.
    gap: String,
    text: String,
    meaning: Meaning,
}

/// The words of a line.
pub(super) struct Wording {
    words: Vec<Word>,
}

/// Finds a number and what it counts, in a word and the next.
type Pairing = fn(&Word, &Word) -> Option<PartialSettings>;

impl Wording {
    pub(super) fn of(line: &str) -> Wording {
        let plain = plain(line);
        let mut rest = plain.as_str();
        let mut words = Vec::new();
        while let Some(start) = rest.find(char::is_alphanumeric) {
            let (gap, from_word) = rest.split_at(start);
            let (meaning, length) = first_word(from_word);
            words.push(Word {
                gap: gap.to_owned(),
                text: from_word[..length].to_owned(),
                meaning,
            });
            rest = &from_word[length..];
        }
        Wording { words }
    }

    /// Each setting, if the line holds nothing else. Its numbers all stand before their words, or
    /// all after them.
    pub(super) fn only_settings(&self) -> Option<Vec<PartialSettings>> {
        self.all_paired(number_first)
            .or_else(|| self.all_paired(number_last))
    }

    fn all_paired(&self, pair: Pairing) -> Option<Vec<PartialSettings>> {
        let mut settings = Vec::new();
        let mut has_label = false;
        let mut words = self.words.iter();
        while let Some(word) = words.next() {
            match word.meaning {
                Meaning::OrderLabel => has_label = true,
                Meaning::Order(order) => settings.push(ordered(order)),
                _ => settings.push(pair(word, words.next()?)?),
            }
        }
        let has_order = settings.iter().any(|it| it.order.is_some());
        let lacks_order = has_label && !has_order;
        (!settings.is_empty() && !lacks_order).then_some(settings)
    }

    /// Each number that stands directly before the word for rounds or rows, and the rest of the
    /// line.
    pub(super) fn counts(&self) -> (Vec<PartialSettings>, String) {
        let mut counts = Vec::new();
        let mut rest = String::new();
        let mut at = 0;
        while at < self.words.len() {
            let words = &self.words[at..];
            if let Some(count) = leading_count(words) {
                counts.push(count);
                rest.push(';');
                at += 2;
                continue;
            }
            // In `Reihen 5 Runden 3`, the 5 is taken, and counts no rounds.
            let is_pair =
                matches!(words, [word, number, ..] if number_last(word, number).is_some());
            let taken = if is_pair { 2 } else { 1 };
            for word in &words[..taken] {
                rest.extend([word.gap.as_str(), word.text.as_str()]);
            }
            at += taken;
        }
        (counts, rest)
    }

    /// The first order whose name is an item of a list, as in `Gegen Tom, verdeckt, 3 Runden`.
    pub(super) fn listed_order(&self) -> Option<PartialSettings> {
        let begins_item = |at: usize| match self.words.get(at) {
            Some(word) => at == 0 || word.gap.contains(SEPARATORS),
            None => true,
        };
        let mut words = self.words.iter().enumerate();
        words.find_map(|(at, word)| match word.meaning {
            Meaning::Order(order) if begins_item(at) && begins_item(at + 1) => Some(ordered(order)),
            _ => None,
        })
    }
}

/// The count that `words` begin with, unless its word has a number of its own, as in
/// `Partie 2 Runden: 3`.
fn leading_count(words: &[Word]) -> Option<PartialSettings> {
    let [number, word, rest @ ..] = words else {
        return None;
    };
    let has_own_number = match rest {
        [] => false,
        [last] => number_last(word, last).is_some() && !last.gap.contains(SEPARATORS),
        [next, ..] => number_last(word, next).is_some() && next.gap.contains([':', '=']),
    };
    number_first(number, word).filter(|_| !has_own_number)
}

/// Such as `3 Runden`, `1 round` or `3-round`.
fn number_first(number: &Word, word: &Word) -> Option<PartialSettings> {
    let Meaning::Number(number) = number.meaning else {
        return None;
    };
    let is_compound = word.gap == "-";
    if !is_compound && !word.gap.trim_matches(PADDING).is_empty() {
        return None;
    }
    match word.meaning {
        Meaning::Plural(what) => Some(counted(what, number)),
        Meaning::Singular(what) if number == 1 || is_compound => Some(counted(what, number)),
        _ => None,
    }
}

/// Such as `Runden: 3`.
fn number_last(word: &Word, number: &Word) -> Option<PartialSettings> {
    let is_joined = !number.gap.contains([',', ';', '.']);
    match (word.meaning, number.meaning) {
        (Meaning::Plural(what), Meaning::Number(number)) if is_joined => {
            Some(counted(what, number))
        }
        _ => None,
    }
}

fn counted(what: Counted, number: u8) -> PartialSettings {
    PartialSettings {
        rows: (what == Counted::Rows).then_some(number),
        rounds: (what == Counted::Rounds).then_some(number),
        order: None,
    }
}

fn ordered(order: Order) -> PartialSettings {
    PartialSettings {
        order: Some(order),
        ..PartialSettings::NONE
    }
}

/// The line with plain dashes and digits, single spaces, and nothing invisible.
fn plain(line: &str) -> String {
    let mut cursor = Cursor::new(line);
    let visible = String::from_iter(std::iter::from_fn(|| cursor.take(Fault::End, Some).ok()));
    Vec::from_iter(visible.split_whitespace()).join(" ")
}

/// The meaning and the length in bytes of the word that `text` begins with. A name such as
/// `Links zuerst` is one word.
fn first_word(text: &str) -> (Meaning, usize) {
    if text.starts_with(|first: char| first.is_ascii_digit()) {
        return first_number(text);
    }
    for (order, names) in ORDERS {
        if let Some(name) = names.iter().find(|name| begins_with(text, name)) {
            return (Meaning::Order(order), name.len());
        }
    }
    if begins_with(text, ORDER_LABEL) {
        return (Meaning::OrderLabel, ORDER_LABEL.len());
    }
    let end = text.find(|next: char| !next.is_alphanumeric());
    let word = &text[..end.unwrap_or(text.len())];
    let meaning = match (known(word), word.to_ascii_lowercase().as_str()) {
        (Some("Rows"), _) => Meaning::Plural(Counted::Rows),
        (Some("Rounds"), _) => Meaning::Plural(Counted::Rounds),
        (Some("Order"), _) => Meaning::OrderLabel,
        (_, "row" | "reihe") => Meaning::Singular(Counted::Rows),
        (_, "round" | "runde") => Meaning::Singular(Counted::Rounds),
        _ => Meaning::Other,
    };
    (meaning, word.len())
}

/// A date, a score or a range is one word, and no number.
fn first_number(text: &str) -> (Meaning, usize) {
    let bytes = text.as_bytes();
    let mut length = 0;
    while let [b'0'..=b'9', ..] | [b'.' | b':' | b'/' | b'-', b'0'..=b'9', ..] = bytes[length..] {
        length += 1;
    }
    let number = Cursor::whole(&text[..length], Cursor::small_number);
    (number.map_or(Meaning::Other, Meaning::Number), length)
}

/// Whether the first words of `text` are `name`, in either letter case and with or without hyphens.
fn begins_with(text: &str, name: &str) -> bool {
    let Some((start, rest)) = text.split_at_checked(name.len()) else {
        return false;
    };
    let mut pairs = start.bytes().zip(name.bytes());
    pairs.all(|pair| pair.0.eq_ignore_ascii_case(&pair.1) || pair == (b'-', b' '))
        && !rest.starts_with(char::is_alphanumeric)
}
