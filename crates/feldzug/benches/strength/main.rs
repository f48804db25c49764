//! The engine against its targets, and how fair each order is, as Markdown. Run it with
//! `scripts/bench strength`.

mod challenges;
mod games;
mod house;
#[path = "../../src/matches/mod.rs"]
mod matches;
mod mcts;
mod negamax;
mod one_round;
mod rungs;
mod speed;
mod strict_turns;

use clap::{Parser, ValueEnum};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Row {
    Threads,
    LastRound,
    TwoRounds,
    Classic,
    OneRound,
    Minimax,
    Treant,
    Hidden,
    Original,
    Par,
    Table,
    Ladder,
    House,
    Fairness,
    Even,
    Rungs,
}

#[derive(Parser)]
#[command(bin_name = "scripts/bench strength")]
struct Args {
    /// The rows to measure [default: all]
    rows: Vec<Row>,

    /// Multiplies the number of games and positions
    #[arg(long, value_name = "FACTOR", default_value_t = 1.0)]
    scale: f64,

    /// Cargo passes this when it benchmarks, and not when it tests
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy)]
struct Scale(f64);

impl Scale {
    fn of(self, count: usize) -> usize {
        (count as f64 * self.0).round().max(1.0) as usize
    }
}

fn main() -> Result {
    let args = Args::parse();
    let wanted = |row: &&Row| args.bench && (args.rows.is_empty() || args.rows.contains(row));
    let scale = Scale(args.scale);
    for (index, &row) in Row::value_variants().iter().filter(wanted).enumerate() {
        if index == 0 && ![Row::Fairness, Row::Even, Row::Rungs].contains(&row) {
            println!("| | must | aim | measured |\n|---|---|---|---|");
        }
        match row {
            Row::Classic => games::classic(scale),
            Row::OneRound => games::one_round(scale),
            Row::Minimax => games::peer(scale, "the `minimax` crate's search", &negamax::Negamax),
            Row::Treant => games::peer(scale, "the `treant` crate's MCTS", &mcts::Mcts),
            Row::Ladder => games::ladder(scale),
            Row::Hidden => games::hidden(scale),
            Row::Original => games::original(scale),
            Row::Par => challenges::par(scale),
            Row::Table => challenges::table(scale),
            Row::LastRound => speed::last_round(scale),
            Row::TwoRounds => speed::two_rounds(scale),
            Row::Threads => speed::threads(scale),
            Row::House => house::master(scale),
            Row::Rungs => rungs::steps(scale),
            Row::Even => house::even(scale),
            Row::Fairness => games::fairness(scale),
        }?;
    }
    Ok(())
}

fn print_row(target: &str, must: &str, aim: &str, measured: &str) {
    println!("| {target} | {must} | {aim} | {measured} |");
}
