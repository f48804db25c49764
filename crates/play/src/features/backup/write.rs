//! Writes a backup, a part at a time.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::format::{self, Course, Item, Kept};
use super::secrets;
use crate::base::day::Zone;
use crate::base::protocol::Refusal;
use crate::features::library;
use crate::features::library::FilePart;
use crate::host::{
    Context, Flow, Games, LoadedGame, Selection, Selects, StoredDetails, Unreadable,
};
use crate::model::game::{Seed, Setup, StoredGame};

/// Of something unreadable that is larger, only the id is kept, so that every line can be restored.
const LARGEST_REMAINS: usize = 4 << 20;

/// Some games and results, for a file that has so many `entries`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Backup {
    ids: Vec<String>,
    entries: u32,
    zone: Zone,
    /// What the browser keeps. It comes in a last part of its own.
    #[cfg_attr(test, ts(optional, type = "Record<string, unknown>"))]
    browser: Option<BTreeMap<String, Value>>,
}

impl Selects for Backup {
    fn selection(&self) -> Result<Selection, Refusal> {
        library::part_of(&self.ids)
    }
}

fn write(part: &mut FilePart, item: Result<Item, Unreadable>) -> Result<(), Refusal> {
    let item = item.unwrap_or_else(|Unreadable { id, mut remains }| {
        part.unreadable += 1;
        secrets::clear(&mut remains);
        // As text it cannot be nested too deeply to be read.
        let remains = Some(remains.to_string())
            .filter(|text| text.len() <= LARGEST_REMAINS)
            .into();
        Item::Unreadable(Unreadable { id, remains })
    });
    part.text += &item.line(part.entries)?;
    part.entries += 1;
    Ok(())
}

/// What a restore would refuse is set aside here, so that it costs no other game its place.
fn checked(item: Item, id: &str, remains: impl FnOnce() -> Value) -> Result<Item, Unreadable> {
    if item.is_sound() {
        Ok(item)
    } else {
        Err(Unreadable {
            id: id.to_owned(),
            remains: remains(),
        })
    }
}

impl Backup {
    pub(crate) fn part(&self, Games(mut library): Games, _: &mut Context) -> Flow<FilePart> {
        let text = if self.entries == 0 {
            format::head()?
        } else {
            String::new()
        };
        let part = FilePart {
            text,
            entries: self.entries.max(1) as usize,
            ..FilePart::default()
        };
        let mut part = part.fill(&mut library, &self.ids, |part, game| {
            write(
                part,
                game.and_then(|(loaded, details)| self.game(&loaded, details)),
            )
        })?;
        for result in library.deleted {
            write(
                &mut part,
                result
                    .and_then(|it| checked(Item::Result(it.clone().keyed()), &it.id, || json!(it))),
            )?;
        }
        self.browser.clone().map_or(Ok(()), |browser| {
            write(&mut part, Ok(Item::Browser(browser)))
        })?;
        Ok(part)
    }

    fn game(&self, loaded: &LoadedGame, details: StoredDetails) -> Result<Item, Unreadable> {
        let setup = *loaded.game.setup();
        let course = match &details.record {
            Some(record) => Course::Record(record.clone()),
            None if setup.invited.is_some() => {
                let began = self.zone.day(details.created_at);
                Course::Record(
                    crate::model::records::record(&loaded.game, loaded.seats, Some(began))
                        .to_string(),
                )
            }
            None => Course::Played(StoredGame {
                setup: Setup {
                    seed: Seed::default(),
                    ..setup
                },
                events: secrets::shown(&loaded.game, &details.events),
            }),
        };
        let StoredDetails {
            identity,
            created_at,
            updated_at,
            verdicts,
            events,
            record,
            ..
        } = details;
        let kept = Kept {
            identity,
            created_at,
            updated_at,
            course,
            verdicts: verdicts.clone(),
        };
        let remains = || json!({ "game": StoredGame { setup, events }, "record": record, "verdicts": verdicts });
        checked(Item::Game(Box::new(kept)), &loaded.id, remains)
    }
}
