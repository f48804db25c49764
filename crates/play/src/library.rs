//! A player's games: one of them, the list, the results, export and import.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use feldzug_rules::Record;
use serde::{Deserialize, Serialize};

use crate::catalogue::LISTED_GAMES;
use crate::day::Day;
use crate::game::Shelf;
use crate::host::{Context, Flow, Games, Held, Papers, Selection, Selects, Shown, Watched, WithPapers};
use crate::protocol::Refusal;
use crate::records::{self, Notes};
use crate::results::{Finished, Results};
use crate::views::GameSummary;

/// A part of an export ends with the game that takes it past so many bytes.
const EXPORT_PART: usize = 2 << 20;

pub(crate) fn show(Watched(held): Watched, _: &mut Context) -> Flow<Shown> {
    Ok(Shown(held.id))
}

/// One that was imported comes back with all its tags and comments.
fn exported(held: &Held, papers: &Papers) -> Result<Record, Refusal> {
    let own = || Ok(records::record(&held.game, held.seats, Some(Day::at(papers.created_at))));
    papers.record.as_deref().map_or_else(own, str::parse).map_err(|error| Refusal::Internal(format!("{error}")))
}

pub(crate) fn record(WithPapers(Watched(held), papers): WithPapers<Watched>, _: &mut Context) -> Flow<String> {
    Ok(exported(&held, &papers)?.to_string())
}

pub(crate) fn notes(WithPapers(Watched(held), papers): WithPapers<Watched>, _: &mut Context) -> Flow<Notes> {
    Ok(Notes::from(&exported(&held, &papers)?))
}

/// The games that were last played, but for the first so many.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Listing {
    imported: bool,
    skip: u32,
}

impl Selects for Listing {
    fn selection(&self) -> Selection {
        let shelves: &[Shelf] =
            if self.imported { &Shelf::ALL } else { &[Shelf::Computer, Shelf::People, Shelf::Post] };
        Selection { shelves, latest_first: true, skip: self.skip, take: LISTED_GAMES, ..Selection::ALL }
    }
}

impl Listing {
    pub(crate) fn list(&self, Games(library): Games, _: &mut Context) -> Flow<Vec<GameSummary>> {
        let summary = |(held, papers): (Held, Papers)| {
            GameSummary::new(&held.game, &held.id, held.seats, papers.updated_at / 1000)
        };
        Ok(library.games.flatten().map(summary).collect())
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "unknown"))]
pub(crate) struct OwnResults {}

impl Selects for OwnResults {
    fn selection(&self) -> Selection {
        Selection { shelves: &[Shelf::Computer], deleted: true, ..Selection::ALL }
    }
}

/// A game counts once, also if it was deleted and has come back.
pub(crate) fn results(_: &OwnResults, Games(library): Games, _: &mut Context) -> Flow<Results> {
    let mut all = Vec::from_iter(library.games.flatten().filter_map(|(held, _)| Finished::of(&held.id, &held.game)));
    let held: std::collections::HashSet<_> = all.iter().map(|finished| finished.id.clone()).collect();
    all.extend(library.deleted.into_iter().filter(|finished| !held.contains(&finished.id)));
    all.sort_by_key(|finished| finished.played_at);
    Ok(Results::new(&Vec::from_iter(all.iter().map(|finished| finished.finish))))
}

/// All games as one file, the oldest first, a part at a time.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Export {
    skip: u32,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ExportPart {
    text: String,
    /// How many games it has gone past; 0 at the end.
    games: u32,
    /// How many of them could not be read.
    unreadable: u32,
}

impl Selects for Export {
    fn selection(&self) -> Selection {
        Selection { skip: self.skip, take: 5 * LISTED_GAMES, records: true, ..Selection::ALL }
    }
}

impl Export {
    pub(crate) fn part(&self, Games(mut library): Games, _: &mut Context) -> Flow<ExportPart> {
        let mut part = ExportPart::default();
        while let Some(game) = (part.text.len() < EXPORT_PART).then(|| library.games.next()).flatten() {
            match game.and_then(|(held, papers)| exported(&held, &papers).ok()) {
                Some(record) => part.text += &records::file_part(&record.to_string(), self.skip + part.games == 0),
                None => part.unreadable += 1,
            }
            part.games += 1;
        }
        Ok(part)
    }
}

/// A text of games. With a fault in it, none is stored.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Import {
    text: String,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Imported {
    /// Of each game in the text, be it new or not.
    ids: Vec<String>,
    /// How many of them were there already.
    skipped: usize,
}

impl Selects for Import {
    fn selection(&self) -> Selection {
        Selection { records: true, ..Selection::ALL }
    }
}

impl Import {
    /// A game is skipped if the player has one that is exported alike. Each stands for one game of the text only, as
    /// two games may have gone alike.
    pub(crate) fn store(&self, Games(library): Games, host: &mut Context) -> Flow<Imported> {
        let (games, hasher) = (records::read(&self.text)?, RandomState::new());
        let key = |record: &str| [0, 1].map(|half| hasher.hash_one((half, record)));
        let (mut twins, mut imported) = (HashMap::<_, Vec<String>>::new(), Imported::default());
        for (held, papers) in library.games.flatten() {
            if let Ok(record) = exported(&held, &papers) {
                twins.entry(key(&record.to_string())).or_default().push(held.id);
            }
        }
        for records::ReadGame { game, record, played } in games {
            let twin = twins.get_mut(&key(&record)).and_then(Vec::pop);
            imported.skipped += usize::from(twin.is_some());
            imported.ids.push(match twin {
                Some(id) => id,
                None => {
                    let new = host.add_game(game, played)?;
                    new.record = Some(record);
                    new.id.clone()
                }
            });
        }
        Ok(imported)
    }
}
