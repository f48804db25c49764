use feldzug_rules::Order;
use serde_json::json;

use crate::Result;
use crate::input::PositionArg;
use crate::output::Report;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  feldzug perft startpos 3")]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArg,

    /// How many turns each line has; each one more takes thousands of times as long
    depth: u32,
}

pub(crate) fn run(args: &Args) -> Result<Report> {
    let position = args.position.read()?;
    if position.settings().order() == Order::Hidden {
        return Err("perft refuses hidden order, where turns do not follow one another".into());
    }
    let count = position.perft(args.depth)?;
    Ok(Report {
        text: count.to_string(),
        json: json!({"count": count}),
    })
}
