//! The Rust half of the host that runs in a browser. The other half, in `crates/wasm/web`, keeps
//! rows of JSON and hands in those that a request needs.
//!
//! This host has one player, who holds every seat except the computer's and that of a friend by
//! post.

use std::sync::Arc;

use feldzug_engine::Stop;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::base::protocol::{Problem, Refusal, to_json};
use crate::door::{self, Instruction, Job, JobResult, Request};
use crate::host::{
    AddedGame, Addition, Changes, Given, Library, LoadedGame, Needs, Response, StoredDetails,
    StoredFacts, Unreadable,
};
use crate::model::facts::FactRow;
use crate::model::finish::Finished;
use crate::model::game::{Category, Event, GameState, Seed, StoredGame};
use crate::model::review::StoredVerdict;
use crate::model::twin;
use crate::views::{GameView, Surroundings};

/// A game with all that is kept of it. This is a stored form: a field may be added, but never
/// changed.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GameRow {
    /// Later games have larger ids.
    pub id: String,
    #[serde(rename = "shelf")]
    pub category: Category,
    pub game: StoredGame,
    verdicts: Vec<StoredVerdict>,
    created_at: i64,
    pub updated_at: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    record: Option<String>,
    /// The id of the next game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rematch: Option<String>,
    /// The game's identity, and then its twin key. The browser finds the game by either.
    pub keys: [String; 2],
}

impl GameRow {
    fn new(added: AddedGame) -> Result<Self, Refusal> {
        let details = added.details;
        let game = StoredGame {
            setup: added.setup,
            events: details.events,
        };
        let twin_key = twin::key(&GameState::new(&game)?, details.record.as_deref());
        Ok(Self {
            id: added.id,
            category: added.setup.category(),
            game,
            verdicts: details.verdicts,
            created_at: details.created_at,
            updated_at: details.updated_at,
            record: details.record,
            rematch: None,
            keys: [details.identity, twin_key],
        })
    }

    fn load(&self) -> Result<LoadedGame, Refusal> {
        let seats = self.game.setup.owned();
        Ok(LoadedGame {
            id: self.id.clone(),
            game: Arc::new(GameState::new(&self.game)?),
            seats,
            kept_by: seats,
        })
    }

    fn details(&self, rematch: Option<LoadedGame>) -> StoredDetails {
        StoredDetails {
            identity: self.keys[0].clone(),
            created_at: self.created_at,
            updated_at: self.updated_at,
            record: self.record.clone(),
            events: self.game.events.clone(),
            verdicts: self.verdicts.clone(),
            rematch,
        }
    }

    fn add_events(&mut self, events: Vec<Event>, updated_at: i64) -> Result<(), Refusal> {
        self.game.events.extend(events);
        self.keys[1] = twin::key(&GameState::new(&self.game)?, self.record.as_deref());
        self.updated_at = updated_at;
        Ok(())
    }

    fn extend(&mut self, addition: Addition) -> Result<(), Refusal> {
        if addition.record.is_some() {
            self.record = addition.record;
        }
        if !addition.verdicts.is_empty() {
            self.verdicts = addition.verdicts;
        }
        self.add_events(addition.events, addition.updated_at)
    }
}

/// The twin key of a row that an older version has stored without its keys.
pub fn twin_key(row: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Keyless {
        game: StoredGame,
        record: Option<String>,
    }
    let Keyless { game, record } = serde_json::from_str(row).ok()?;
    Some(twin::key(&GameState::new(&game).ok()?, record.as_deref()))
}

fn unreadable(row: &RawValue) -> Unreadable {
    let remains: serde_json::Value = serde_json::from_str(row.get()).unwrap_or_default();
    Unreadable {
        id: remains["id"].as_str().unwrap_or_default().to_owned(),
        remains,
    }
}

fn read(raw: &RawValue) -> Result<(GameRow, LoadedGame), Unreadable> {
    let row: GameRow = serde_json::from_str(raw.get()).map_err(|_| unreadable(raw))?;
    let loaded = row.load().map_err(|_| unreadable(raw))?;
    Ok((row, loaded))
}

/// What the browser supplies for a request.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Supplied {
    pub now: i64,
    pub seed: Seed,
    /// New ids begin with this.
    pub id: String,
    pub job_result: Option<JobResult>,
    pub rows: Rows,
}

/// The stored rows that a request needs. Any of them may be damaged.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Rows {
    /// The game that the request names, and then its rematch if it has one.
    named: Vec<Box<RawValue>>,
    library: Option<LibraryRows>,
    facts: StoredFacts,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct LibraryRows {
    games: Vec<Box<RawValue>>,
    deleted: Vec<Box<RawValue>>,
    ids: Vec<String>,
}

