//! The commands, and which code runs each.

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::commands::{
    arena, backup, bench, hint, link, par, perft, puzzles, replay, review, scan, show, solve,
    table, think, tune,
};
use crate::output::{Format, Report};
use crate::{Result, serve, terminal, ugi};

const EXAMPLES: &str = "\
Examples:
  feldzug                         play in the browser
  feldzug play --level novice     play in this terminal
  feldzug serve --host 0.0.0.0    let friends on your network join
  feldzug review game.fzg         see what went wrong in a game";

/// Feldzug: a tactics game of Water, Fire and Plant. With no command, it opens the game in your
/// browser.
#[derive(Parser)]
#[command(name = "feldzug", version, max_term_width = 100, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    /// Print one JSON value instead of text
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Play in this terminal
    Play(terminal::Args),
    /// Run the game's server without opening a browser
    Serve(serve::ServeArgs),
    /// Copy all stored games to a new file, also while the server runs
    Backup(backup::Args),
    /// Draw a position, after any turns
    Show(show::Args),
    /// Play a game record through and draw its end
    Replay(replay::Args),
    /// Make a link that holds a whole game record
    Link(link::Args),
    /// Rank the entries of the challenges in a thread
    Table(table::Args),
    /// Find the best game of a challenge
    Par(par::Args),
    /// Suggest a turn, and say what it gains
    Hint(hint::Args),
    /// Grade each turn of a game record
    Review(review::Args),
    /// Make last-round puzzles
    Puzzles(puzzles::Args),
    /// Rate a formation as the classic opponent does
    Scan(scan::Args),
    /// Ask a computer opponent for its turn
    Think(think::Args),
    /// Work out the exact value of a position near the end
    Solve(solve::Args),
    /// Play a match between two levels
    Arena(arena::Args),
    /// Measure the speed of a fixed search
    Bench,
    /// Speak the Universal Game Interface on standard input and output
    Ugi,
    /// Tune the evaluation by self-play
    #[command(hide = true)]
    Tune(tune::Args),
    /// Count the lines of play from a position
    Perft(perft::Args),
    /// Print completions for a shell
    #[command(after_help = "Example:\n  source <(feldzug completions bash)")]
    Completions {
        /// The shell
        shell: Shell,
    },
}

impl Cli {
    pub(crate) fn run(self) -> Result {
        let format = if self.json {
            Format::Json
        } else {
            Format::Text
        };
        let report = match self.command {
            None => return serve::run(serve::ServeArgs::default(), true),
            Some(Command::Play(args)) => return terminal::run(&args),
            Some(Command::Serve(args)) => return serve::run(args, false),
            Some(Command::Backup(args)) => backup::run(&args),
            Some(Command::Show(args)) => show::run(&args),
            Some(Command::Replay(args)) => replay::run(&args),
            Some(Command::Link(args)) => link::run(&args),
            Some(Command::Table(args)) => table::run(&args),
            Some(Command::Par(args)) => par::run(&args),
            Some(Command::Hint(args)) => hint::run(&args),
            Some(Command::Review(args)) => review::run(&args),
            Some(Command::Puzzles(args)) => puzzles::run(&args),
            Some(Command::Scan(args)) => scan::run(&args),
            Some(Command::Think(args)) => think::run(&args),
            Some(Command::Solve(args)) => solve::run(&args),
            Some(Command::Arena(args)) => arena::run(&args),
            Some(Command::Bench) => bench::run(),
            Some(Command::Ugi) => return ugi::run(),
            Some(Command::Tune(args)) => tune::run(&args),
            Some(Command::Perft(args)) => perft::run(&args),
            Some(Command::Completions { shell }) => completions(shell),
        };
        Ok(report?.print(format)?)
    }
}

fn completions(shell: Shell) -> Result<Report> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "feldzug", &mut script);
    let text = String::from_utf8(script)?;
    Ok(Report {
        json: serde_json::json!({"script": text}),
        text,
    })
}
