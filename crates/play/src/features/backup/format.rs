//! The lines of a backup. This is a stored form: a version is never changed.

use std::collections::BTreeMap;

use feldzug_rules::Record;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::base::catalogue::MOST_EVENTS;
use crate::base::protocol::{BadBackup, Refusal, to_json};
use crate::host::Unreadable;
use crate::model::game::{Action, Category, Event, GameState, Setup, StoredGame};
use crate::model::records;
use crate::model::results::Finished;
use crate::model::review::{Review, StoredVerdict};
use crate::model::twin::CHECKSUM;

const VERSION: u64 = 1;
const MARK: &str = "backup";
/// A game that has reached the limit of events can still be played to its end.
pub(super) const LONGEST_GAME: usize = MOST_EVENTS as usize + 200;
/// The end of the year 9999.
const LAST_TIME: i64 = 253_402_300_799_999;
const LONGEST_IDENTITY: usize = 64;

/// The first entry. Every version begins with these two fields.
#[derive(Serialize, Deserialize)]
struct Head<'a> {
    feldzug: &'a str,
    version: u64,
}

/// Every other entry. The sum is over its number and its item, so a line that is missing shows too.
#[derive(Serialize, Deserialize)]
struct Line<'a> {
    sum: &'a str,
    #[serde(borrow)]
    item: &'a RawValue,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Item {
    Game(Box<Kept>),
    Result(Finished),
    Unreadable(Unreadable),
    /// What the browser itself keeps, by its keys. It ends the file.
    Browser(BTreeMap<String, Value>),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Kept {
    pub(super) identity: String,
    pub(super) created_at: i64,
    pub(super) updated_at: i64,
    pub(super) course: Course,
    pub(super) verdicts: Vec<StoredVerdict>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Course {
    Played(StoredGame),
    /// Of a game that can only be looked at.
    Record(String),
}

pub(super) fn head() -> Result<String, Refusal> {
    Ok(to_json(&Head {
        feldzug: MARK,
        version: VERSION,
    })? + "\n")
}

fn sum(number: usize, item: &str) -> String {
    format!(
        "{:08x}",
        CHECKSUM.checksum(format!("{number} {item}").as_bytes())
    )
}

impl Item {
    /// The line of the entry that follows so many.
    pub(super) fn line(&self, entries: usize) -> Result<String, Refusal> {
        let item = to_json(self)?;
        Ok(format!(
            "{{\"sum\":\"{}\",\"item\":{item}}}\n",
            sum(entries, &item)
        ))
    }

    /// The entry that follows so many; the first has no item. None for an empty line, or words
    /// above the first entry.
    pub(super) fn read(line: &str, entries: usize) -> Result<Option<Option<Self>>, BadBackup> {
        let line = line.trim_matches(|sign: char| sign.is_whitespace() || sign == '\u{feff}');
        if line.is_empty() || entries == 0 && !line.starts_with('{') {
            return Ok(None);
        } else if entries == 0 {
            return match serde_json::from_str(line) {
                Ok(Head {
                    feldzug: MARK,
                    version: VERSION,
                }) => Ok(Some(None)),
                Ok(Head {
                    feldzug: MARK,
                    version: VERSION..,
                }) => Err(BadBackup::Newer),
                _ => Err(BadBackup::Changed),
            };
        }
        let line = serde_json::from_str::<Line>(line)
            .ok()
            .filter(|line| line.sum == sum(entries, line.item.get()));
        let item = serde_json::from_str(line.ok_or(BadBackup::Changed)?.item.get());
        item.map(|item| Some(Some(item)))
            .map_err(|_| BadBackup::Impossible)
    }

    /// Whether a host could have stored it. A game is replayed.
    pub(super) fn is_sound(&self) -> bool {
        match self {
            Self::Game(kept) => kept.replay().is_some(),
            Self::Result(finished) => {
                is_identity(finished.identity()) && is_time(finished.played_at)
            }
            Self::Unreadable(_) | Self::Browser(_) => true,
        }
    }
}

fn is_identity(text: &str) -> bool {
    let is_plain = |sign: char| sign.is_ascii_alphanumeric() || "-_".contains(sign);
    (1..=LONGEST_IDENTITY).contains(&text.len()) && text.chars().all(is_plain)
}

fn is_time(at: i64) -> bool {
    (0..=LAST_TIME).contains(&at)
}

/// Whether one player could have begun such a game, with no friend at the same host.
fn is_own(setup: &Setup) -> bool {
    let is_post = setup.category() == Category::Post;
    let is_open = setup.start.settings().order() != feldzug_rules::Order::Hidden;
    let has_computer = setup.people().only().is_some();
    let is_live = setup.invited.is_some() || setup.clock.is_some() || setup.room.is_some();
    !setup.imported
        && !is_live
        && !setup.owned().is_empty()
        && (!is_post || is_open && !has_computer)
}

impl Kept {
    /// None unless all of it is sound.
    pub(super) fn replay(&self) -> Option<(StoredGame, GameState)> {
        let game = match &self.course {
            Course::Played(game) => is_own(&game.setup).then(|| game.clone())?,
            Course::Record(text) => {
                let mut game = records::imported(&text.parse::<Record>().ok()?);
                game.events
                    .iter_mut()
                    .for_each(|event| event.at = self.updated_at);
                game
            }
        };
        let is_own = |event: &Event| {
            use Action::{Hint, Name, OutOfTime, Resignation, Seen, TakeBack, Turn};
            is_time(event.at)
                && matches!(
                    event.action,
                    Turn(_) | TakeBack | Resignation | OutOfTime | Seen(_) | Hint | Name(_)
                )
        };
        let is_formed =
            is_identity(&self.identity) && is_time(self.created_at) && is_time(self.updated_at);
        (is_formed && game.events.len() <= LONGEST_GAME && game.events.iter().all(is_own))
            .then_some(())?;
        let state = GameState::new(&game).ok()?;
        (self.verdicts.is_empty() || Review::of(&state).ok()?.fits(&self.verdicts))
            .then_some((game, state))
    }
}
