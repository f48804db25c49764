//! Twins: a record, and the same game among those that the player already has.

use crc::{CRC_32_ISO_HDLC, Crc};
use feldzug_rules::{Order, Record, Side};

use crate::base::day::Day;
use crate::base::sides::Seats;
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

/// Each plain record that a game which began at `created_at` may have been exported as, in any time
/// zone. An imported game has its `record`.
pub(crate) fn forms(
    game: &GameState,
    seats: Seats,
    record: Option<&str>,
    created_at: i64,
) -> Vec<String> {
    let in_zone = |shift| {
        let day = Day::at(created_at.saturating_add(shift));
        records::record(game, seats, Some(day))
    };
    let records = match record {
        Some(text) => Vec::from_iter(text.parse::<Record>()),
        None => [-WIDEST_ZONE, 0, WIDEST_ZONE].map(in_zone).into(),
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

/// The [`key`] of a record. `text` is that record as it is written.
pub(crate) fn key_of(record: &Record, text: &str) -> String {
    let is_hidden = record.game().start().settings().order() == Order::Hidden;
    let mut sum = CHECKSUM.digest();
    // A sealed turn is only in its own player's record, as a turn or as a comment. So in hidden
    // order only the tags and the whole rounds count.
    for line in plain(text).lines() {
        let is_tag = line.starts_with('[');
        if !line.starts_with("[Date ") && (is_tag || !is_hidden) {
            sum.update(line.as_bytes());
        }
    }
    if is_hidden {
        let whole_rounds = record.game().turns().chunks_exact(2);
        for turn in whole_rounds.flatten() {
            sum.update(turn.to_string().as_bytes());
        }
    }
    format!("={:08x}", sum.finalize())
}
