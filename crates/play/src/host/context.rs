//! What a request's function works with: it collects changes there, and asks for jobs.

use feldzug_engine::Stop;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{AddedGame, Changes, Given, Json, Seated, StoredDetails};
use crate::base::protocol::{Refusal, to_json};
use crate::model::game::{Event, Seed, Setup, StoredGame};

/// Thinking about a game. A job holds only what its thinker may know: no sealed turn, for example.
pub(crate) trait GameJob: Serialize + DeserializeOwned {
    /// The door finds the job's type by this name.
    const NAME: &str;
    type Found: Serialize;

    fn run(&self, stop: &Stop) -> Result<Self::Found, Refusal>;
}

/// A job about a game as text, so that a host can send it to a thread or a worker.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackedJob {
    pub(crate) name: String,
    pub(crate) json: String,
}

/// Why a request's function returns without an answer.
pub(crate) enum Pause {
    Refused(Refusal),
    /// The host is to run this job, and then ask again.
    ForJob(PackedJob),
    /// The whole request is a job.
    AsJob,
    /// The host is to ask again, about the game with this id.
    ForGame(String),
}

impl<T: Into<Refusal>> From<T> for Pause {
    fn from(refusal: T) -> Self {
        Self::Refused(refusal.into())
    }
}

pub(crate) type Flow<T> = Result<T, Pause>;

pub(crate) struct Context {
    pub(crate) given: Given,
    pub(crate) changes: Changes,
    /// The job that the host has run for this request, and what it found.
    finished_job: Option<(PackedJob, String)>,
}

impl Context {
    pub(crate) fn new(given: Given, finished_job: Option<(PackedJob, String)>) -> Self {
        Self {
            given,
            changes: Changes::default(),
            finished_job,
        }
    }

    pub(crate) fn seed(&self) -> Seed {
        Seed(self.given.seed)
    }

    /// Gives what `job` finds. On the first call the request pauses, so that the host can run the
    /// job. If the game has moved on meanwhile, the second call has another job, and is stale.
    pub(crate) fn think<J: GameJob>(&mut self, job: &J) -> Flow<Json<J::Found>> {
        let wanted = PackedJob {
            name: J::NAME.to_owned(),
            json: to_json(job)?,
        };
        match self.finished_job.take() {
            None => Err(Pause::ForJob(wanted)),
            Some((finished, found)) if finished == wanted => Ok(Json::new(found)),
            Some(_) => Err(Refusal::Stale.into()),
        }
    }

    /// Adds events to the game that the request names. The guard proves that the caller has a seat.
    pub(crate) fn add_events(&mut self, _: &Seated, events: impl IntoIterator<Item = Event>) {
        let at = self.given.now;
        let timed = events.into_iter().map(|event| Event { at, ..event });
        self.changes.events.extend(timed);
    }

    /// Adds a game with a new identity. Its events get the time `played_at`, or else the present.
    pub(crate) fn add_game(
        &mut self,
        game: StoredGame,
        played_at: Option<i64>,
    ) -> Result<&mut AddedGame, Refusal> {
        let at = played_at.unwrap_or(self.given.now);
        let timed = game.events.into_iter().map(|event| Event { at, ..event });
        let details = StoredDetails {
            created_at: self.given.now,
            updated_at: at,
            events: timed.collect(),
            ..StoredDetails::default()
        };
        let added = self.add_stored_game(game.setup, details)?;
        added.details.identity = added.id.clone();
        Ok(added)
    }

    /// Adds a game that has an identity and times already, such as one from a backup.
    pub(crate) fn add_stored_game(
        &mut self,
        setup: Setup,
        details: StoredDetails,
    ) -> Result<&mut AddedGame, Refusal> {
        self.changes.games.push(AddedGame {
            id: (self.given.new_id)()?,
            setup,
            details,
            is_rematch: false,
        });
        self.changes.games.last_mut().ok_or(Refusal::NoSuchGame)
    }
}
