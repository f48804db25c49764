//! The core of a host that has one player, such as a browser. That player holds every seat but the
//! computer's, and a friend's by post. The host only keeps entries, and hands in those that a
//! request needs.

use std::sync::Arc;

use feldzug_engine::Stop;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::door::{self, Job, Request, Step, Thought};
use crate::game::{Event, GameState, Seed, Shelf, StoredGame};
use crate::host::{
    Addition, Changes, Given, Held, Library, Needs, NewEntry, Papers, Reply, Unreadable,
};
use crate::jobs::StoredVerdict;
use crate::protocol::{Problem, Refusal, to_json};
use crate::results::Finished;
use crate::twin;
use crate::views::{GameView, Surroundings};

/// A game with all that is kept of it. This is a stored form: a field may be added, but never
/// changed.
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
    /// The game's identity, and then its twin key. A host finds the game by either.
    pub keys: [String; 2],
}

impl Entry {
    fn held(&self) -> Result<Held, Refusal> {
        let seats = self.game.setup.owned();
        Ok(Held {
            id: self.id.clone(),
            game: Arc::new(GameState::new(&self.game)?),
            seats,
            kept_by: seats,
        })
    }

    fn papers(&self, rematch: Option<Held>) -> Papers {
        let Self {
            created_at,
            updated_at,
            ref record,
            ref verdicts,
            ..
        } = *self;
        let (identity, events) = (self.keys[0].clone(), self.game.events.clone());
        Papers {
            identity,
            created_at,
            updated_at,
            record: record.clone(),
            events,
            verdicts: verdicts.clone(),
            rematch,
        }
    }

    fn new(
        NewEntry {
            id, setup, papers, ..
        }: NewEntry,
    ) -> Result<Self, Refusal> {
        let Papers {
            identity,
            created_at,
            updated_at,
            record,
            events,
            verdicts,
            ..
        } = papers;
        let game = StoredGame { setup, events };
        let keys = [
            identity,
            twin::key(&GameState::new(&game)?, record.as_deref()),
        ];
        Ok(Self {
            id,
            shelf: setup.shelf(),
            game,
            verdicts,
            created_at,
            updated_at,
            record,
            rematch: None,
            keys,
        })
    }

    fn add(&mut self, events: Vec<Event>, updated_at: i64) -> Result<(), Refusal> {
        self.game.events.extend(events);
        self.keys[1] = twin::key(&GameState::new(&self.game)?, self.record.as_deref());
        self.updated_at = updated_at;
        Ok(())
    }
}

/// The twin key of an entry that was stored without its keys.
pub fn twin_key(entry: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Keyless {
        game: StoredGame,
        record: Option<String>,
    }
    let Keyless { game, record } = serde_json::from_str(entry).ok()?;
    Some(twin::key(&GameState::new(&game).ok()?, record.as_deref()))
}

fn unreadable(stored: &RawValue) -> Unreadable {
    let remains: serde_json::Value = serde_json::from_str(stored.get()).unwrap_or_default();
    Unreadable {
        id: remains["id"].as_str().unwrap_or_default().to_owned(),
        remains,
    }
}

fn read(entry: &RawValue) -> Result<(Entry, Held), Unreadable> {
    let read = serde_json::from_str::<Entry>(entry.get())
        .ok()
        .and_then(|entry| Some((entry.held().ok()?, entry)));
    read.map(|(held, entry)| (entry, held))
        .ok_or_else(|| unreadable(entry))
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
    pub deleted: Vec<Box<RawValue>>,
    pub ids: Vec<String>,
    pub thought: Option<Thought>,
}

/// What such a host is to do next.
#[derive(Serialize)]
#[serde(tag = "step", rename_all = "camelCase")]
pub enum Next {
    /// Ask again, with what is needed.
    Supply {
        needs: Needs,
    },
    Think {
        job: Job,
    },
    Then {
        request: Request,
    },
    /// Unless what was supplied has changed meanwhile: store the entries, remove the game if it is
    /// `released`, keep the `results`, and then give the answer.
    Done {
        answer: Box<RawValue>,
        entries: Vec<Entry>,
        released: bool,
        results: Vec<Finished>,
    },
}

fn from_json<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Refusal> {
    serde_json::from_str(json).map_err(|error| Refusal::BadRequest(error.to_string()))
}

fn problem(refusal: Refusal) -> String {
    to_json(&Problem::from(&refusal)).unwrap_or_default()
}

/// [`answer`], with JSON in and out.
pub fn answer_json(request: &str, supplied: &str) -> Result<String, String> {
    let next = || to_json(&answer(&from_json(request)?, from_json(supplied)?)?);
    next().map_err(problem)
}

