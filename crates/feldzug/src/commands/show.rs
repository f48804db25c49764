use std::ffi::OsString;

use feldzug_rules::{Game, Outcome, Record, Turn};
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
    Ok(report(&Record::new(game)))
}

pub(super) fn report(record: &Record) -> Report {
    let position = record.game().position().to_string();
    Report {
        text: board::draw_end(record),
        json: json!({"position": position, "result": record.outcome().map(Outcome::name)}),
    }
}
