use std::ffi::OsString;

use feldzug_rules::{Game, Outcome, Position, Turn};
use serde_json::json;

use crate::input::{PositionArg, parse};
use crate::output::Report;
use crate::{Result, board};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  feldzug show startpos W@e2,e2=P F@f2")]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArg,

    /// Turns to play first, such as W@e2,e2=P
    #[arg(value_name = "TURN")]
    turns: Vec<OsString>,
}

pub(crate) fn run(args: &Args) -> Result<Report> {
    let mut game = Game::new(args.position.read()?);
    for (text, number) in args.turns.iter().zip(1..) {
        let turn: Turn = parse(&format!("turn {number}"), text)?;
        game.play(turn)
            .map_err(|why| format!("turn {number} ({turn}) is illegal: {why}"))?;
    }
    Ok(report(&game.position(), game.position().outcome(), false))
}

pub(super) fn report(position: &Position, outcome: Option<Outcome>, on_time: bool) -> Report {
    Report {
        text: board::draw_end(position, outcome, on_time),
        json: json!({"position": position.to_string(), "result": outcome.map(Outcome::name)}),
    }
}
