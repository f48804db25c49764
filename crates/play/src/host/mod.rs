//! What a host supplies for a request, and what it is given to store. No player can state any of
//! it.

mod guards;
#[cfg(feature = "live")]
mod rooms;

use std::marker::PhantomData;
use std::sync::Arc;

pub(crate) use guards::{Games, Guard, Seated, SeatedOrAmong, Selects, Watched, WithPapers};
pub use guards::{Needs, Selection};
#[cfg(feature = "live")]
pub use rooms::{HeldRoom, RoomChanges, RoomPart, Visitor};
#[cfg(feature = "live")]
pub(crate) use rooms::{InRoom, RoomHost, WholeRoom};
use serde::{Deserialize, Serialize};

use crate::game::{Event, GameState, Seed, Setup, StoredGame};
use crate::jobs::{GameJob, StoredVerdict};
use crate::protocol::{Described, Refusal, to_json};
use crate::results::Finished;
use crate::sides::Seats;

/// It has no serde form, so that it cannot come from the network.
///
/// ```compile_fail
/// serde_json::from_str::<feldzug_play::host::Given>("{}");
/// ```
pub struct Given {
    /// In milliseconds since 1970.
    pub now: i64,
    pub seed: u64,
    pub new_id: Box<dyn FnMut() -> Result<String, Refusal> + Send>,
    /// The game that the request names.
    pub game: Option<Held>,
    pub papers: Option<Papers>,
    pub library: Option<Library>,
    #[cfg(feature = "live")]
    pub visitor: Visitor,
}

/// A game, as one caller has it.
#[derive(Clone)]
pub struct Held {
    pub id: String,
    pub game: Arc<GameState>,
    pub seats: Seats,
    /// The sides that anybody still holds.
    pub kept_by: Seats,
}

/// What is kept with a game. Times are in milliseconds since 1970.
#[derive(Default)]
pub struct Papers {
    /// The id that the game was given first. It stays the same on every host that the game is
    /// restored on.
    pub identity: String,
    pub created_at: i64,
    pub updated_at: i64,
    /// What an imported game is exported as.
    pub record: Option<String>,
    pub events: Vec<Event>,
    /// From the first turn on.
    pub verdicts: Vec<StoredVerdict>,
    pub rematch: Option<Held>,
}

/// What the host has found of a [`Selection`].
pub struct Library {
    pub ids: Vec<String>,
    /// Each is read only when it is reached.
    pub games: Box<dyn Iterator<Item = Result<(Held, Papers), Unreadable>> + Send>,
    /// What is left of deleted games.
    pub deleted: Vec<Result<Finished, Unreadable>>,
}

/// Something that is stored, and cannot be read. The host leaves it as it is.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Unreadable {
    pub id: String,
    /// All that is stored of it, secrets too.
    pub remains: serde_json::Value,
}

/// What is to be stored.
#[derive(Default)]
pub struct Changes {
    pub games: Vec<NewEntry>,
    pub additions: Vec<Addition>,
    /// The results of games that the caller no longer has.
    pub results: Vec<Finished>,
    /// How large all that is, if the request has brought it.
    pub bytes: usize,
    /// This and the rest are about the game that the request names.
    pub events: Vec<Event>,
    /// With the index of its turn.
    pub verdict: Option<(usize, StoredVerdict)>,
    /// The caller gives the game up.
    pub is_released: bool,
    #[cfg(feature = "live")]
    pub room: RoomChanges,
}

/// A game that is yet to be stored. It is the caller's, or as a rematch it belongs to those who
/// hold the game before it.
pub struct NewEntry {
    pub id: String,
    pub setup: Setup,
    pub papers: Papers,
    pub is_rematch: bool,
}

/// More of a game in the selection. It is stale if that game no longer has this `version`.
pub struct Addition {
    pub id: String,
    pub version: u32,
    pub events: Vec<Event>,
    /// These take the place of the game's own, if there are any.
    pub verdicts: Vec<StoredVerdict>,
    pub record: Option<String>,
    pub updated_at: i64,
}

