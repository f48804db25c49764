use feldzug_engine::puzzle::{self, Difficulty, Puzzle};
use indicatif::{ProgressBar, ProgressIterator};
use serde_json::{Value, json};

use crate::output::Report;
use crate::{Result, board};

const MOST: u32 = 10_000;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  feldzug puzzles --count 3 --seed 7 --grade easy")]
pub(crate) struct Args {
    /// How many puzzles, up to 10000
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(..=i64::from(MOST)))]
    count: u32,

    /// The same seed gives the same puzzles
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,

    /// starter, easy, medium or hard [default: the last three in turn]
    #[arg(long)]
    grade: Option<Difficulty>,
}

pub(crate) fn run(args: &Args) -> Result<Report> {
    let make = |index: u32| {
        let number = args
            .seed
            .wrapping_mul(MOST.into())
            .wrapping_add(index.into());
        puzzle::numbered(
            number,
            args.grade
                .unwrap_or(Difficulty::FULL_SIZE[index as usize % 3]),
        )
    };
    let puzzles: Vec<Puzzle> = (0..args.count)
        .progress_with(ProgressBar::new(args.count.into()))
        .map(make)
        .collect();
    let tasks = puzzles.iter().zip(1..).map(|(puzzle, number)| {
        let Puzzle {
            position,
            difficulty,
            winning,
            turns,
            ..
        } = puzzle;
        let board = board::draw(position);
        format!(
            "Puzzle {number} ({}): play and win. {winning} of {turns} turns do.\n{board}\n\n",
            difficulty.name()
        )
    });
    let solutions = puzzles
        .iter()
        .zip(1..)
        .map(|(puzzle, number)| format!("\n{number}. {}", puzzle.solution));
    Ok(Report {
        text: format!(
            "{}Solutions:{}",
            tasks.collect::<String>(),
            solutions.collect::<String>()
        ),
        json: json!({"puzzles": puzzles.iter().map(as_json).collect::<Vec<_>>()}),
    })
}

fn as_json(puzzle: &Puzzle) -> Value {
    json!({
        "position": puzzle.position.to_string(),
        "solution": puzzle.solution.to_string(),
        "grade": puzzle.difficulty.name(),
        "winning": puzzle.winning,
        "turns": puzzle.turns,
    })
}
