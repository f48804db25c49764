use feldzug_play::model::challenge;
use serde_json::json;

use crate::Result;
use crate::input::RecordArg;
use crate::output::Report;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  feldzug par challenge.fzg")]
pub(crate) struct Args {
    #[command(flatten)]
    record: RecordArg,
}

pub(crate) fn run(args: &Args) -> Result<Report> {
    let challenge = challenge::in_record(&args.record.read()?).ok_or(
        "this is no challenge: that has a number in its Challenge tag, \"classic\" on one side, and an open order",
    )?;
    let game = challenge.par()?;
    let (margin, turns) = (
        challenge::margin(&challenge, &game),
        Vec::from_iter(game.turns().iter().map(ToString::to_string)),
    );
    let text = format!(
        "{}\nPar is {margin:+}.",
        challenge::record(&challenge, game)
    );
    Ok(Report {
        text,
        json: json!({ "turns": turns, "margin": margin }),
    })
}
