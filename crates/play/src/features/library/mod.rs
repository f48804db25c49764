//! A player's games: one of them, the list, the results, and all as records.

pub(crate) mod import;
pub(crate) mod paste;

use std::collections::BTreeMap;

use feldzug_rules::Record;
use serde::{Deserialize, Serialize};

use crate::base::catalogue::{LARGEST_PART, LISTED_GAMES};
use crate::base::day::{Day, Zone};
use crate::base::protocol::Refusal;
use crate::host::{
    Context, Flow, Games, Library, LoadedGame, Selection, Selects, StoredDetails, Unreadable,
    Watched, WithDetails,
};
use crate::model::game::Category;
use crate::model::records;
use crate::model::records::Notes;
use crate::model::results::{Finished, Results};
use crate::views::GameSummary;

/// A part of a file ends with the game that takes it past so many bytes.
const PART_BYTES: usize = 2 << 20;

/// One that was imported comes back with all its tags and comments.
fn exported(loaded: &LoadedGame, details: &StoredDetails, began: Day) -> Result<Record, Refusal> {
    let own = || Ok(records::record(&loaded.game, loaded.seats, Some(began)));
    details
        .record
        .as_deref()
        .map_or_else(own, str::parse)
        .map_err(|error| Refusal::Internal(format!("{error}")))
}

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
        Ok(exported(&loaded, &details, self.zone.day(details.created_at))?.to_string())
    }
}

pub(crate) fn notes(
    WithDetails(Watched(loaded), details): WithDetails<Watched>,
    _: &mut Context,
) -> Flow<Notes> {
    Ok(Notes::from(&exported(
        &loaded,
        &details,
        Day::at(details.created_at),
    )?))
}

/// The games that were last played, but for the first so many.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Listing {
    imported: bool,
    skip: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Listed {
    games: Vec<GameSummary>,
    /// How many more would be in this list, if they could be read.
    unreadable: usize,
    /// Whether older games may follow.
    more: bool,
}

impl Selects for Listing {
    fn selection(&self) -> Result<Selection, Refusal> {
        let categories: &[Category] = if self.imported {
            &Category::ALL
        } else {
            &[Category::Computer, Category::People, Category::Post]
        };
        Ok(Selection::Latest {
            categories,
            skip: self.skip,
            take: LISTED_GAMES,
            deleted: false,
        })
    }
}

impl Listing {
    pub(crate) fn list(&self, Games(library): Games, _: &mut Context) -> Flow<Listed> {
        let summary = |(loaded, details): (LoadedGame, StoredDetails)| {
            GameSummary::new(
                &loaded.game,
                &loaded.id,
                loaded.seats,
                details.updated_at / 1000,
            )
        };
        let mut reached = 0;
        let games = Vec::from_iter(
            library
                .games
                .inspect(|_| reached += 1)
                .flatten()
                .map(summary),
        );
        Ok(Listed {
            unreadable: reached - games.len(),
            more: reached >= LISTED_GAMES as usize,
            games,
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "unknown"))]
pub(crate) struct OwnResults {}

impl Selects for OwnResults {
    fn selection(&self) -> Result<Selection, Refusal> {
        Ok(Selection::Latest {
            categories: &[Category::Computer],
            skip: 0,
            take: u32::MAX,
            deleted: true,
        })
    }
}

/// A game counts once its end has been watched, and only once, also if it was deleted and has come
/// back.
pub(crate) fn results(_: &OwnResults, Games(library): Games, _: &mut Context) -> Flow<Results> {
    let finished = |(loaded, details): (LoadedGame, StoredDetails)| {
        Finished::of(&details.identity, &loaded.game)
            .filter(|_| !loaded.game.has_unwatched(loaded.seats))
    };
    let loaded = library.games.map(|game| game.map(finished));
    let (mut all, mut unreadable) = (BTreeMap::new(), 0);
    for found in library
        .deleted
        .into_iter()
        .chain(loaded.filter_map(Result::transpose))
    {
        unreadable += usize::from(found.is_err());
        all.extend(found.map(|finished| ((finished.played_at, finished.key()), finished.finish)));
    }
    let mut results = Results::new(&Vec::from_iter(all.into_values()));
    results.unreadable = unreadable;
    Ok(results)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "unknown"))]
pub(crate) struct Everything {}

impl Selects for Everything {
    fn selection(&self) -> Result<Selection, Refusal> {
        Ok(Selection::Contents)
    }
}

/// The ids of all that goes into a file. By them it is written a part at a time, whatever is played
/// or deleted meanwhile.
pub(crate) fn contents(
    _: &Everything,
    Games(library): Games,
    _: &mut Context,
) -> Flow<Vec<String>> {
    Ok(library.ids)
}

pub(crate) fn part_of(ids: &[String]) -> Result<Selection, Refusal> {
    let selection = (ids.len() <= LARGEST_PART).then(|| Selection::Ids { ids: ids.to_vec() });
    selection.ok_or(Refusal::TooManyGames(LARGEST_PART))
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FilePart {
    pub(crate) text: String,
    /// How many entries the file has with this part.
    pub(crate) entries: usize,
    /// How many games of the part could not be read.
    pub(crate) unreadable: usize,
    /// The ids for which it had no room.
    pub(crate) rest: Vec<String>,
}

impl FilePart {
    /// Has `write` add the library's games to a file that has so many `entries`, for as long as
    /// there is room.
    pub(crate) fn fill(
        mut self,
        library: &mut Library,
        ids: &[String],
        mut write: impl FnMut(
            &mut Self,
            Result<(LoadedGame, StoredDetails), Unreadable>,
        ) -> Result<(), Refusal>,
    ) -> Result<Self, Refusal> {
        self.rest = ids.to_vec();
        while self.text.len() < PART_BYTES {
            let Some(game) = library.games.next() else {
                return Ok(Self {
                    rest: Vec::new(),
                    ..self
                });
            };
            self.rest.retain(|id| {
                id != game
                    .as_ref()
                    .map_or_else(|it| &it.id, |(loaded, _)| &loaded.id)
            });
            write(&mut self, game)?;
        }
        library.deleted.clear();
        Ok(self)
    }
}

/// Some games as records, for a file that has so many `entries`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Export {
    ids: Vec<String>,
    entries: u32,
    zone: Zone,
}

impl Selects for Export {
    fn selection(&self) -> Result<Selection, Refusal> {
        part_of(&self.ids)
    }
}

impl Export {
    pub(crate) fn part(&self, Games(mut library): Games, _: &mut Context) -> Flow<FilePart> {
        let part = FilePart {
            entries: self.entries as usize,
            ..FilePart::default()
        };
        Ok(part.fill(&mut library, &self.ids, |part, game| {
            match game.ok().and_then(|(loaded, details)| {
                exported(&loaded, &details, self.zone.day(details.created_at)).ok()
            }) {
                Some(record) => {
                    part.text += &records::file_part(&record.to_string(), part.entries == 0);
                    part.entries += 1;
                }
                None => part.unreadable += 1,
            }
            Ok(())
        })?)
    }
}
