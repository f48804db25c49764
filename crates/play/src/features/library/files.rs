//! A player's games as text: one as a record, or all of them in a file that is written in parts.

use feldzug_rules::Record;
use serde::{Deserialize, Serialize};

use crate::base::catalogue::LARGEST_PART;
use crate::base::day::{Day, Zone};
use crate::base::protocol::Refusal;
use crate::host::{
    Context, Flow, Games, Library, LoadedGame, Selection, Selects, StoredDetails, Unreadable,
    Watched, WithDetails,
};
use crate::model::records::{self, Notes};

/// A part of a file ends with the game that takes it past so many bytes.
const PART_BYTES: usize = 2 << 20;

/// A game that was imported comes back with all its tags and comments.
fn exported(loaded: &LoadedGame, details: &StoredDetails, began: Day) -> Result<Record, Refusal> {
    match &details.record {
        Some(text) => text
            .parse()
            .map_err(|error| Refusal::Internal(format!("{error}"))),
        None => Ok(records::record(&loaded.game, loaded.seats, Some(began))),
    }
}

/// Asks for a game's record, with its date in the player's time zone.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Dated {
    zone: Zone,
}

impl Dated {
    pub(crate) fn record(
        &self,
        WithDetails(Watched(loaded), details): WithDetails<Watched>,
        _: &mut Context,
    ) -> Flow<String> {
        let began = self.zone.day(details.created_at);
        Ok(exported(&loaded, &details, began)?.to_string())
    }
}

pub(crate) fn notes(
    WithDetails(Watched(loaded), details): WithDetails<Watched>,
    _: &mut Context,
) -> Flow<Notes> {
    let record = exported(&loaded, &details, Day::at(details.created_at))?;
    Ok(Notes::from(&record))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "unknown"))]
pub(crate) struct Everything {}

impl Selects for Everything {
    fn selection(&self) -> Result<Selection, Refusal> {
        Ok(Selection::Contents)
    }
}

/// The ids of all that goes into a file. The page asks for the parts by these ids, so a game that
/// is played or deleted meanwhile shifts nothing.
pub(crate) fn contents(
    _: &Everything,
    Games(library): Games,
    _: &mut Context,
) -> Flow<Vec<String>> {
    Ok(library.ids)
}

pub(crate) fn part_of(ids: &[String]) -> Result<Selection, Refusal> {
    if ids.len() > LARGEST_PART {
        return Err(Refusal::TooManyGames(LARGEST_PART));
    }
    Ok(Selection::Ids { ids: ids.to_vec() })
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FilePart {
    pub(crate) text: String,
    /// How many items the file has up to the end of this part.
    pub(crate) items: usize,
    /// How many items of the part could not be read.
    pub(crate) unreadable: usize,
    /// The ids for which the part had no room.
    rest: Vec<String>,
}

type FoundGame = Result<(LoadedGame, StoredDetails), Unreadable>;

impl FilePart {
    /// The empty part that follows so many items.
    pub(crate) fn after(items: u32) -> Self {
        Self {
            items: items as usize,
            ..Self::default()
        }
    }

    /// Has `write` add the library's games for as long as there is room. If the room runs out, the
    /// library's results are left for the next part too.
    pub(crate) fn fill(
        &mut self,
        library: &mut Library,
        ids: &[String],
        mut write: impl FnMut(&mut Self, FoundGame) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let mut rest = ids.to_vec();
        while self.text.len() < PART_BYTES {
            let Some(game) = library.games.next() else {
                return Ok(());
            };
            let written = match &game {
                Ok((loaded, _)) => &loaded.id,
                Err(unreadable) => &unreadable.id,
            };
            rest.retain(|id| id != written);
            write(self, game)?;
        }
        self.rest = rest;
        library.deleted.clear();
        Ok(())
    }
}

/// Some games as records, for a file that has so many `items`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Export {
    ids: Vec<String>,
    items: u32,
    zone: Zone,
}

impl Selects for Export {
    fn selection(&self) -> Result<Selection, Refusal> {
        part_of(&self.ids)
    }
}

impl Export {
    pub(crate) fn part(&self, Games(mut library): Games, _: &mut Context) -> Flow<FilePart> {
        let mut part = FilePart::after(self.items);
        part.fill(&mut library, &self.ids, |part, game| {
            match self.record(game) {
                Some(record) => {
                    part.text += &records::file_part(&record.to_string(), part.items == 0);
                    part.items += 1;
                }
                None => part.unreadable += 1,
            }
            Ok(())
        })?;
        Ok(part)
    }

    fn record(&self, game: FoundGame) -> Option<Record> {
        let (loaded, details) = game.ok()?;
        exported(&loaded, &details, self.zone.day(details.created_at)).ok()
    }
}
