//! When a record is that of a game which the player already has.

use crc::{CRC_32_ISO_HDLC, Crc};
use feldzug_rules::{Order, Record, Side};

use crate::base::day::Day;
use crate::base::sides::Seats;
use crate::host::{LoadedGame, StoredDetails};
use crate::model::game::{GameState, Name};
use crate::model::records;
use crate::model::records::player_tag;

pub(crate) static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
/// No place's clock is further from UTC, in milliseconds.
const WIDEST_ZONE: i64 = 14 * 3_600_000;

/// A written record without the tags that give a person no name. Twins are the same in this form.
pub(crate) fn plain(text: &str) -> String {
    let unnamed = Side::ALL.map(|side| format!("[{} \"{}\"]\n", player_tag(side), Name::NONE));
    text.split_inclusive('\n')
        .filter(|line| !unnamed.iter().any(|tag| tag == line))
        .collect()
}

/// Each plain record that the game may have been exported as, in any time zone.
pub(crate) fn forms(loaded: &LoadedGame, details: &StoredDetails) -> Vec<String> {
    let on_day = |shift| {
        records::record(
            &loaded.game,
            loaded.seats,
            Some(Day::at(details.created_at.saturating_add(shift))),
        )
    };
    let records = match &details.record {
        Some(text) => Vec::from_iter(text.parse::<Record>()),
        None => [-WIDEST_ZONE, 0, WIDEST_ZONE].map(on_day).into(),
    };
    records
        .iter()
        .map(|record| plain(&record.to_string()))
        .collect()
}

/// What a host files a game under, so that it finds a record's twins among few. This is a stored
/// form. It is the same for every day and every seat. An imported game has its `record`.
pub fn key(game: &GameState, record: Option<&str>) -> String {
    let record = record.and_then(|text| text.parse().ok());
    let record = record.unwrap_or_else(|| records::record(game, Seats::default(), None));
    key_of(&record, &record.to_string())
}

/// `text` is the record as it is written.
pub(crate) fn key_of(record: &Record, text: &str) -> String {
    let (is_hidden, turns) = (
        record.game().start().settings().order() == Order::Hidden,
        record.game().turns(),
    );
    let mut sum = CHECKSUM.digest();
    // A sealed turn is only in its own player's record, as a turn or as a comment.
    let counts = |line: &&str| !line.starts_with("[Date ") && (!is_hidden || line.starts_with('['));
    plain(text)
        .lines()
        .filter(counts)
        .for_each(|line| sum.update(line.as_bytes()));
    turns[..turns.len() / 2 * 2]
        .iter()
        .filter(|_| is_hidden)
        .for_each(|turn| sum.update(turn.to_string().as_bytes()));
    format!("={:08x}", sum.finalize())
}
