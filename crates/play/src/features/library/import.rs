//! Takes records in as games to look at.

use std::collections::{BTreeMap, BTreeSet};

use feldzug_rules::Record;
use serde::{Deserialize, Serialize};

use crate::base::catalogue::MOST_GAMES_IN_IMPORT;
use crate::base::day::Day;
use crate::base::protocol::Refusal;
use crate::host::Adding;
use crate::host::{Context, Flow, Games, Selection, Selects};
use crate::model::game::StoredGame;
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
    /// Of each game in the text, be it new or not.
    ids: Vec<String>,
    /// How many of them were there already.
    skipped: usize,
}

impl Selects for Import {
    fn selection(&self) -> Result<Selection, Refusal> {
        Ok(Selection::Keys {
            keys: read(&self.text)?
                .into_iter()
                .map(|read| read.twin_key)
                .collect(),
        })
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
        let (mut twins, mut taken) = (BTreeMap::<_, Vec<String>>::new(), BTreeSet::new());
        for (loaded, details) in library.games.flatten() {
            twin::forms(&loaded, &details)
                .into_iter()
                .for_each(|form| twins.entry(form).or_default().push(loaded.id.clone()));
        }
        let mut imported = Imported::default();
        for ReadGame {
            game,
            record,
            played,
            ..
        } in read(&self.text)?
        {
            let mut alike = twins.get_mut(&twin::plain(&record));
            let twin =
                std::iter::from_fn(|| alike.as_mut()?.pop()).find(|id| taken.insert(id.clone()));
            imported.skipped += usize::from(twin.is_some());
            imported.ids.push(match twin {
                Some(id) => id,
                None => {
                    context.changes.bytes += record.len();
                    let new = context.add_game(game, played)?;
                    new.details.record = Some(record);
                    new.id.clone()
                }
            });
        }
        Ok(imported)
    }
}

/// What stands before a game in a file counts towards its size, so one that is stored leaves room
/// for that.
const LARGEST_STORED: usize = Record::MAX_BYTES - 16;

/// A game that was read from a record.
struct ReadGame {
    game: StoredGame,
    /// With all its tags and comments, written cleanly.
    record: String,
    twin_key: String,
    /// When it was played, if the record says so, in milliseconds since 1970.
    played: Option<i64>,
}

/// All games in a text, or its first fault.
fn read(text: &str) -> Result<Vec<ReadGame>, Refusal> {
    let game = |(number, record): (usize, Result<Record, _>)| {
        if number > MOST_GAMES_IN_IMPORT {
            return Err(Refusal::TooManyGames(MOST_GAMES_IN_IMPORT));
        }
        let record = record.map_err(|error| records::faulty(text, error))?;
        let played = record
            .tag("Date")
            .or(record.tag("Datum"))
            .and_then(Day::written)
            .map(Day::noon);
        let (game, text) = (records::imported(&record), record.to_string());
        let read = ReadGame {
            twin_key: twin::key_of(&record, &text),
            game,
            record: text,
            played,
        };
        Some(read)
            .filter(|read| read.record.len() <= LARGEST_STORED)
            .ok_or(Refusal::LargeGame(number))
    };
    (1..).zip(Record::games(text)).map(game).collect()
}
