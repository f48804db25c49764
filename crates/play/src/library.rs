//! Games as records: export, import, and a record that is played on.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use feldzug_rules::{Game, Record, RecordError, Side, decode};
use serde::Serialize;

use crate::catalogue::MOST_GAMES_IN_IMPORT;
use crate::day::Day;
use crate::game::{Action, Event, GameState, Name, Setup, StoredGame};
use crate::protocol::Refusal;
use crate::sides::{PerSide, Seats};
use crate::text::Text;
use crate::variant::{self, Variant};

/// What stands before a game in a file counts towards its size, so one that is stored leaves room for that.
const LARGEST_STORED: usize = Record::MAX_BYTES - 16;

/// What a record calls a person without a name.
pub(crate) const UNNAMED: &str = "Player";

/// The tag that names a side's player.
pub fn player_tag(side: Side) -> &'static str {
    ["Left", "Right"][side.index()]
}

/// The game as far as `seats` may see it, with its players and the day on which it `began`.
pub fn record(game: &GameState, seats: Seats, began: Option<Day>) -> Record {
    let mut record = Record::new(game.revealed.clone());
    let player = |side: Side| match game.setup().level(side) {
        Some(level) => level.to_string(),
        None => game.names[side.index()].get().unwrap_or(UNNAMED).to_owned(),
    };
    let players = Side::ALL.into_iter().map(|side| (player_tag(side), player(side)));
    let variant = game.setup().variant.map(|it| (variant::TAG, it.0.to_string()));
    for (name, value) in players.chain(variant).chain(began.map(|day| ("Date", day.to_string()))) {
        // Only a tag's name can be refused, and these are sound.
        record.set_tag(name, &value).ok();
    }
    if let Some((_, sealed)) = game.turns_shown_to(seats).nth(game.revealed.turns().len()) {
        // A record has left's turn first, so there is no place for right's alone.
        if sealed.side() == Side::Right || game.resigned.is_some() || record.play(sealed).is_err() {
            record.add_comment(usize::MAX, &format!("Sealed: {sealed}"));
        }
    }
    game.resigned.into_iter().for_each(|side| record.resign(side));
    record
}

/// A game's export. One that was imported comes back as its `imported` record, with all tags and comments.
pub fn export(game: &GameState, seats: Seats, began: Day, imported: Option<&str>) -> Result<Record, RecordError> {
    imported.map_or_else(|| Ok(record(game, seats, Some(began))), str::parse)
}

/// What stands between two records in a file that we write, with the first character of the second. No record holds it,
/// so a file that is too large for one import can be cut there.
pub const GAME_SEAM: &str = "\n\n[";

/// What a `record` adds to a file.
pub fn file_part(record: &str, is_first: bool) -> String {
    if is_first { record.to_owned() } else { format!("\n{record}") }
}

/// A game that was read from a record.
#[derive(Debug, Clone, Serialize)]
pub struct Import {
    pub game: StoredGame,
    /// With all its tags and comments, written cleanly.
    pub record: String,
    /// When it was played, if the record says so, in milliseconds since 1970.
    pub played: Option<i64>,
}

/// What became of a file.
#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Imported {
    /// Of each game in the file, be it new or not.
    pub ids: Vec<String>,
    /// How many of them were there already.
    pub skipped: usize,
}

/// Somebody's games, by what they are exported as.
#[derive(Debug, Default)]
pub struct Shelf {
    hasher: RandomState,
    ids: HashMap<[u64; 2], Vec<String>>,
}

impl Shelf {
    fn key(&self, record: &str) -> [u64; 2] {
        [0, 1].map(|half| self.hasher.hash_one((half, record)))
    }

    pub fn put(&mut self, id: &str, record: &str) {
        self.ids.entry(self.key(record)).or_default().push(id.to_owned());
    }

    /// The id of a game with this record. Each stands for one game of a file only, as two games may have gone alike.
    pub fn take(&mut self, record: &str) -> Option<String> {
        self.ids.get_mut(&self.key(record))?.pop()
    }
}

/// All games in a file, or its first fault.
pub fn import(bytes: &[u8]) -> Result<Vec<Import>, Refusal> {
    let text = decode(bytes);
    let game = |(number, record): (usize, Result<Record, _>)| {
        if number > MOST_GAMES_IN_IMPORT {
            return Err(Refusal::TooManyGames(MOST_GAMES_IN_IMPORT));
        }
        let record = record.map_err(|error| faulty(&text, error))?;
        let name = |side| Event::naming(side, Name::fitted(record.tag(player_tag(side)).unwrap_or_default()));
        let events = Side::ALL.into_iter().flat_map(name).chain(events(record.game(), record.resigned())).collect();
        let setup = Setup {
            imported: true,
            variant: Variant::in_record(&record).map(Text),
            ..Setup::new(record.game().start(), 0)
        };
        let played = record.tag("Date").or(record.tag("Datum")).and_then(Day::written).map(Day::noon);
        let import = Import { game: StoredGame { setup, events }, record: record.to_string(), played };
        Some(import).filter(|import| import.record.len() <= LARGEST_STORED).ok_or(Refusal::LargeGame(number))
    };
    (1..).zip(Record::games(&text)).map(game).collect()
}

pub(crate) fn faulty(text: &str, error: RecordError) -> Refusal {
    let line = text.split(if text.contains('\n') { '\n' } else { '\r' }).nth(error.line() - 1);
    Refusal::BadRecord(error, line.unwrap_or_default().trim_end_matches('\r').to_owned())
}

fn events(game: &Game, resigned: Option<Side>) -> impl Iterator<Item = Event> {
    game.turns().iter().copied().map(Event::turn).chain(resigned.map(|side| Event::new(side, Action::Resignation)))
}

/// The side that resigned, unless the game was over anyway.
pub(crate) fn resigned(record: &Record) -> Option<Side> {
    record.resigned().filter(|_| record.game().position().outcome().is_none())
}

/// The game in `record`, to be played on. A side whose tag names a level is the computer's.
pub fn resume(record: &Record, seed: u64) -> StoredGame {
    let levels = PerSide::from_fn(|side| record.tag(player_tag(side))?.parse().ok().map(Text));
    let events = events(record.game(), resigned(record)).collect();
    StoredGame {
        setup: Setup {
            levels,
            variant: Variant::in_record(record).map(Text),
            ..Setup::new(record.game().start(), seed)
        },
        events,
    }
}

/// Brings the record from which `game` was resumed up to date, and keeps its tags and comments.
pub fn update(record: &mut Record, game: &GameState) -> Result<(), Refusal> {
    let turns: Vec<_> = game.turns_shown_to(Seats::of(Side::Left)).map(|(_, turn)| turn).collect();
    while !turns.starts_with(record.game().turns()) {
        record.undo();
    }
    turns[record.game().turns().len()..].iter().try_for_each(|&turn| record.play(turn))?;
    game.resigned.into_iter().for_each(|side| record.resign(side));
    Ok(())
}

/// A record's own words.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Notes {
    tags: Vec<(String, String)>,
    /// Each after the number of turns that stand before it.
    comments: Vec<(usize, String)>,
}

impl From<&Record> for Notes {
    fn from(record: &Record) -> Self {
        Self {
            tags: record.tags().map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
            comments: record.comments().map(|(turns, text)| (turns, text.to_owned())).collect(),
        }
    }
}
