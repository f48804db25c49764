use std::time::Instant;

use feldzug_engine::{Analysis, Engine, Level, Limits, Query};
use feldzug_rules::{Position, Turn};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::effort::{Against, Effort, Work, up_to};
use crate::input::{PositionArg, RatingsArg};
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
#[command(after_help = "Examples:
  feldzug think startpos --movetime 2000 --threads 2
  feldzug think startpos --level classic --ties first")]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArg,

    /// The opponent to ask: novice, classic, adept, expert or master
    #[arg(long, default_value = "master")]
    level: Level,

    #[command(flatten)]
    effort: Effort,

    /// Threads for the master under --movetime or --depth; a budget of nodes always uses one
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = up_to(Limits::MAX_THREADS))]
    threads: usize,

    /// The size of the search's table [default: at most 64]
    #[arg(long, value_name = "MB", value_parser = up_to(Engine::MAX_MEGABYTES))]
    hash: Option<usize>,

    /// Foresee the replies of this opponent
    #[arg(long, value_enum, value_name = "LEVEL")]
    against: Option<Against>,

    /// The seed for whatever the opponent leaves to chance
    #[arg(long, default_value_t = 0)]
    seed: u64,

    /// What the classic opponent does with equal best options
    #[arg(long, value_enum, default_value_t = Ties::Random)]
    ties: Ties,

    #[command(flatten)]
    ratings: RatingsArg,
}

pub(crate) fn run(args: &Args) -> Result<Report> {
    let position = args.position.read()?;
    let query = Query::new(position).against(args.against.map(Against::ratings));
    let limits = args.effort.limits(args.level).threads(args.threads);
    let mut rng = ChaCha8Rng::seed_from_u64(args.seed);
    let ratings = args.ratings.read(args.level)?.unwrap_or_default();
    if args.level == Level::Classic {
        let turn = if args.ties == Ties::First {
            ratings.first_turn(&position)
        } else {
            ratings.turn(&position, &mut rng)
        };
        return Ok(report(&position, args.level, turn?));
    }
    let mut engine = args
        .hash
        .map_or_else(|| Engine::sized_for(&limits), Engine::new);
    let start = Instant::now();
    let decision = args
        .level
        .decide_with(&mut engine, &query, &limits, &mut rng, |_| ())?;
    let report = report(&position, args.level, decision.turn);
    let Some(analysis) = decision.analysis else {
        return Ok(report);
    };
    Ok(with_analysis(
        report,
        &analysis,
        Work::since(start, analysis.nodes),
    ))
}

fn report(position: &Position, level: Level, turn: Turn) -> Report {
    Report {
        text: format!("{}\n\n{level} plays {turn}", board::draw(position)),
        json: json!({"turn": turn.to_string()}),
    }
}

fn with_analysis(Report { mut text, mut json }: Report, analysis: &Analysis, work: Work) -> Report {
    let (best, depth) = (analysis.best(), analysis.depth);
    let line: Vec<String> = std::iter::once(&best.turn)
        .chain(&best.replies)
        .map(Turn::to_string)
        .collect();
    let kind = if analysis.exact { "Proved" } else { "Expected" };
    text += &format!(
        "\n{kind} final margin for left: {:+.1}\nLine: {}",
        best.margin,
        line.join(" ")
    );
    text += &format!(
        "\nDepth {depth}, {} nodes, {} ms",
        work.nodes,
        work.milliseconds()
    );
    json["margin"] = json!(best.margin);
    json["exact"] = json!(analysis.exact);
    json["line"] = json!(line);
    json["depth"] = json!(depth);
    json["nodes"] = json!(work.nodes);
    Report { text, json }
}
