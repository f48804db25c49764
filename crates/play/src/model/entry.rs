//! An entry of a challenge: somebody's whole attempt, in a link.

use feldzug_engine::Challenge;
use feldzug_rules::Record;
use serde::Serialize;
use unicode_normalization::char::decompose_canonical;

use crate::model::lots::Lots;
use crate::model::{challenge, link};

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entry {
    /// In its table; 0 outside one.
    pub rank: usize,
    pub name: String,
    pub margin: i32,
    pub helped: bool,
    /// The name of an earlier entry with the same turns.
    pub repeats: Option<String>,
    /// Whether no thread has brought it.
    pub loose: bool,
    pub code: String,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RefusedEntry"))]
pub struct Refused {
    pub name: Option<String>,
    pub cause: Cause,
    /// Of a wrong reply.
    pub round: Option<u8>,
    pub code: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, derive_more::Display)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "EntryFault"))]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    #[display("the opponent would have played otherwise")]
    WrongReply,
    #[display("the game was resigned")]
    Resigned,
    #[display("the game is not finished")]
    Unfinished,
    #[display("the entry has no name")]
    Nameless,
}

/// What a record of the challenge is. None if it has no turn of the person, and so is the challenge
/// itself.
pub(crate) fn judge(challenge: &Challenge, record: &Record) -> Option<Result<Entry, Refused>> {
    let game = record.game();
    game.turns()
        .iter()
        .find(|turn| turn.side() != challenge.classic)?;
    let name = link::name(record, !challenge.classic)
        .get()
        .map(str::to_owned);
    let round = challenge::wrong_reply(challenge, game);
    let cause = match name.clone() {
        _ if round.is_some() => Cause::WrongReply,
        _ if record.resigned().is_some() => Cause::Resigned,
        _ if game.position().to_play().is_some() => Cause::Unfinished,
        None => Cause::Nameless,
        Some(name) => {
            let margin = challenge::margin(challenge, game);
            let helped = Lots::in_record(record)?.helped;
            return Some(Ok(Entry {
                rank: 0,
                name,
                margin,
                helped,
                repeats: None,
                loose: false,
                code: record.link_code(),
            }));
        }
    };
    Some(Err(Refused {
        name,
        cause,
        round,
        code: record.link_code(),
    }))
}

/// The line of a table in which a link is shown. Links with equal rows share one line.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Row {
    /// Without what a reader would not take for a difference: case, spacing, and the way in which
    /// an accent is encoded.
    name: String,
    /// The cause and the round of a refusal.
    fault: Option<(Cause, Option<u8>)>,
}

impl Row {
    pub(crate) fn of(judged: &Result<Entry, Refused>) -> Self {
        let (name, fault) = match judged {
            Ok(entry) => (entry.name.as_str(), None),
            Err(refused) => (
                refused.name.as_deref().unwrap_or_default(),
                Some((refused.cause, refused.round)),
            ),
        };
        let words = Vec::from_iter(name.split_whitespace()).join(" ");
        // `nfd` would add the tables of compatibility forms to the static site.
        let mut name = String::new();
        for letter in words.to_lowercase().chars() {
            decompose_canonical(letter, |part| name.push(part));
        }
        Self { name, fault }
    }
}
