//! Feldzug's host in a browser. This half hands JSON to `play`; the half in `web/` has the workers and IndexedDB.
//!
//! This crate is internal to Feldzug: its API may change in any release. It keeps nothing between two calls.

use feldzug_engine::Stop;
use feldzug_play::commands::Command;
use feldzug_play::day::Day;
use feldzug_play::game::{GameState, StoredGame};
use feldzug_play::jobs::*;
use feldzug_play::library::{self, Notes, Shelf};
use feldzug_play::link::{Link, ShareRequest};
use feldzug_play::new_game::{self, NewGame};
use feldzug_play::paste::Paste;
use feldzug_play::post;
use feldzug_play::protocol::{Problem, Refusal};
use feldzug_play::results::{Finish, Results};
use feldzug_play::sides::Seats;
use feldzug_play::text::Text;
use feldzug_play::views::*;
use feldzug_rules::Record;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

/// A game as the browser keeps it; see `web/store.js`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    id: String,
    game: StoredGame,
    created_at: i64,
    updated_at: i64,
    record: Option<String>,
    verdicts: Vec<StoredVerdict>,
}

impl Entry {
    fn export(&self, game: &GameState) -> Result<Record, Refusal> {
        let record = library::export(game, game.setup().people(), Day::at(self.created_at), self.record.as_deref());
        record.map_err(|error| Refusal::Internal(error.to_string()))
    }
}

/// The arguments of a call, each as JSON.
struct Arguments(Vec<String>);

impl Arguments {
    fn get<T: DeserializeOwned>(&self, index: usize) -> Result<T, Refusal> {
        serde_json::from_str(self.0.get(index).map_or("", String::as_str))
            .map_err(|error| Refusal::BadRequest(error.to_string()))
    }

    fn seed(&self, index: usize) -> Result<u64, Refusal> {
        self.get(index).map(|Text(seed)| seed)
    }
}

fn json(value: impl Serialize) -> Result<String, Refusal> {
    serde_json::to_string(&value).map_err(|error| Refusal::Internal(error.to_string()))
}

fn problem(refusal: Refusal) -> String {
    json(Problem::from(&refusal)).unwrap_or_default()
}

/// A job is ended by ending its worker, so it needs no signal.
fn run<J: Job>(job: &J) -> Result<J::Output, Refusal> {
    job.run(&Stop::default())
}

/// Answers in JSON, or throws a `Problem` in JSON.
#[wasm_bindgen]
pub fn call(name: &str, arguments: Vec<String>) -> Result<String, String> {
    answer(name, &Arguments(arguments)).map_err(problem)
}

/// The games in a file.
#[wasm_bindgen]
pub fn read_file(file: &[u8]) -> Result<String, String> {
    library::import(file).and_then(json).map_err(problem)
}

fn answer(name: &str, given: &Arguments) -> Result<String, Refusal> {
    match name {
        "create" => json(given.get::<NewGame>(0)?.create(given.seed(1)?)?),
        "draft" => json(given.get::<DraftRequest>(0)?.view()?),
        "replay" => json(given.get::<ReplayRequest>(0)?.view()?),
        "share" => json(given.get::<ShareRequest>(0)?.view()?),
        "link" => json(given.get::<Link>(0)?.view()?),
        "paste" => json(given.get::<Paste>(0)?.view()?),
        "puzzleHint" => json(run(&given.get::<PuzzleHint>(0)?)?),
        "sketch" => json(given.get::<Sketch>(0)?.board()?),
        "file" => {
            let records = given.get::<Vec<String>>(0)?;
            json(String::from_iter(
                records.iter().enumerate().map(|(index, text)| library::file_part(text, index == 0)),
            ))
        }
        "twins" => {
            let mut shelf = Shelf::default();
            for entry in given.get::<Vec<Entry>>(0)? {
                GameState::new(&entry.game)
                    .and_then(|game| entry.export(&game))
                    .map(|it| shelf.put(&entry.id, &it.to_string()))
                    .ok();
            }
            json(Vec::from_iter(given.get::<Vec<String>>(1)?.iter().map(|record| shelf.take(record))))
        }
        "results" => json(Results::new(&given.get::<Vec<Finish>>(0)?)),
        "runTurn" => json(run(&given.get::<TurnJob>(0)?)?),
        "runHint" => json(run(&given.get::<HintJob>(0)?)?),
        "runVerdict" => json(run(&given.get::<VerdictJob>(0)?)?),
        "analyse" => json(run(&given.get::<AnalysisRequest>(0)?.job()?)?),
        "judge" => given.get::<TurnInPosition>(0)?.verdict_job().and_then(|job| json(job.view(&run(&job)?))),
        "dailyPuzzle" => json(run(&PuzzleJob::Daily(given.get::<Text<Day>>(0)?.0))?),
        "puzzle" => json(run(&PuzzleJob::Numbered(given.get(0)?, given.get::<Text<_>>(1)?.0))?),
        "puzzleOf" => json(run(&given.get::<PuzzleRequest>(0)?.job()?)?),
        "workshop" => json(given.get::<WorkshopRequest>(0)?.view()?),
        "trial" => json(run(&given.get::<TrialJob>(0)?)?),
        "attempt" => json(run(&Attempt(given.get(0)?))?),
        _ => about_game(name, &given.get(0)?, given),
    }
}

/// Whoever has a game in their browser holds every seat but the computer's, and a friend's by post.
fn about_game(name: &str, entry: &Entry, given: &Arguments) -> Result<String, Refusal> {
    let game = &GameState::new(&entry.game)?;
    let seats: Seats = game.setup().owned();

    match name {
        "view" => json(GameView::new(game, &entry.id, seats, Surroundings::default())),
        "summary" => json(GameSummary::new(game, &entry.id, seats, entry.updated_at / 1000)),
        "finish" => json(Finish::of(game)),
        "thoughts" => json(Thoughts::all(game, seats)),
        "record" => json(entry.export(game)?.to_string()),
        "notes" => json(Notes::from(&entry.export(game)?)),
        "command" => json(given.get::<Command>(1)?.decide(game, seats)?),
        "receive" => json(post::receive(game, seats, &given.get::<String>(1)?)?),
        "rematch" => json(new_game::rematch(game, seats, given.seed(1)?)?),
        "isReplaced" => json(new_game::is_replaced(game)),
        "turnJob" => json(TurnJob::of(game)),
        "acceptTurn" => json(given.get::<TurnJob>(1)?.accept(game, given.get(2)?)),
        "hintJob" => json(given.get::<HintRequest>(1)?.job(game, seats)?),
        "acceptHint" => json(given.get::<HintJob>(1)?.accept(game)?),
        "verdictJob" => json(Review::of(game)?.next(&entry.verdicts)),
        "review" => json(Review::of(game)?.view(&entry.verdicts)),
        _ => Err(Refusal::BadRequest(format!("there is no call {name:?}"))),
    }
}
