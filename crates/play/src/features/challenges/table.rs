//! The tables of the challenges in a thread. Every entry is replayed.

use std::collections::{BTreeMap, BTreeSet};

use feldzug_engine::Challenge;
use feldzug_rules::{Record, RecordFault};
use serde::{Deserialize, Serialize};

use crate::base::protocol::Refusal;
use crate::model::challenge;
use crate::model::entry::{self, Entry, Refused, Row};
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

impl Thread {
    pub fn tables(&self) -> Result<Tables, Refusal> {
        let mut unusable = Vec::new();
        let mut builders: Vec<TableBuilder> = Vec::new();
        let mut index_by_code = BTreeMap::new();
        for link in Record::links(&self.text) {
            match link {
                Ok(record) => {
                    let Some(challenge) = challenge::in_record(&record) else {
                        continue;
                    };
                    let index = *index_by_code
                        .entry(challenge::code(&challenge))
                        .or_insert(builders.len());
                    if index == builders.len() {
                        builders.push(TableBuilder::new(challenge));
                    }
                    builders[index].add(&record, Source::Thread);
                }
                Err(error) if unusable.len() < SHOWN_UNUSABLE => unusable.push(Unusable {
                    line: error.line(),
                    newer: *error.fault() == RecordFault::NewerLink,
                }),
                Err(_) => {}
            }
        }
        let tables = builders.into_iter().map(TableBuilder::finish).collect();
        Ok(Tables { tables, unusable })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Thread,
    /// The link was added by itself, so nobody knows when it was posted.
    Loose,
}

/// Makes a table from a challenge's links, which come in the order of the thread.
pub(super) struct TableBuilder {
    challenge: Challenge,
    table: Table,
    seen_codes: BTreeSet<String>,
    /// For the turns of each game, the row and the name of the first who entered them.
    first_players: BTreeMap<String, (Row, String)>,
    /// For each row, the index of its entry.
    rows: BTreeMap<Row, usize>,
    seen_refusals: BTreeSet<Row>,
}

impl TableBuilder {
    pub(super) fn new(challenge: Challenge) -> Self {
        let table = Table {
            challenge: challenge.into(),
            entries: Vec::new(),
            refused: Vec::new(),
            codes: Vec::new(),
        };
        Self {
            challenge,
            table,
            seen_codes: BTreeSet::new(),
            first_players: BTreeMap::new(),
            rows: BTreeMap::new(),
            seen_refusals: BTreeSet::new(),
        }
    }

    pub(super) fn add(&mut self, record: &Record, source: Source) {
        let code = record.link_code();
        if !self.seen_codes.insert(code.clone()) {
            return;
        }
        let Some(judged) = entry::judge(&self.challenge, record) else {
            return;
        };
        self.table.codes.push(code);
        let row = Row::of(&judged);
        match judged {
            Ok(entry) => {
                let loose = source == Source::Loose;
                self.add_entry(Entry { loose, ..entry }, row, record);
            }
            Err(refused) => {
                if self.seen_refusals.insert(row) {
                    self.table.refused.push(refused);
                }
            }
        }
    }

    /// Each name keeps its best entry.
    fn add_entry(&mut self, mut entry: Entry, row: Row, record: &Record) {
        let turns = Record::new(record.game().clone()).link_code();
        match self.first_players.get(&turns) {
            Some((first, name)) if *first != row => entry.repeats = Some(name.clone()),
            None if !entry.loose => {
                self.first_players
                    .insert(turns, (row.clone(), entry.name.clone()));
            }
            _ => {}
        }
        let entries = &mut self.table.entries;
        let index = *self.rows.entry(row).or_insert(entries.len());
        match entries.get_mut(index) {
            None => entries.push(entry),
            Some(best) if entry.margin > best.margin => *best = entry,
            Some(_) => {}
        }
    }

    /// Ranks the entries. Equal margins share a rank.
    pub(super) fn finish(mut self) -> Table {
        let entries = &mut self.table.entries;
        entries.sort_by_key(|entry| -i64::from(entry.margin));
        let mut better = 0;
        for equals in entries.chunk_by_mut(|one, other| one.margin == other.margin) {
            for entry in equals.iter_mut() {
                entry.rank = better + 1;
            }
            better += equals.len();
        }
        self.table
    }
}
