use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::json;

use crate::Result;
use crate::effort::{cores, up_to};
use crate::output::{Report, Target, harmless};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  feldzug tune --out weights.txt")]
pub(crate) struct Args {
    /// Games of self-play for each kind of order
    #[arg(long, value_name = "N", default_value_t = 8000, value_parser = up_to(1_000_000))]
    games: usize,

    /// Where the weights go
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub(crate) fn run(args: &Args) -> Result<Report> {
    let target = Target::open(&args.out)?;
    // A report that cannot be shown is no reason to stop.
    let weights = feldzug_engine::tune(args.games, cores(), |stage| {
        drop(writeln!(io::stderr(), "{stage}"))
    });
    target.replace(&weights)?;
    let file = args.out.display().to_string();
    Ok(Report {
        text: format!("The weights are in {}", harmless(&file)),
        json: json!({"games": args.games, "file": file}),
    })
}
