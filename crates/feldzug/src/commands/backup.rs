use std::path::PathBuf;

use serde_json::json;

use crate::Result;
use crate::output::{Report, harmless};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  feldzug backup games-monday.db")]
pub(crate) struct Args {
    /// The file to create; one that exists is never overwritten
    file: PathBuf,

    /// The folder that keeps the games [default: "feldzug" in your data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<Report> {
    let games = feldzug_server::backup(args.data_dir.clone(), &args.file)?;
    let file = args.file.to_string_lossy();
    let text = format!(
        "{} is a verified copy. Games in it: {games}",
        harmless(&file)
    );
    Ok(Report {
        text,
        json: json!({ "file": file, "games": games }),
    })
}
