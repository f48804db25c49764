use feldzug_engine::{Stop, hint};
use feldzug_play::model::review::StoredReason;
use serde_json::json;

use crate::effort::Against;
use crate::input::PositionArg;
use crate::output::Report;
use crate::{Result, board, terminal};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  feldzug hint startpos --against classic")]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArg,

    /// Count on the replies of this opponent
    #[arg(long, value_enum, value_name = "LEVEL")]
    against: Option<Against>,
}

pub(crate) fn run(args: &Args) -> Result<Report> {
    let position = args.position.read()?;
    let hint = hint::hint(
        &position,
        &[],
        args.against.map(Against::ratings),
        &Stop::default(),
    )?;
    Ok(Report {
        text: format!(
            "{}\n\nPlay {}. {}",
            board::draw(&position),
            hint.turn,
            terminal::advice_in_english(&hint)
        ),
        json: json!({"turn": hint.turn.to_string(), "reason": StoredReason::from(hint.reason)}),
    })
}