/// The same for a job. That is ended by ending its worker, so it needs no signal.
pub fn think_json(job: &str) -> Result<String, String> {
    from_json::<Job>(job)
        .and_then(|job| to_json(&job.run(&Stop::default())?))
        .map_err(problem)
}

pub fn answer(request: &Request, supplied: Option<Supplied>) -> Result<Next, Refusal> {
    let Some(Supplied {
        now,
        seed,
        id,
        entries,
        deleted,
        ids,
        thought,
    }) = supplied
    else {
        return Ok(Next::Supply {
            needs: request.needs()?,
        });
    };
    let named = entries
        .first()
        .filter(|_| request.game.is_some())
        .map(|entry| read(entry));
    let named = named.transpose().map_err(|_| Refusal::Unreadable)?;
    let next = entries
        .get(1)
        .filter(|_| named.is_some())
        .and_then(|entry| read(entry).ok());
    let stored = Arc::new(entries);
    let entries = Arc::clone(&stored);
    let games = (0..entries.len())
        .map(move |index| read(&entries[index]).map(|(it, held)| (held, it.papers(None))));
    let deleted = deleted
        .iter()
        .map(|it| serde_json::from_str(it.get()).map_err(|_| unreadable(it)))
        .collect();
    let mut new_ids = (0..).map(move |count| format!("{id}{count:05}"));
    let given = Given {
        now,
        seed: seed.0,
        new_id: Box::new(move || Ok(new_ids.next().unwrap_or_default())),
        game: named.as_ref().map(|(_, held)| held.clone()),
        papers: named
            .as_ref()
            .map(|(entry, _)| entry.papers(next.as_ref().map(|(_, held)| held.clone()))),
        library: named.is_none().then(|| Library {
            ids,
            games: Box::new(games),
            deleted,
        }),
        #[cfg(feature = "live")]
        visitor: Default::default(),
    };
    match door::answer(request, given, thought)? {
        Step::Think(job) => Ok(Next::Think { job }),
        Step::Then(request) => Ok(Next::Then { request }),
        Step::Done(reply, changes) => {
            carry_out(reply, *changes, named.map(|(entry, _)| entry), &stored)
        }
    }
}

fn carry_out(
    reply: Reply,
    changes: Changes,
    named: Option<Entry>,
    stored: &[Box<RawValue>],
) -> Result<Next, Refusal> {
    let Changes {
        games,
        additions,
        results,
        events,
        verdict,
        is_released,
        ..
    } = changes;
    let find = |id: &str| {
        let mut likely = stored
            .iter()
            .filter(|entry| entry.get().contains(id))
            .filter_map(|entry| read(entry).ok());
        likely
            .find(|(entry, _)| entry.id == id)
            .map(|(entry, _)| entry)
            .ok_or(Refusal::NoSuchGame)
    };
    let rematch = games
        .iter()
        .find(|new| new.is_rematch)
        .map(|new| new.id.clone());
    let mut entries = games
        .into_iter()
        .map(Entry::new)
        .collect::<Result<Vec<_>, _>>()?;
    for Addition {
        id,
        events,
        verdicts,
        record,
        updated_at,
        version: _,
    } in additions
    {
        let mut entry = find(&id)?;
        entry.record = record.or(entry.record);
        entry.verdicts = if verdicts.is_empty() {
            entry.verdicts
        } else {
            verdicts
        };
        entry.add(events, updated_at)?;
        entries.push(entry);
    }
    if let Some(mut entry) =
        named.filter(|_| rematch.is_some() || verdict.is_some() || !events.is_empty())
    {
        if let Some(at) = events.last().map(|event| event.at) {
            entry.add(events, at)?;
        }
        entry.rematch = rematch.or(entry.rematch);
        verdict
            .into_iter()
            .for_each(|(index, verdict)| verdict.put(&mut entry.verdicts, index));
        entries.push(entry);
    }
    let answer = match reply {
        Reply::Json(json) => json,
        Reply::Game(id) => {
            let held = entries
                .iter()
                .find(|entry| entry.id == id)
                .map_or_else(|| find(&id)?.held(), Entry::held)?;
            to_json(&GameView::new(
                &held.game,
                &id,
                held.seats,
                Surroundings::default(),
            ))?
        }
    };
    let answer =
        RawValue::from_string(answer).map_err(|error| Refusal::Internal(error.to_string()))?;
    Ok(Next::Done {
        answer,
        entries,
        released: is_released,
        results,
    })
}
