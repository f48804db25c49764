//! What a host supplies for a request, and what it is given to store. No player can state any of it.

mod guards;

use std::marker::PhantomData;
use std::sync::Arc;

pub(crate) use guards::{Games, Guard, Seated, SeatedOrAmong, Selects, Watched, WithPapers};
pub use guards::{Needs, Selection};
use serde::Serialize;

use crate::game::{Event, GameState, Seed, StoredGame};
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
    pub created_at: i64,
    pub updated_at: i64,
    /// What an imported game is exported as.
    pub record: Option<String>,
    /// From the first turn on. They are left out in a library.
    pub verdicts: Vec<StoredVerdict>,
    pub rematch: Option<Held>,
}

/// The caller's games of a [`Selection`]. Each is read only when it is reached, and `None` if it cannot be.
pub struct Library {
    pub games: Box<dyn Iterator<Item = Option<(Held, Papers)>> + Send>,
    /// What is left of the caller's deleted games, if the selection asks for that.
    pub deleted: Vec<Finished>,
}

/// What is to be stored. All but `games` is about the game that the request names.
#[derive(Default)]
pub struct Changes {
    pub games: Vec<NewEntry>,
    pub events: Vec<Event>,
    /// With the index of its turn.
    pub verdict: Option<(usize, StoredVerdict)>,
    /// The caller gives the game up, and keeps its result if it has one.
    pub release: Option<Option<Finished>>,
}

/// A game that is yet to be stored. It is the caller's, or as a rematch it belongs to those who hold the game before it.
pub struct NewEntry {
    pub id: String,
    pub game: StoredGame,
    pub record: Option<String>,
    /// When it was last played.
    pub at: i64,
    pub is_rematch: bool,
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
        Self { given, changes: Changes::default(), thought }
    }

    pub(crate) fn seed(&self) -> Seed {
        Seed(self.given.seed)
    }

    /// The result of `job`. The first time, the request pauses for it; it is stale if the game has meanwhile moved on.
    pub(crate) fn think<T>(&mut self, job: GameJob) -> Flow<Json<T>> {
        match self.thought.take() {
            None => Err(Pause::Think(Some(job))),
            Some((done, result)) if done == job => Ok(Json(result, PhantomData)),
            Some(_) => Err(Refusal::Stale.into()),
        }
    }

    /// Only one who has a seat can add to a game.
    pub(crate) fn add_events(&mut self, _: &Seated, events: impl IntoIterator<Item = Event>) {
        self.changes.events.extend(events.into_iter().map(|event| Event { at: self.given.now, ..event }));
    }

    /// It was last played `at` that time, or else now.
    pub(crate) fn add_game(&mut self, mut game: StoredGame, at: Option<i64>) -> Result<&mut NewEntry, Refusal> {
        let (id, at) = ((self.given.new_id)()?, at.unwrap_or(self.given.now));
        game.events.iter_mut().for_each(|event| event.at = at);
        self.changes.games.push(NewEntry { id, game, record: None, at, is_rematch: false });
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
