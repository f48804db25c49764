//! The links and addresses in a pasted text.

use feldzug_rules::{Choices, Record, Side};

use crate::base::catalogue::MOST_GAMES_IN_IMPORT;
use crate::model::link::{self, PUZZLE_TAG};
use crate::model::postmark::Postmark;
use crate::model::{challenge, variant};

/// So many links are offered at a time.
const SHOWN_LINKS: usize = 50;
/// The screens whose addresses work in any Feldzug.
const SCREENS: [&str; 8] = [
    "designer",
    "trial",
    "fair",
    "g",
    "challenge",
    "analysis",
    "puzzles",
    "workshop",
];

#[derive(Default)]
pub(super) struct Links {
    /// The games of those links that no other link continues.
    pub(super) latest: Vec<Record>,
    pub(super) has_broken_one: bool,
}

impl Links {
    /// The links of a text whose games are all in links. Any other text gives none.
    pub(super) fn of(text: &str, choices: &Choices) -> Self {
        let mut links = Self::default();
        for (count, reading) in Record::readings(text, choices).enumerate() {
            if !reading.is_link || count == MOST_GAMES_IN_IMPORT {
                return Self::default();
            }
            match reading.fault {
                Some(_) => links.has_broken_one = true,
                None => links.add(reading.record),
            }
        }
        links
    }

    fn add(&mut self, record: Record) {
        if self.latest.iter().any(|other| continues(other, &record)) {
            return;
        }
        self.latest.retain(|other| !continues(&record, other));
        if self.latest.len() < SHOWN_LINKS {
            self.latest.push(record);
        }
    }
}

/// Whether both are of one game between the same people, and `later` has all that `earlier` has.
fn continues(later: &Record, earlier: &Record) -> bool {
    let keeps_name = |side| match link::name(earlier, side).get() {
        Some(name) => link::name(later, side).get() == Some(name),
        None => true,
    };
    let keeps_resignation = earlier.resigned().is_none() || later.resigned() == earlier.resigned();
    let keeps_decision = earlier.decision().is_none() || later.decision() == earlier.decision();
    have_the_same_terms(later, earlier)
        && Side::ALL.into_iter().all(keeps_name)
        && later.game().turns().starts_with(earlier.game().turns())
        && keeps_resignation
        && keeps_decision
}

fn have_the_same_terms(one: &Record, other: &Record) -> bool {
    let post_key = |record| Postmark::of(record).map(|mark| mark.key);
    one.game().start() == other.game().start()
        && post_key(one) == post_key(other)
        && one.challenge() == other.challenge()
        && one.tag(PUZZLE_TAG) == other.tag(PUZZLE_TAG)
        && one.tag(variant::TAG) == other.tag(variant::TAG)
}

/// Whether the text has several links of challenges.
pub(super) fn is_thread(text: &str) -> bool {
    let records = Record::links(text).flatten();
    let mut challenges = records.filter_map(|record| challenge::in_record(&record));
    challenges.nth(1).is_some()
}

/// The address that opens `record`.
pub(super) fn address_of(record: &Record) -> String {
    format!("#/g/{}", link::code(record))
}

/// The first address of one of our screens, whichever Feldzug it was made for.
pub(super) fn address_in(text: &str) -> Option<String> {
    let text = text
        .replace("%23", "#")
        .replace("%2F", "/")
        .replace("%2f", "/");
    for rest in text.split("#/").skip(1) {
        let route = up_to(rest, |sign| sign.is_whitespace() || "[]<>".contains(sign));
        let screen = up_to(route, |sign| !sign.is_alphanumeric());
        if SCREENS.contains(&screen) {
            return Some(format!("#/{route}"));
        }
    }
    None
}

/// The part of `text` before the first character that `ends` it.
fn up_to(text: &str, ends: impl Fn(char) -> bool) -> &str {
    text.split(ends).next().unwrap_or_default()
}
