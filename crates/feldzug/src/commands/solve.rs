use std::time::Duration;

use feldzug_engine::{Engine, Limits};
use serde_json::json;

use crate::input::PositionArg;
use crate::output::Report;
use crate::{Result, board};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  feldzug solve '...W:..../....:..../....:.... 1/1 r 0:0 -:- left-first'"
)]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArg,

    /// Give up the proof after so many milliseconds
    #[arg(long, value_name = "MS", default_value_t = 60_000)]
    movetime: u64,
}

pub(crate) fn run(args: &Args) -> Result<Report> {
    let position = args.position.read()?;
    let limits = Limits::default().movetime(Duration::from_millis(args.movetime));
    let solution = Engine::default().solve(&position, &limits)?;
    let (lower, upper, turn) = (solution.lower, solution.upper, solution.turn.to_string());
    let verdict = match solution.margin() {
        Some(margin) => {
            format!("With best play, left's final margin is {margin:+}.\nA best turn: {turn}")
        }
        None => format!(
            "Unproved after {} ms: left's final margin is from {lower:+} to {upper:+}.\nThe best turn found: {turn}",
            args.movetime
        ),
    };
    Ok(Report {
        text: format!("{}\n\n{verdict}", board::draw(&position)),
        json: json!({"margin": solution.margin(), "lower": lower, "upper": upper, "turn": turn, "nodes": solution.nodes}),
    })
}
