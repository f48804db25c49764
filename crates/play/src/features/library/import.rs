//! Takes records in as games to look at.

use std::collections::{BTreeMap, BTreeSet};

use feldzug_rules::Record;
use serde::{Deserialize, Serialize};

use crate::base::catalogue::MOST_GAMES_IN_IMPORT;
use crate::base::day::Day;
use crate::base::protocol::Refusal;
use crate::host::{Adding, Context, Flow, Games, Library, Selection, Selects};
use crate::model::game::StoredGame;
use crate::model::same_game;
use crate::model::{records, twin};

/// A text of games. With a fault in it, none is stored.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Import {
    text: String,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Imported {
    /// The id of each game in the text, be it new or not.
    ids: Vec<String>,
    /// How many of them were there already.
    skipped: usize,
}

impl Selects for Import {
    fn selection(&self) -> Result<Selection, Refusal> {
        let games = read(&self.text)?;
        let keys = games.into_iter().map(|game| game.twin_key).collect();
        Ok(Selection::Keys { keys, post: false })
    }
}

impl Import {
    /// A game is skipped if the player has its twin. Each twin stands for one game of the text
    /// only, as two games may have gone alike.
    pub(crate) fn store(
        &self,
        Adding(Games(library)): Adding<Games>,
        context: &mut Context,
    ) -> Flow<Imported> {
        let mut twins = Twins::among(library);
        let mut imported = Imported::default();
        for new in read(&self.text)? {
            if let Some(id) = twins.take(&new.record) {
                imported.skipped += 1;
                imported.ids.push(id);
                continue;
            }
            context.changes.bytes += new.record.len();
            let added = context.add_game(new.game, new.played)?;
            added.details.record = Some(new.record);
            imported.ids.push(added.id.clone());
        }
        Ok(imported)
    }
}

/// The player's games that a record of the text may be the twin of.
#[derive(Default)]
struct Twins {
    /// The ids of the games, under the fingerprint of each record that they may have been
    /// exported as.
    by_form: BTreeMap<String, Vec<String>>,
    /// The ids of those that stand for a record of the text already.
    taken: BTreeSet<String>,
}

impl Twins {
    fn among(library: Library) -> Self {
        let mut twins = Self::default();
        for (loaded, details) in library.games.flatten() {
            let record = details.record.as_deref();
            for form in twin::forms(&loaded.game, loaded.seats, record, details.created_at) {
                let ids = twins
                    .by_form
                    .entry(same_game::fingerprint(&form))
                    .or_default();
                ids.push(loaded.id.clone());
            }
        }
        twins
    }

    /// The id of a twin of `record`. No game is given twice.
    fn take(&mut self, record: &str) -> Option<String> {
        let ids = self.by_form.get_mut(&same_game::fingerprint(record))?;
        while let Some(id) = ids.pop() {
            if self.taken.insert(id.clone()) {
                return Some(id);
            }
        }
        None
    }
}

/// The largest record that is stored, in bytes. It is a little below what can be read, because in
/// an exported file the blank line before a game counts towards its size.
const LARGEST_STORED: usize = Record::MAX_BYTES - 16;

/// A game that was read from a record.
struct ReadGame {
    game: StoredGame,
    /// The record with all its tags and comments, written cleanly.
    record: String,
    twin_key: String,
    /// When it was played, if the record says so, in milliseconds since 1970.
    played: Option<i64>,
}

/// All games in a text, or its first fault.
fn read(text: &str) -> Result<Vec<ReadGame>, Refusal> {
    let mut games = Vec::new();
    for (number, record) in (1..).zip(Record::games(text)) {
        if number > MOST_GAMES_IN_IMPORT {
            return Err(Refusal::TooManyGames(MOST_GAMES_IN_IMPORT));
        }
        let record = record.map_err(|error| records::faulty(text, error))?;
        let written = record.to_string();
        if written.len() > LARGEST_STORED {
            return Err(Refusal::LargeGame(number));
        }
        let date = record.tag("Date").or(record.tag("Datum"));
        games.push(ReadGame {
            game: records::imported(&record),
            twin_key: twin::key_of(&record, &written),
            record: written,
            played: date.and_then(Day::written).map(Day::noon),
        });
    }
    Ok(games)
}
