//! The tables of the challenges in a thread. Every entry is replayed.

use std::collections::BTreeMap;

use feldzug_engine::Challenge;
use feldzug_rules::{Record, RecordFault};
use serde::{Deserialize, Serialize};

use crate::base::protocol::Refusal;
use crate::model::challenge;
use crate::model::link;
use crate::model::lots::Lots;
use crate::views::ChallengeView;

/// So many links that cannot be used are named.
const SHOWN_UNUSABLE: usize = 20;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Thread {
    pub text: String,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tables {
    /// In the order of their first links.
    pub tables: Vec<Table>,
    pub unusable: Vec<Unusable>,
}

/// A link that is cut, changed or newer.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Unusable {
    pub line: usize,
    pub newer: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Table {
    pub challenge: ChallengeView,
    /// The best first, and one for each name.
    pub entries: Vec<Entry>,
    pub refused: Vec<Refused>,
    /// Of all links that the table rests on, in their order.
    pub codes: Vec<String>,
}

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
    pub code: String,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RefusedEntry"))]
pub struct Refused {
    pub name: Option<String>,
    pub cause: Cause,
    /// Of a wrong reply.
    pub round: Option<u8>,
}

#[derive(Debug, Clone, Copy, Serialize, derive_more::Display)]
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
            let (margin, helped) = (
                challenge::margin(challenge, game),
                Lots::in_record(record)?.helped,
            );
            return Some(Ok(Entry {
                rank: 0,
                name,
                margin,
                helped,
                repeats: None,
                code: record.link_code(),
            }));
        }
    };
    Some(Err(Refused { name, cause, round }))
}

/// Remembers a number for each thing that has come.
#[derive(Default)]
struct Places(BTreeMap<String, usize>);

impl Places {
    /// The number of the thing that `parts` name, which is `new` if it has not come before; and
    /// whether it has not.
    fn of(&mut self, parts: &[&str], new: usize) -> (usize, bool) {
        let known = self.0.len();
        (
            *self.0.entry(parts.join("\n")).or_insert(new),
            self.0.len() > known,
        )
    }
}

impl Thread {
    pub fn tables(&self) -> Result<Tables, Refusal> {
        let (mut all, mut places, mut players) =
            (Tables::default(), Places::default(), Vec::<String>::new());
        for record in Record::links(&self.text) {
            let record = match record {
                Ok(record) => record,
                Err(error) => {
                    let unusable = Unusable {
                        line: error.line(),
                        newer: *error.fault() == RecordFault::NewerLink,
                    };
                    all.unusable
                        .extend((all.unusable.len() < SHOWN_UNUSABLE).then_some(unusable));
                    continue;
                }
            };
            let Some(challenge) = challenge::in_record(&record) else {
                continue;
            };
            let (key, code) = (challenge::code(&challenge), record.link_code());
            let (index, is_new) = places.of(&["table", &key], all.tables.len());
            let (entries, refused, codes) = Default::default();
            all.tables.extend(is_new.then(|| Table {
                challenge: challenge.into(),
                entries,
                refused,
                codes,
            }));
            let table = &mut all.tables[index];
            let Some(judged) = places
                .of(&["link", &code], 0)
                .1
                .then(|| judge(&challenge, &record))
                .flatten()
            else {
                continue;
            };
            table.codes.push(code);
            match judged {
                Ok(mut entry) => {
                    let course = Record::new(record.game().clone()).link_code();
                    let (first, _) = places.of(&["turns", &key, &course], players.len());
                    players.push(entry.name.clone());
                    entry.repeats = Some(players[first].clone()).filter(|name| *name != entry.name);
                    match places.of(&["name", &key, &entry.name], table.entries.len()) {
                        (_, true) => table.entries.push(entry),
                        (place, _) if entry.margin > table.entries[place].margin => {
                            table.entries[place] = entry
                        }
                        _ => {}
                    }
                }
                Err(refused) => {
                    let words = format!("{} {}", refused.cause, refused.round.unwrap_or(0));
                    let (_, is_new) = places.of(
                        &[
                            "refusal",
                            &key,
                            &words,
                            refused.name.as_deref().unwrap_or_default(),
                        ],
                        0,
                    );
                    table.refused.extend(is_new.then_some(refused));
                }
            }
        }
        all.tables
            .iter_mut()
            .for_each(|table| rank(&mut table.entries));
        Ok(all)
    }
}

/// Equal margins share a rank.
fn rank(entries: &mut [Entry]) {
    entries.sort_by_cached_key(|entry| -i64::from(entry.margin));
    let mut better = 0;
    for equals in entries.chunk_by_mut(|one, other| one.margin == other.margin) {
        equals.iter_mut().for_each(|entry| entry.rank = better + 1);
        better += equals.len();
    }
}
