use std::sync::Mutex;
use std::time::{Duration, Instant};

use feldzug_engine::{Engine, Limits, Progress};
use serde_json::json;

use crate::effort::{cores, up_to};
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

    /// How many threads work on the proof [default: one for each core]
    #[arg(long, value_name = "N", value_parser = up_to(Limits::MAX_THREADS))]
    threads: Option<usize>,

    /// Say how far the proof is every few seconds, on standard error
    #[arg(long)]
    progress: bool,
}

const PROGRESS_EVERY: Duration = Duration::from_secs(5);

fn describe(progress: Progress) -> String {
    let Progress {
        lower,
        upper,
        round,
        failed,
        turns,
        nodes,
    } = progress;
    format!(
        "from {lower:+} to {upper:+} after {nodes} nodes; at turn {failed} of {turns} in round {round}"
    )
}

pub(crate) fn run(args: &Args) -> Result<Report> {
    let position = args.position.read()?;
    let limits = Limits::default()
        .movetime(Duration::from_millis(args.movetime))
        .threads(args.threads.unwrap_or_else(cores));
    let last_told = Mutex::new(Instant::now());
    let solution = Engine::default().solve_with(&position, &limits, |progress| {
        if args.progress
            && let Ok(mut last) = last_told.lock()
            && last.elapsed() >= PROGRESS_EVERY
        {
            *last = Instant::now();
            eprintln!("{}", describe(progress));
        }
    })?;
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