/// What the browser is to do about a request.
#[derive(Serialize)]
#[serde(tag = "do", rename_all = "camelCase")]
pub enum BrowserInstruction {
    /// Ask again, with the rows that are needed.
    Supply { needs: Needs },
    /// Run the job, and ask again with its result.
    Think { job: Job },
    /// Ask this request instead.
    Redirect { request: Request },
    /// Make the writes, and then give the answer. If another tab has changed the supplied rows
    /// meanwhile, ask again instead.
    Finish {
        answer: Box<RawValue>,
        writes: Writes,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Writes {
    pub games: Vec<GameRow>,
    pub results: Vec<Finished>,
    pub facts: Vec<FactRow>,
    pub erases_facts: bool,
    /// Whether the game that the request names is to be removed.
    pub released: bool,
}

fn from_json<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Refusal> {
    serde_json::from_str(json).map_err(|error| Refusal::BadRequest(error.to_string()))
}

fn problem_json(refusal: Refusal) -> String {
    to_json(&Problem::from(&refusal)).unwrap_or_default()
}

/// [`answer`], with JSON in and out.
pub fn answer_json(request: &str, supplied: &str) -> Result<String, String> {
    let answered = || to_json(&answer(&from_json(request)?, from_json(supplied)?)?);
    answered().map_err(problem_json)
}

/// Runs a job, with JSON in and out. The browser stops a job by ending its worker, so there is no
/// signal to stop it.
pub fn think_json(job: &str) -> Result<String, String> {
    let run = || to_json(&from_json::<Job>(job)?.run(&Stop::default())?);
    run().map_err(problem_json)
}

/// With nothing `supplied`, this tells what the request needs.
pub fn answer(
    request: &Request,
    supplied: Option<Supplied>,
) -> Result<BrowserInstruction, Refusal> {
    let Some(supplied) = supplied else {
        let needs = request.needs()?;
        return Ok(BrowserInstruction::Supply { needs });
    };
    let rows = supplied.rows;
    let named = rows.named.first().map(|row| read(row)).transpose();
    let (named_row, game) = named.map_err(|_| Refusal::Unreadable)?.unzip();
    let rematch = rows.named.get(1).and_then(|row| read(row).ok());
    let rematch = rematch.map(|(_, loaded)| loaded);
    let library = rows.library.map(Arc::new);
    let mut new_ids = (0..).map(move |count| format!("{}{count:05}", supplied.id));
    let given = Given {
        now: supplied.now,
        seed: supplied.seed.0,
        new_id: Box::new(move || Ok(new_ids.next().unwrap_or_default())),
        game,
        details: named_row.as_ref().map(|row| row.details(rematch)),
        library: library.clone().map(LibraryRows::into_library),
        facts: rows.facts,
        #[cfg(feature = "live")]
        visitor: Default::default(),
    };
    Ok(match door::answer(request, given, supplied.job_result)? {
        Instruction::Think(job) => BrowserInstruction::Think { job },
        Instruction::Redirect(request) => BrowserInstruction::Redirect { request },
        Instruction::Finish(response, changes) => {
            let selected = library.iter().flat_map(|library| &library.games);
            let stored = Vec::from_iter(rows.named.iter().chain(selected).map(Box::as_ref));
            let writes = writes(*changes, named_row, &stored)?;
            let answer = answer_after(response, &writes, &stored)?;
            BrowserInstruction::Finish { answer, writes }
        }
    })
}

impl LibraryRows {
    fn into_library(self: Arc<Self>) -> Library {
        let ids = self.ids.clone();
        let result = |row: &RawValue| serde_json::from_str(row.get()).map_err(|_| unreadable(row));
        let deleted = self.deleted.iter().map(|row| result(row)).collect();
        let games = (0..self.games.len()).map(move |index| {
            let (row, loaded) = read(&self.games[index])?;
            Ok((loaded, row.details(None)))
        });
        Library {
            ids,
            games: Box::new(games),
            deleted,
        }
    }
}

/// The row with this id. Only rows in whose text the id occurs are parsed.
fn find(stored: &[&RawValue], id: &str) -> Result<GameRow, Refusal> {
    let likely = stored.iter().filter(|row| row.get().contains(id));
    let mut rows = likely.filter_map(|row| Some(read(row).ok()?.0));
    rows.find(|row| row.id == id).ok_or(Refusal::NoSuchGame)
}

/// Turns a request's changes into whole rows.
fn writes(
    changes: Changes,
    named: Option<GameRow>,
    stored: &[&RawValue],
) -> Result<Writes, Refusal> {
    let rematch = changes.games.iter().find(|added| added.is_rematch);
    let rematch = rematch.map(|added| added.id.clone());
    let added = changes.games.into_iter().map(GameRow::new);
    let mut games = added.collect::<Result<Vec<_>, _>>()?;
    for addition in changes.additions {
        let mut row = find(stored, &addition.id)?;
        row.extend(addition)?;
        games.push(row);
    }
    let is_changed = rematch.is_some() || changes.verdict.is_some() || !changes.events.is_empty();
    if let Some(mut row) = named.filter(|_| is_changed) {
        if let Some(at) = changes.events.last().map(|event| event.at) {
            row.add_events(changes.events, at)?;
        }
        if let Some((index, verdict)) = changes.verdict {
            verdict.put(&mut row.verdicts, index);
        }
        row.rematch = rematch.or(row.rematch);
        games.push(row);
    }
    Ok(Writes {
        games,
        results: changes.results,
        facts: changes.facts,
        erases_facts: changes.erases_facts,
        released: changes.is_released,
    })
}

/// The answer as JSON. A game is shown as it stands after the writes.
fn answer_after(
    response: Response,
    writes: &Writes,
    stored: &[&RawValue],
) -> Result<Box<RawValue>, Refusal> {
    let json = match response {
        Response::Json(json) => json,
        Response::Game(id) => {
            let loaded = match writes.games.iter().find(|row| row.id == id) {
                Some(row) => row.load()?,
                None => find(stored, &id)?.load()?,
            };
            let view = GameView::new(&loaded.game, &id, loaded.seats, Surroundings::default());
            to_json(&view)?
        }
    };
    RawValue::from_string(json).map_err(|error| Refusal::Internal(error.to_string()))
}
