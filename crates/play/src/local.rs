//! The core of a host that has one player, such as a browser. That player holds every seat but the computer's, and a
//! friend's by post. The host only keeps entries, and hands in those that a request needs.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::door::{self, Cost, Job, Request, Step, Thought};
use crate::game::{GameState, Seed, Shelf, StoredGame};
use crate::host::{Changes, Given, Held, Library, Needs, NewEntry, Papers, Reply};
use crate::jobs::StoredVerdict;
use crate::protocol::{Refusal, to_json};
use crate::results::Finished;
use crate::views::{GameView, Surroundings};

/// A game with all that is kept of it. This is a stored form: a field may be added, but never changed.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    /// Later games have larger ones.
    pub id: String,
    pub shelf: Shelf,
    pub game: StoredGame,
    verdicts: Vec<StoredVerdict>,
    created_at: i64,
    pub updated_at: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    record: Option<String>,
    /// The id of the next game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rematch: Option<String>,
}

impl Entry {
    fn held(&self) -> Result<Held, Refusal> {
        let seats = self.game.setup.owned();
        Ok(Held { id: self.id.clone(), game: Arc::new(GameState::new(&self.game)?), seats, kept_by: seats })
    }

    fn papers(&self, rematch: Option<Held>) -> Papers {
        let Self { created_at, updated_at, ref record, ref verdicts, .. } = *self;
        Papers { created_at, updated_at, record: record.clone(), verdicts: verdicts.clone(), rematch }
    }
}

/// What such a host supplies.
#[derive(Deserialize)]
pub struct Supplied {
    pub now: i64,
    pub seed: Seed,
    /// New ids begin with this.
    pub id: String,
    /// The game that the request names and then its rematch, or the games of its selection.
    pub entries: Vec<Box<RawValue>>,
    pub deleted: Vec<Finished>,
    pub thought: Option<Thought>,
}

/// What such a host is to do next.
#[derive(Serialize)]
#[serde(tag = "step", rename_all = "camelCase")]
pub enum Next {
    /// Ask again, with what is needed.
    Supply {
        needs: Needs,
        cost: Cost,
    },
    Think {
        job: Job,
    },
    Then {
        request: Request,
    },
    /// Store the entries, remove the game if it is `released`, keep what is `finished`, and then give the answer.
    Done {
        answer: Box<RawValue>,
        entries: Vec<Entry>,
        released: bool,
        finished: Option<Finished>,
    },
}

pub fn answer(request: &Request, supplied: Option<Supplied>) -> Result<Next, Refusal> {
    let needs = request.needs()?;
    let Some(Supplied { now, seed, id, entries, deleted, thought }) = supplied else {
        return Ok(Next::Supply { needs, cost: request.kind.cost() });
    };
    let read = |entry: &RawValue| {
        serde_json::from_str::<Entry>(entry.get()).map_err(|error| Refusal::Internal(error.to_string()))
    };
    let [named, next] =
        [0, 1].map(|index| entries.get(index).filter(|_| needs.game).map(|entry| read(entry)).transpose());
    let (mut named, next) = (named?, next?);
    let games =
        entries.into_iter().map(move |entry| read(&entry).and_then(|it| Ok((it.held()?, it.papers(None)))).ok());
    let mut ids = (0..).map(move |count| format!("{id}{count:05}"));
    let rematch = next.as_ref().map(Entry::held).transpose()?;
    let given = Given {
        now,
        seed: seed.0,
        new_id: Box::new(move || Ok(ids.next().unwrap_or_default())),
        game: named.as_ref().map(Entry::held).transpose()?,
        papers: named.as_ref().filter(|_| needs.papers).map(|entry| entry.papers(rematch)),
        library: needs.library.map(|_| Library { games: Box::new(games), deleted }),
    };
    let (reply, Changes { games, events, verdict, release }) = match door::answer(request, given, thought)? {
        Step::Think(job) => return Ok(Next::Think { job }),
        Step::Then(request) => return Ok(Next::Then { request }),
        Step::Done(reply, changes) => (reply, *changes),
    };
    let rematch = games.iter().find(|new| new.is_rematch).map(|new| new.id.clone());
    let is_changed = rematch.is_some() || verdict.is_some() || !events.is_empty();
    if let Some(entry) = &mut named {
        entry.updated_at = events.last().map_or(entry.updated_at, |event| event.at);
        entry.rematch = rematch.or(entry.rematch.take());
        entry.game.events.extend(events);
        verdict.into_iter().for_each(|(index, verdict)| verdict.put(&mut entry.verdicts, index));
    }
    let entry = |NewEntry { id, game, record, at, .. }| {
        let (shelf, verdicts) = (game.setup.shelf(), Vec::new());
        Entry { id, shelf, game, verdicts, created_at: now, updated_at: at, record, rematch: None }
    };
    let mut entries = Vec::from_iter(games.into_iter().map(entry));
    let answer = match reply {
        Reply::Json(json) => json,
        Reply::Game(id) => {
            let held =
                entries.iter().chain(&named).chain(&next).find(|it| it.id == id).ok_or(Refusal::NoSuchGame)?.held()?;
            to_json(&GameView::new(&held.game, &id, held.seats, Surroundings::default()))?
        }
    };
    entries.extend(named.filter(|_| is_changed));
    let answer = RawValue::from_string(answer).map_err(|error| Refusal::Internal(error.to_string()))?;
    Ok(Next::Done { answer, entries, released: release.is_some(), finished: release.flatten() })
}
