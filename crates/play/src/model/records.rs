//! Games as records: writing one, the game in one, and a record that is played on.

use std::fmt::Display;

use feldzug_rules::{Record, RecordError, Side, Turn};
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
    match side {
        Side::Left => "Left",
        Side::Right => "Right",
    }
}

/// The game as far as `seats` may see it, with its players and the day on which it `began`.
pub fn record(game: &GameState, seats: Seats, began: Option<Day>) -> Record {
    let mut record = Record::new(game.revealed().clone());
    for side in Side::ALL {
        if let Some(level) = game.setup().level(side) {
            set_tag(&mut record, player_tag(side), level);
        } else if let Some(name) = game.name(side).get() {
            set_tag(&mut record, player_tag(side), name);
        }
    }
    if let Some(variant) = game.setup().variant {
        set_tag(&mut record, variant::TAG, variant);
    }
    if let Some(day) = began {
        set_tag(&mut record, "Date", day);
    }
    if let Some(lots) = game.lots() {
        lots.stamp(&mut record);
    }
    if let Some(sealed) = game.sealed_shown_to(seats) {
        add_sealed_turn(&mut record, game, sealed);
    }
    end(&mut record, game.resigned(), game.ended_on_time());
    if let Some(winner) = game.decided() {
        record.decide(winner.into());
    }
    record
}

/// Sets one of our own tags. That cannot fail, as only a tag's name can be refused.
pub(crate) fn set_tag(record: &mut Record, name: &'static str, value: impl Display) {
    record.set_tag(name, &value.to_string()).ok();
}

/// A record has left's turn first, so there is no place for right's alone. That turn becomes a
/// comment, and so does one that a resignation or a decision has cut off.
fn add_sealed_turn(record: &mut Record, game: &GameState, sealed: Turn) {
    let has_a_place =
        sealed.side() == Side::Left && game.resigned().is_none() && game.decided().is_none();
    if has_a_place && record.play(sealed).is_ok() {
        return;
    }
    record.add_comment(usize::MAX, &format!("Sealed: {sealed}"));
}

/// Notes the side that has given up or run out of time, if any.
pub(crate) fn end(record: &mut Record, loser: Option<Side>, on_time: bool) {
    match loser {
        Some(side) if on_time => record.lose_on_time(side),
        Some(side) => record.resign(side),
        None => {}
    }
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
    let mut setup = setup_of(record, 0);
    setup.imported = true;
    let mut events = Vec::new();
    for side in Side::ALL {
        let name = record.tag(player_tag(side)).unwrap_or_default();
        events.extend(Event::naming(side, Name::fitted(name)));
    }
    events.extend(events_of(record, record.resigned()));
    StoredGame { setup, events }
}

fn setup_of(record: &Record, seed: u64) -> Setup {
    Setup {
        variant: Variant::in_record(record),
        challenge: Lots::in_record(record),
        ..Setup::new(record.game().start(), Seed(seed))
    }
}

/// The refusal of a `text` that has this `error`. It quotes the line at fault.
pub(crate) fn faulty(text: &str, error: RecordError) -> Refusal {
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let line = text
        .split(line_end)
        .nth(error.line() - 1)
        .unwrap_or_default();
    Refusal::BadRecord(error, line.trim_end_matches('\r').to_owned())
}

/// The record's turns, then the event by which `loser` gave up or ran out of time, and any decision.
fn events_of(record: &Record, loser: Option<Side>) -> Vec<Event> {
    let turns = record.game().turns().iter().copied();
    let mut events: Vec<_> = turns.map(Event::turn).collect();
    if let Some(side) = loser {
        let action = if record.is_lost_on_time() {
            Action::OutOfTime
        } else {
            Action::Resignation
        };
        events.push(Event::new(side, action));
    }
    if let Some(decision) = record.decision() {
        events.push(Event::new(Side::Left, Action::Decide(decision.into())));
    }
    events
}

/// The side that resigned, unless the game was over anyway.
pub(crate) fn resigned(record: &Record) -> Option<Side> {
    record
        .resigned()
        .filter(|_| record.game().position().outcome().is_none())
}

/// The game in `record`, to be played on. A side whose tag names a level is the computer's.
pub fn resume(record: &Record, seed: u64) -> StoredGame {
    let mut setup = setup_of(record, seed);
    setup.levels = PerSide::from_fn(|side| record.tag(player_tag(side))?.parse().ok());
    let events = events_of(record, resigned(record));
    StoredGame { setup, events }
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
    for &turn in &turns[record.game().turns().len()..] {
        record.play(turn)?;
    }
    if let Some(side) = game.resigned() {
        record.resign(side);
    }
    Ok(())
}

/// A record's tags and comments.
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
