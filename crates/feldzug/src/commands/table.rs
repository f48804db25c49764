use std::path::PathBuf;

use feldzug_play::features::challenges::table::{Table, Thread};

use crate::output::{Report, harmless};
use crate::{Result, input};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  feldzug table thread.txt")]
pub(crate) struct Args {
    /// A text with links to entries, such as a forum's thread, or - for standard input
    file: PathBuf,
}

fn lines(
    Table {
        challenge,
        entries,
        refused,
        ..
    }: &Table,
) -> String {
    let mut lines = vec![format!("Challenge {}", challenge.number)];
    for entry in entries {
        let repeats = entry
            .repeats
            .as_ref()
            .map(|name| format!(" (the same turns as {name})"))
            .unwrap_or_default();
        let help = if entry.helped {
            " (with the engine's help)"
        } else {
            ""
        };
        lines.push(format!(
            "{:>4}. {:>+4}  {}{help}{repeats}",
            entry.rank, entry.margin, entry.name
        ));
    }
    for refusal in refused {
        let round = refusal
            .round
            .map(|round| format!(" in round {round}"))
            .unwrap_or_default();
        lines.push(format!(
            "Refused: {}: {}{round}",
            refusal.name.as_deref().unwrap_or("no name"),
            refusal.cause
        ));
    }
    String::from_iter(lines.iter().map(|line| harmless(line) + "\n"))
}

pub(crate) fn run(args: &Args) -> Result<Report> {
    let text = input::collection(&args.file)
        .map_err(|error| format!("{}: {error}", args.file.display()))?;
    let found = Thread { text }.tables()?;
    let mut parts = Vec::from_iter(found.tables.iter().map(lines));
    for link in &found.unusable {
        let cause = if link.newer {
            "is of a newer Feldzug"
        } else {
            "is cut short or changed"
        };
        parts.push(format!("The link in line {} {cause}.\n", link.line));
    }
    parts.push(if found.tables.is_empty() {
        "This text has no link of a challenge.".into()
    } else {
        "A table proves that its games are true, and not who found them.".into()
    });
    Ok(Report {
        text: parts.join("\n"),
        json: serde_json::to_value(found)?,
    })
}
