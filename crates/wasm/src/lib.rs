//! Feldzug's host in a browser. This half hands JSON to `play`; the half in `web/` has the workers and IndexedDB.
//!
//! This crate is internal to Feldzug: its API may change in any release. It keeps nothing between two calls.
//! Each call answers in JSON, or throws a `Problem` in JSON.

use feldzug_engine::Stop;
use feldzug_play::door::Job;
use feldzug_play::local;
use feldzug_play::protocol::{Problem, Refusal, to_json};
use wasm_bindgen::prelude::wasm_bindgen;

fn read<'a, T: serde::Deserialize<'a>>(json: &'a str) -> Result<T, Refusal> {
    serde_json::from_str(json).map_err(|error| Refusal::BadRequest(error.to_string()))
}

fn problem(refusal: Refusal) -> String {
    to_json(&Problem::from(&refusal)).unwrap_or_default()
}

/// Takes a request and what the browser supplies for it, which is `null` at first.
#[wasm_bindgen]
pub fn answer(request: &str, supplied: &str) -> Result<String, String> {
    let next = || to_json(&local::answer(&read(request)?, read(supplied)?)?);
    next().map_err(problem)
}

/// A job is ended by ending its worker, so it needs no signal.
#[wasm_bindgen]
pub fn think(job: &str) -> Result<String, String> {
    read::<Job>(job).and_then(|job| to_json(&job.run(&Stop::default())?)).map_err(problem)
}

/// For the upgrade of stored games.
#[wasm_bindgen(js_name = twinKey)]
pub fn twin_key(entry: &str) -> Option<String> {
    local::twin_key(entry)
}