pub enum Reply {
    Json(String),
    /// The view of the game with this id, as it stands once the changes are stored.
    Game(String),
}

/// Why a request's function has no answer yet.
pub(crate) enum Pause {
    Refused(Refusal),
    /// With `None`, the request itself is the job.
    Think(Option<GameJob>),
    /// The request is to be asked of the game with this id.
    Elsewhere(String),
    /// A game by post is to be entered instead, with these fields.
    TakePart(String),
}

impl<T: Into<Refusal>> From<T> for Pause {
    fn from(refusal: T) -> Self {
        Self::Refused(refusal.into())
    }
}

pub(crate) type Flow<T> = Result<T, Pause>;

/// A request's way to its host.
pub(crate) struct Context {
    pub(crate) given: Given,
    pub(crate) changes: Changes,
    thought: Option<(GameJob, String)>,
}

impl Context {
    pub(crate) fn new(given: Given, thought: Option<(GameJob, String)>) -> Self {
        Self {
            given,
            changes: Changes::default(),
            thought,
        }
    }

    pub(crate) fn seed(&self) -> Seed {
        Seed(self.given.seed)
    }

    /// The result of `job`. The first time, the request pauses for it; it is stale if the game has
    /// meanwhile moved on.
    pub(crate) fn think<T>(&mut self, job: GameJob) -> Flow<Json<T>> {
        match self.thought.take() {
            None => Err(Pause::Think(Some(job))),
            Some((done, result)) if done == job => Ok(Json(result, PhantomData)),
            Some(_) => Err(Refusal::Stale.into()),
        }
    }

    /// Only one who has a seat can add to a game.
    pub(crate) fn add_events(&mut self, _: &Seated, events: impl IntoIterator<Item = Event>) {
        self.changes
            .events
            .extend(events.into_iter().map(|event| Event {
                at: self.given.now,
                ..event
            }));
    }

    /// It was last played `at` that time, or else now.
    pub(crate) fn add_game(
        &mut self,
        game: StoredGame,
        at: Option<i64>,
    ) -> Result<&mut NewEntry, Refusal> {
        let (created_at, updated_at) = (self.given.now, at.unwrap_or(self.given.now));
        let events = game
            .events
            .into_iter()
            .map(|event| Event {
                at: updated_at,
                ..event
            })
            .collect();
        let new = self.add_entry(
            game.setup,
            Papers {
                created_at,
                updated_at,
                events,
                ..Papers::default()
            },
        )?;
        new.papers.identity = new.id.clone();
        Ok(new)
    }

    pub(crate) fn add_entry(
        &mut self,
        setup: Setup,
        papers: Papers,
    ) -> Result<&mut NewEntry, Refusal> {
        self.changes.games.push(NewEntry {
            id: (self.given.new_id)()?,
            setup,
            papers,
            is_rematch: false,
        });
        self.changes.games.last_mut().ok_or(Refusal::NoSuchGame)
    }
}

/// What a request's function gives.
pub(crate) trait Answer {
    /// What the page gets.
    type View: Described;

    fn reply(self) -> Result<Reply, Refusal>;
}

impl<T: Serialize + Described> Answer for T {
    type View = T;

    fn reply(self) -> Result<Reply, Refusal> {
        to_json(&self).map(Reply::Json)
    }
}

/// A job's result, as it came.
pub(crate) struct Json<T>(String, PhantomData<T>);

impl<T: serde::de::DeserializeOwned> Json<T> {
    pub(crate) fn read(&self) -> Result<T, Refusal> {
        serde_json::from_str(&self.0).map_err(|error| Refusal::Internal(error.to_string()))
    }
}

impl<T: Described> Answer for Json<T> {
    type View = T;

    fn reply(self) -> Result<Reply, Refusal> {
        Ok(Reply::Json(self.0))
    }
}

/// The game with this id. The host makes the view, since it knows who is present.
pub(crate) struct Shown(pub(crate) String);

impl Answer for Shown {
    type View = crate::views::GameView;

    fn reply(self) -> Result<Reply, Refusal> {
        Ok(Reply::Game(self.0))
    }
}
