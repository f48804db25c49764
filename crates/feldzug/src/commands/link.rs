use serde_json::json;

use crate::Result;
use crate::input::RecordArg;
use crate::output::{Report, harmless};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  feldzug link game.fzg --base https://games.example.org/")]
pub(crate) struct Args {
    #[command(flatten)]
    record: RecordArg,

    /// The address of the Feldzug that is to open the link
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8347/")]
    base: String,
}

pub(crate) fn run(args: &Args) -> Result<Report> {
    let base = args.base.split('#').next().unwrap_or_default();
    let link = format!(
        "{base}#/g/{}",
        feldzug_play::model::link::code(&args.record.read()?)
    );
    Ok(Report {
        text: harmless(&link),
        json: json!({ "link": link }),
    })
}
