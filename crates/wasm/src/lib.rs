//! Feldzug's host in a browser. This half hands JSON to `play`; the half in `web/` has the workers
//! and IndexedDB.
//!
//! This crate is internal to Feldzug: its API may change in any release. It keeps nothing between
//! two calls. Each call answers in JSON, or throws a `Problem` in JSON.

use feldzug_play::browser;
use wasm_bindgen::prelude::wasm_bindgen;

/// Takes a request and what the browser supplies for it, which is `null` at first.
#[wasm_bindgen]
pub fn answer(request: &str, supplied: &str) -> Result<String, String> {
    browser::answer_json(request, supplied)
}

#[wasm_bindgen]
pub fn think(job: &str) -> Result<String, String> {
    browser::think_json(job)
}

/// For the upgrade of stored games.
#[wasm_bindgen(js_name = twinKey)]
pub fn twin_key(row: &str) -> Option<String> {
    browser::twin_key(row)
}
