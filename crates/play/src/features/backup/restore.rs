//! Checks a backup, and adds what a player lacks of it. Both go a part at a time.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::format::{Item, Line};
use super::merge::{Merged, Merger};
use crate::base::catalogue::LARGEST_PART;
use crate::base::protocol::{BadBackup, Refusal};
use crate::host::{Context, FactSelection, Flow, Games, Noting, Selection, Selects, SelectsFacts};
use crate::model::facts::{Fact, Facts, old_keys};
use crate::model::same_game;

/// Some lines of a backup.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "BackupPart"))]
pub(crate) struct Part {
    lines: Vec<String>,
    /// How many lines stand above them.
    above: u32,
    /// How many of those have a number: the head and the items.
    items: u32,
    /// For each of the part's imports that also stands above it, how often it does. Imports are known
    /// by the fingerprints that an inspection gives.
    #[cfg_attr(test, ts(optional, type = "Record<string, number>"))]
    repeated: Option<BTreeMap<String, usize>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Inspected {
    /// How many items the file has up to the end of this part, with its head.
    items: usize,
    /// The fingerprints of the part's imported games.
    imports: Vec<String>,
    /// If the part's last item ends the file: what the browser kept.
    #[cfg_attr(test, ts(type = "Record<string, unknown> | null"))]
    browser: Option<BTreeMap<String, Value>>,
}

/// What a part has added.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Restored {
    games: usize,
    /// The games that were here, and go further now.
    continued: usize,
    /// Other games that were here, and have a longer review now.
    reviews: usize,
    /// The results of deleted games.
    results: usize,
    facts: usize,
    /// What the file holds only as bytes.
    unreadable: usize,
}

/// An item, with its place in the file.
struct ReadItem {
    /// From 1.
    line: usize,
    bytes: usize,
    item: Item,
}

impl Selects for Part {
    fn selection(&self) -> Result<Selection, Refusal> {
        let mut keys = BTreeSet::new();
        let mut post = false;
        for read in self.read()?.items {
            match read.item {
                Item::Game(saved) => {
                    keys.extend(saved.keys());
                    post |= saved.is_by_post();
                }
                Item::Result(finished) => {
                    keys.extend([finished.key(), finished.identity().to_owned()]);
                }
                Item::Facts(_) | Item::Unreadable(_) | Item::Browser(_) => {}
            }
        }
        Ok(Selection::Keys { keys, post })
    }
}

impl SelectsFacts for Part {
    fn facts(&self) -> Result<Option<FactSelection>, Refusal> {
        let has_facts = |read: &ReadItem| matches!(read.item, Item::Facts(_) | Item::Browser(_));
        Ok(self
            .read()?
            .items
            .iter()
            .any(has_facts)
            .then_some(FactSelection::All))
    }
}

struct ReadPart {
    items: Vec<ReadItem>,
    /// The number that the file's next item must have.
    next_number: usize,
}

impl Part {
    fn read(&self) -> Result<ReadPart, Refusal> {
        if self.lines.len() > LARGEST_PART {
            return Err(Refusal::TooManyGames(LARGEST_PART));
        }
        let mut next_number = self.items as usize;
        let mut items = Vec::new();
        for (index, text) in self.lines.iter().enumerate() {
            let line = (self.above as usize).saturating_add(index + 1);
            match Line::read(text, next_number).map_err(|fault| Refusal::BadBackup(fault, line))? {
                Line::Skipped => continue,
                Line::Head => {}
                Line::Item(item) => items.push(ReadItem {
                    line,
                    bytes: text.len(),
                    item,
                }),
            }
            next_number = next_number.saturating_add(1);
        }
        Ok(ReadPart { items, next_number })
    }

    pub(crate) fn inspect(&self) -> Result<Inspected, Refusal> {
        let mut part = self.read()?;
        if let Some(unsound) = part.items.iter().find(|read| !read.item.is_sound()) {
            return Err(Refusal::BadBackup(BadBackup::Impossible, unsound.line));
        }
        let imports = part.items.iter().filter_map(|read| match &read.item {
            Item::Game(saved) => saved.record().map(same_game::fingerprint),
            _ => None,
        });
        let imports = imports.collect();
        let browser = match part.items.pop().map(|read| read.item) {
            Some(Item::Browser(keys)) => Some(keys),
            _ => None,
        };
        Ok(Inspected {
            items: part.next_number,
            imports,
            browser,
        })
    }

    /// It checks every item again, since a caller need not have inspected the part.
    pub(crate) fn restore(
        &self,
        (Games(library), mut facts): (Games, Noting),
        context: &mut Context,
    ) -> Flow<Restored> {
        let repeated = self.repeated.clone().unwrap_or_default();
        let mut merger = Merger::new(library, repeated, context.seed());
        let mut added = Restored::default();
        for ReadItem { line, bytes, item } in self.read()?.items {
            let impossible = Refusal::BadBackup(BadBackup::Impossible, line);
            let merged = match item {
                Item::Game(saved) => {
                    let (game, end) = saved.replay().ok_or(impossible)?;
                    merger.add_game(*saved, game, end, context)?
                }
                _ if !item.is_sound() => return Err(impossible.into()),
                Item::Result(finished) => merger.add_result(finished, context),
                Item::Facts(saved) => {
                    added.facts += facts.note(saved, context)?;
                    continue;
                }
                Item::Browser(keys) => {
                    added.facts += facts.note(facts_in_old_keys(keys), context)?;
                    continue;
                }
                Item::Unreadable(_) => {
                    added.unreadable += 1;
                    continue;
                }
            };
            match merged {
                Merged::Known => continue,
                Merged::Game => added.games += 1,
                Merged::Continued => added.continued += 1,
                Merged::Review => added.reviews += 1,
                Merged::Result => added.results += 1,
            }
            context.changes.bytes += bytes;
        }
        Ok(added)
    }
}

/// The progress in a backup of version 1. It depends on the file alone, so that the order of
/// several restores makes no difference.
fn facts_in_old_keys(mut keys: BTreeMap<String, Value>) -> Vec<Fact> {
    let mut facts = Vec::new();
    for key in old_keys::ALL {
        if let Some(Value::Object(fields)) = keys.remove(key) {
            facts.extend(old_keys::convert(
                key,
                &Vec::from_iter(fields),
                &Facts::default(),
            ));
        }
    }
    facts
}
