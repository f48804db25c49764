use feldzug_engine::{Level, classic};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::input::PositionArg;
use crate::output::Report;
use crate::{Result, board};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Ties {
    /// Draw one with the seed
    Random,
    /// Take the first in the order of the rules
    First,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  feldzug think startpos --level classic --ties first")]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArg,

    /// The opponent to ask
    #[arg(long, default_value = "classic")]
    level: Level,

    /// The seed for whatever the opponent leaves to chance
    #[arg(long, default_value_t = 0)]
    seed: u64,

    /// What the classic opponent does with equal best options
    #[arg(long, value_enum, default_value_t = Ties::Random)]
    ties: Ties,
}

pub(crate) fn run(args: &Args) -> Result<Report> {
    let position = args.position.read()?;
    let turn = match args.ties {
        Ties::First => classic::first_turn(&position)?,
        Ties::Random => feldzug_engine::think(&position, args.level, &mut ChaCha8Rng::seed_from_u64(args.seed))?,
    };
    Ok(Report {
        text: format!("{}\n\n{} plays {turn}", board::draw(&position, None), args.level),
        json: json!({"turn": turn.to_string()}),
    })
}
