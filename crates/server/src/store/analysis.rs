//! The stored form of what a search expected.

use std::error::Error;

use feldzug_play::Expectation;
use serde::Deserialize;
use serde_json::json;

#[derive(Deserialize)]
struct Stored {
    margin: f64,
    exact: bool,
    chance: Option<f64>,
    replies: Vec<String>,
}

pub(super) fn write(Expectation { margin, exact, chance, replies }: Expectation) -> String {
    let replies: Vec<_> = replies.iter().map(ToString::to_string).collect();
    json!({ "margin": margin, "exact": exact, "chance": chance, "replies": replies }).to_string()
}

pub(super) fn read(text: &str) -> Result<Expectation, Box<dyn Error>> {
    let Stored { margin, exact, chance, replies } = serde_json::from_str(text)?;
    let replies = replies.iter().map(|turn| turn.parse()).collect::<Result<_, _>>()?;
    Ok(Expectation { margin, exact, chance, replies })
}
