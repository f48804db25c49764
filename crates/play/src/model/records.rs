//! Games as records: writing one, the game in one, and a record that is played on.

use feldzug_rules::{Record, RecordError, Side};
use serde::Serialize;

use crate::base::day::Day;
use crate::base::protocol::Refusal;
use crate::base::sides::{PerSide, Seats};
use crate::model::game::{Action, Event, GameState, Name, Seed, Setup, StoredGame};
use crate::model::lots::Lots;
use crate::model::variant;
use crate::model::variant::Variant;

/// The tag that names a side's player.
pub fn player_tag(side: Side) -> &'static str {
    ["Left", "Right"][side.index()]
}

/// The game as far as `seats` may see it, with its players and the day on which it `began`.
pub fn record(game: &GameState, seats: Seats, began: Option<Day>) -> Record {
    let mut record = Record::new(game.revealed.clone());
    let player = |side: Side| match game.setup().level(side) {
        Some(level) => Some(level.to_string()),
        None => game.names[side.index()].get().map(str::to_owned),
    };
    let players = Side::ALL
        .into_iter()
        .filter_map(|side| Some((player_tag(side), player(side)?)));
    let variant = game
        .setup()
        .variant
        .map(|it| (variant::TAG, it.to_string()));
    for (name, value) in players
        .chain(variant)
        .chain(began.map(|day| ("Date", day.to_string())))
    {
        // Only a tag's name can be refused, and these are sound.
        record.set_tag(name, &value).ok();
    }
    game.lots()
        .into_iter()
        .for_each(|lots| lots.stamp(&mut record));
    if let Some((_, sealed)) = game.turns_shown_to(seats).nth(game.revealed.turns().len()) {
        // A record has left's turn first, so there is no place for right's alone.
        if sealed.side() == Side::Right || game.resigned.is_some() || record.play(sealed).is_err() {
            record.add_comment(usize::MAX, &format!("Sealed: {sealed}"));
        }
    }
    end(&mut record, game.resigned, game.on_time);
    record
}

/// Notes the side that has given up or run out of time, if any.
pub(crate) fn end(record: &mut Record, loser: Option<Side>, on_time: bool) {
    loser.into_iter().for_each(|side| {
        if on_time {
            record.lose_on_time(side)
        } else {
            record.resign(side)
        }
    });
}

/// What stands between two records in a file that we write, with the first character of the second.
/// No record holds it, so a file that is too large for one import can be cut there.
pub const GAME_SEAM: &str = "\n\n[";

/// What a `record` adds to a file.
pub fn file_part(record: &str, is_first: bool) -> String {
    if is_first {
        record.to_owned()
    } else {
        format!("\n{record}")
    }
}

/// The game in a record, which is only to be looked at.
pub fn imported(record: &Record) -> StoredGame {
    let name = |side| {
        Event::naming(
            side,
            Name::fitted(record.tag(player_tag(side)).unwrap_or_default()),
        )
    };
    let events = Side::ALL
        .into_iter()
        .flat_map(name)
        .chain(events(record, record.resigned()))
        .collect();
    StoredGame {
        setup: Setup {
            imported: true,
            ..setup_of(record, 0)
        },
        events,
    }
}

fn setup_of(record: &Record, seed: u64) -> Setup {
    let (variant, challenge) = (Variant::in_record(record), Lots::in_record(record));
    Setup {
        variant,
        challenge,
        ..Setup::new(record.game().start(), Seed(seed))
    }
}

pub(crate) fn faulty(text: &str, error: RecordError) -> Refusal {
    let line = text
        .split(if text.contains('\n') { '\n' } else { '\r' })
        .nth(error.line() - 1);
    Refusal::BadRecord(
        error,
        line.unwrap_or_default().trim_end_matches('\r').to_owned(),
    )
}

fn events(record: &Record, resigned: Option<Side>) -> impl Iterator<Item = Event> {
    let how = if record.is_lost_on_time() {
        Action::OutOfTime
    } else {
        Action::Resignation
    };
    record
        .game()
        .turns()
        .iter()
        .copied()
        .map(Event::turn)
        .chain(resigned.map(|side| Event::new(side, how)))
}

/// The side that resigned, unless the game was over anyway.
pub(crate) fn resigned(record: &Record) -> Option<Side> {
    record
        .resigned()
        .filter(|_| record.game().position().outcome().is_none())
}

/// The game in `record`, to be played on. A side whose tag names a level is the computer's.
pub fn resume(record: &Record, seed: u64) -> StoredGame {
    let levels = PerSide::from_fn(|side| record.tag(player_tag(side))?.parse().ok());
    let events = events(record, resigned(record)).collect();
    StoredGame {
        setup: Setup {
            levels,
            ..setup_of(record, seed)
        },
        events,
    }
}

/// Brings the record from which `game` was resumed up to date, and keeps its tags and comments.
pub fn update(record: &mut Record, game: &GameState) -> Result<(), Refusal> {
    let turns: Vec<_> = game
        .turns_shown_to(Seats::of(Side::Left))
        .map(|(_, turn)| turn)
        .collect();
    while !turns.starts_with(record.game().turns()) {
        record.undo();
    }
    turns[record.game().turns().len()..]
        .iter()
        .try_for_each(|&turn| record.play(turn))?;
    game.resigned
        .into_iter()
        .for_each(|side| record.resign(side));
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
            tags: record
                .tags()
                .map(|(name, value)| (name.to_owned(), value.to_owned()))
                .collect(),
            comments: record
                .comments()
                .map(|(turns, text)| (turns, text.to_owned()))
                .collect(),
        }
    }
}
