//! The lines of a backup. This is a stored form: a version is never changed.

use std::collections::BTreeMap;

use feldzug_rules::{Order, Record};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::base::catalogue::MOST_EVENTS;
use crate::base::protocol::{BadBackup, Refusal, to_json};
use crate::host::Unreadable;
use crate::model::facts::Fact;
use crate::model::finish::Finished;
use crate::model::game::{Action, Category, Event, GameState, Setup, StoredGame};
use crate::model::records;
use crate::model::review::{Review, StoredVerdict};
use crate::model::twin::{self, CHECKSUM};

/// Version 1 has no facts. Its last item holds the progress, under the browser's old keys.
const VERSION: u64 = 2;
const MARK: &str = "backup";
/// A game that has reached the limit of events can still be played to its end.
pub(super) const LONGEST_GAME: usize = MOST_EVENTS as usize + 200;
/// The end of the year 9999.
const LAST_TIME: i64 = 253_402_300_799_999;
const LONGEST_IDENTITY: usize = 64;

/// The first line. Every version begins with these two fields.
#[derive(Serialize, Deserialize)]
struct Head<'a> {
    feldzug: &'a str,
    version: u64,
}

/// Every other line. The sum covers its number and its item, so a missing line shows too.
#[derive(Serialize, Deserialize)]
struct SummedItem<'a> {
    sum: &'a str,
    #[serde(borrow)]
    item: &'a RawValue,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Item {
    Game(Box<SavedGame>),
    Result(Finished),
    Facts(Vec<Fact>),
    Unreadable(Unreadable),
    /// What the browser itself keeps, by its keys. It ends the file.
    Browser(BTreeMap<String, Value>),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SavedGame {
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

/// What a line of the file turns out to be.
pub(super) enum Line {
    /// An empty line, or words above the head. It has no number.
    Skipped,
    Head,
    Item(Item),
}

pub(super) fn head() -> Result<String, Refusal> {
    let head = Head {
        feldzug: MARK,
        version: VERSION,
    };
    Ok(to_json(&head)? + "\n")
}

fn sum(number: usize, item: &str) -> String {
    let sum = CHECKSUM.checksum(format!("{number} {item}").as_bytes());
    format!("{sum:08x}")
}

impl Line {
    /// Reads the line that is to have this `number`. The head's is 0.
    pub(super) fn read(line: &str, number: usize) -> Result<Self, BadBackup> {
        let line = line.trim_matches(|sign: char| sign.is_whitespace() || sign == '\u{feff}');
        if line.is_empty() || number == 0 && !line.starts_with('{') {
            return Ok(Self::Skipped);
        }
        if number == 0 {
            let head: Head = serde_json::from_str(line).map_err(|_| BadBackup::Changed)?;
            return match (head.feldzug, head.version) {
                (MARK, 1..=VERSION) => Ok(Self::Head),
                (MARK, version) if version > VERSION => Err(BadBackup::Newer),
                _ => Err(BadBackup::Changed),
            };
        }
        let summed: SummedItem = serde_json::from_str(line).map_err(|_| BadBackup::Changed)?;
        if summed.sum != sum(number, summed.item.get()) {
            return Err(BadBackup::Changed);
        }
        let item = serde_json::from_str(summed.item.get());
        item.map(Self::Item).map_err(|_| BadBackup::Impossible)
    }
}

impl Item {
    /// Writes it as the line with this `number`.
    pub(super) fn line(&self, number: usize) -> Result<String, Refusal> {
        let item = to_json(self)?;
        let sum = sum(number, &item);
        Ok(format!("{{\"sum\":\"{sum}\",\"item\":{item}}}\n"))
    }

    /// Whether a host could have stored it. A game is replayed to find that out.
    pub(super) fn is_sound(&self) -> bool {
        match self {
            Self::Game(saved) => saved.replay().is_some(),
            Self::Result(finished) => {
                is_identity(finished.identity()) && is_time(finished.played_at)
            }
            Self::Facts(facts) => facts.iter().all(Fact::is_sound),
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
fn is_own_setup(setup: &Setup) -> bool {
    let is_live = setup.invited.is_some() || setup.clock.is_some() || setup.room.is_some();
    if setup.imported || is_live || setup.owned().is_empty() {
        return false;
    }
    let is_open = setup.start.settings().order() != Order::Hidden;
    let has_computer = setup.people().only().is_some();
    setup.category() != Category::Post || is_open && !has_computer
}

/// Whether it can happen in such a game.
fn is_own_event(event: &Event) -> bool {
    use Action::{Hint, OutOfTime, Resignation, TakeBack, Turn};
    let is_play = matches!(
        event.action,
        Turn(_) | TakeBack | Resignation | OutOfTime | Hint
    );
    is_time(event.at) && (is_play || event.action.is_remark())
}

impl SavedGame {
    pub(super) fn record(&self) -> Option<&str> {
        match &self.course {
            Course::Record(record) => Some(record),
            Course::Played(_) => None,
        }
    }

    /// The keys under which a host finds the games that may be the same: the identity, and for a
    /// record its twin key.
    pub(super) fn keys(&self) -> Vec<String> {
        let record = self.record().and_then(|text| text.parse::<Record>().ok());
        let twin_key = record.map(|record| twin::key_of(&record, &record.to_string()));
        twin_key
            .into_iter()
            .chain([self.identity.clone()])
            .collect()
    }

    pub(super) fn is_by_post(&self) -> bool {
        matches!(&self.course, Course::Played(game) if game.setup.post.is_some())
    }

    /// The game and its last state. None unless all of it is sound.
    pub(super) fn replay(&self) -> Option<(StoredGame, GameState)> {
        let game = match &self.course {
            Course::Played(game) if is_own_setup(&game.setup) => game.clone(),
            Course::Played(_) => return None,
            Course::Record(text) => {
                let mut game = records::imported(&text.parse::<Record>().ok()?);
                for event in &mut game.events {
                    event.at = self.updated_at;
                }
                game
            }
        };
        let is_well_formed = is_identity(&self.identity)
            && is_time(self.created_at)
            && is_time(self.updated_at)
            && game.events.len() <= LONGEST_GAME
            && game.events.iter().all(is_own_event);
        if !is_well_formed {
            return None;
        }
        let state = GameState::new(&game).ok()?;
        if !self.verdicts.is_empty() && !Review::of(&state).ok()?.fits(&self.verdicts) {
            return None;
        }
        Some((game, state))
    }
}
