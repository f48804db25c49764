//! Writes a backup, a part at a time.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::format::{self, Course, Item, SavedGame};
use super::secrets;
use crate::base::day::Zone;
use crate::base::protocol::Refusal;
use crate::features::library::files::{self, FilePart};
use crate::host::{
    Context, FactSelection, Flow, Games, Known, LoadedGame, Selection, Selects, SelectsFacts,
    StoredDetails, Unreadable,
};
use crate::model::game::{Seed, Setup, StoredGame};
use crate::model::records;

/// Of something unreadable that is larger, only the id is kept, so that every line can be restored.
const LARGEST_REMAINS: usize = 4 << 20;
const FACTS_PER_LINE: usize = 200;

/// Some games and results, for a file that has so many `items`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Backup {
    ids: Vec<String>,
    items: u32,
    zone: Zone,
}

impl Selects for Backup {
    fn selection(&self) -> Result<Selection, Refusal> {
        files::part_of(&self.ids)
    }
}

/// The part that follows so many `items`. The first one begins with the file's head.
fn begin_part(items: u32) -> Result<FilePart, Refusal> {
    let mut part = FilePart::after(items);
    if items == 0 {
        part.text = format::head()?;
        part.items = 1;
    }
    Ok(part)
}

fn write(part: &mut FilePart, item: Item) -> Result<(), Refusal> {
    part.text += &item.line(part.items)?;
    part.items += 1;
    Ok(())
}

fn write_unreadable(part: &mut FilePart, mut unreadable: Unreadable) -> Result<(), Refusal> {
    part.unreadable += 1;
    secrets::clear(&mut unreadable.remains);
    // As text the remains cannot be nested too deeply for the parser.
    let text = unreadable.remains.to_string();
    unreadable.remains = json!((text.len() <= LARGEST_REMAINS).then_some(text));
    write(part, Item::Unreadable(unreadable))
}

/// A restore refuses a whole file for one unsound item. So such an item is written as unreadable,
/// with these `remains`.
fn write_checked(
    part: &mut FilePart,
    item: Item,
    id: &str,
    remains: impl FnOnce() -> Value,
) -> Result<(), Refusal> {
    if item.is_sound() {
        return write(part, item);
    }
    let id = id.to_owned();
    write_unreadable(
        part,
        Unreadable {
            id,
            remains: remains(),
        },
    )
}

impl Backup {
    pub(crate) fn part(&self, Games(mut library): Games, _: &mut Context) -> Flow<FilePart> {
        let mut part = begin_part(self.items)?;
        part.fill(&mut library, &self.ids, |part, game| match game {
            Ok((loaded, details)) => self.write_game(part, &loaded, details),
            Err(unreadable) => write_unreadable(part, unreadable),
        })?;
        for result in library.deleted {
            match result {
                Ok(finished) => {
                    let item = Item::Result(finished.clone().keyed());
                    write_checked(&mut part, item, &finished.id, || json!(finished))?;
                }
                Err(unreadable) => write_unreadable(&mut part, unreadable)?,
            }
        }
        Ok(part)
    }

    fn write_game(
        &self,
        part: &mut FilePart,
        loaded: &LoadedGame,
        details: StoredDetails,
    ) -> Result<(), Refusal> {
        let setup = *loaded.game.setup();
        let course = match &details.record {
            Some(record) => Course::Record(record.clone()),
            None if setup.invited.is_some() => {
                let began = self.zone.day(details.created_at);
                let record = records::record(&loaded.game, loaded.seats, Some(began));
                Course::Record(record.to_string())
            }
            None => Course::Played(StoredGame {
                setup: Setup {
                    seed: Seed::default(),
                    ..setup
                },
                events: secrets::shown(&loaded.game, &details.events),
            }),
        };
        let saved = SavedGame {
            identity: details.identity,
            created_at: details.created_at,
            updated_at: details.updated_at,
            course,
            verdicts: details.verdicts.clone(),
        };
        let game = StoredGame {
            setup,
            events: details.events,
        };
        let remains =
            || json!({ "game": game, "record": details.record, "verdicts": details.verdicts });
        write_checked(part, Item::Game(Box::new(saved)), &loaded.id, remains)
    }
}

/// The last part of a file that has so many `items`: the player's facts, and what the browser keeps.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BackupEnd {
    items: u32,
    #[cfg_attr(test, ts(type = "Record<string, unknown>"))]
    browser: BTreeMap<String, Value>,
}

impl SelectsFacts for BackupEnd {
    fn facts(&self) -> Result<Option<FactSelection>, Refusal> {
        Ok(Some(FactSelection::All))
    }
}

impl BackupEnd {
    pub(crate) fn part(&self, Known(facts): Known, _: &mut Context) -> Flow<FilePart> {
        let mut part = begin_part(self.items)?;
        for some in Vec::from_iter(facts.iter().cloned()).chunks(FACTS_PER_LINE) {
            write(&mut part, Item::Facts(some.to_vec()))?;
        }
        for text in facts.unreadable {
            let unreadable = Unreadable {
                id: "fact".to_owned(),
                remains: text.into(),
            };
            write_unreadable(&mut part, unreadable)?;
        }
        write(&mut part, Item::Browser(self.browser.clone()))?;
        Ok(part)
    }
}
