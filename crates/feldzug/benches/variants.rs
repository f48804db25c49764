//! Searches for ratings that beat the designer's. Run it with `scripts/bench variants`. It prints the
//! best that it finds for each line of the table alone, and for all lines together.
//!
//! The search is the cross-entropy method: draw ratings around a mean, and move the mean to the
//! best of them. Its games have other seeds than the workshop's 2,000, which judge what it finds.

use std::ops::Range;

use clap::Parser;
use feldzug_engine::classic::Ratings;
use feldzug_play::base::catalogue::LARGEST_RATING;
use feldzug_play::model::variant::Variant;
use feldzug_rules::{Position, Side};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Each line, and where its values are in a variant's code.
const LINES: [(&str, Range<usize>); 8] = [
    ("advantage", 0..3),
    ("extra_tie", 3..6),
    ("even", 6..9),
    ("disadvantaged", 9..12),
    ("per_enemy", 12..14),
    ("unopposed_counts", 14..15),
    ("may_pass", 15..16),
    ("enemy_through", 16..19),
];
const FLAGS: Range<usize> = 14..16;
const ALL: Range<usize> = 0..19;
const FIRST_SEED: u64 = 1_000_000;

#[derive(Parser)]
#[command(bin_name = "scripts/bench variants")]
struct Args {
    /// So many times the mean of all lines moves. That of one line moves a tenth as often
    #[arg(long, default_value_t = 100)]
    generations: u64,

    /// Cargo passes this when it benchmarks, and not when it tests
    #[arg(long, hide = true)]
    bench: bool,
}

fn variant_of(values: &[f64]) -> Result<Variant> {
    let largest = f64::from(LARGEST_RATING);
    let written = values.iter().enumerate().map(|(index, &value)| {
        if FLAGS.contains(&index) {
            u8::from(value > 0.5).to_string()
        } else {
            (value.clamp(-largest, largest).round() as i32).to_string()
        }
    });
    Ok(Vec::from_iter(written).join("_").parse()?)
}

/// The variant's margins against the designer's opponent, from both sides in turn.
fn margins(Variant(ratings): Variant, seeds: Range<u64>) -> Result<Vec<f64>> {
    let game = |seed: u64| {
        let side = Side::ALL[(seed % 2) as usize];
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut position = Position::default();
        while let Some(to_play) = position.to_play() {
            let player = if to_play == side {
                ratings
            } else {
                Ratings::DESIGNER
            };
            position = position.play(player.turn(&position, &mut rng)?)?;
        }
        Ok(f64::from(position.margin() * side.sign()))
    };
    seeds.map(game).collect()
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

/// Like the score, but a clear win counts a little more than a narrow one. That is less noisy.
fn fitness(values: &[f64], seeds: Range<u64>) -> Result<f64> {
    let margins = margins(variant_of(values)?, seeds)?;
    Ok(mean(
        margins.iter().map(|margin| margin / (margin.abs() + 8.0)),
    ))
}

/// The fitness of each candidate in the same games, on two threads.
fn judge(candidates: &[Vec<f64>], seeds: &Range<u64>) -> Result<Vec<f64>> {
    let of = |some: &[Vec<f64>]| -> Result<Vec<f64>> {
        some.iter()
            .map(|values| fitness(values, seeds.clone()))
            .collect()
    };
    let (first, second) = candidates.split_at(candidates.len() / 2);
    std::thread::scope(|scope| {
        let other = scope.spawn(|| of(second));
        Ok([of(first)?, other.join().or(Err("a thread has failed"))??].concat())
    })
}

/// Changes only the values in `free`.
fn search(free: Range<usize>, generations: u64, candidates: usize) -> Result<Variant> {
    const GAMES: u64 = 200;
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut centre = Vec::from_iter(Variant::default().values().into_iter().map(f64::from));
    for generation in 0..generations {
        let narrowing = 1.0 - 0.75 * generation as f64 / generations as f64;
        let reach = |index| narrowing * if FLAGS.contains(&index) { 1.0 } else { 70.0 };
        let mut draw = |_| {
            let mut values = centre.clone();
            for index in free.clone() {
                values[index] += reach(index) * rng.random_range(-1.0..1.0);
            }
            values
        };
        let drawn = Vec::from_iter((0..candidates).map(&mut draw));
        let first = FIRST_SEED + generation * GAMES;
        let mut ranked = Vec::from_iter(
            judge(&drawn, &(first..first + GAMES))?
                .into_iter()
                .zip(drawn),
        );
        ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
        ranked.truncate(candidates / 4);
        for index in free.clone() {
            centre[index] = mean(ranked.iter().map(|(_, values)| values[index]));
        }
    }
    variant_of(&centre)
}

fn print_row(name: &str, variant: Variant) -> Result {
    let margins = margins(variant, FIRST_SEED - 4_000..FIRST_SEED)?;
    let score = mean(
        margins
            .iter()
            .map(|margin| 50.0 + 50.0 * margin.clamp(-1.0, 1.0)),
    );
    println!("| {name} | {score:.1} % | `{variant}` |");
    Ok(())
}

fn main() -> Result {
    let args = Args::parse();
    if !args.bench {
        return Ok(());
    }
    println!("| Changed | Score in 4,000 other games | Code |\n|---|---|---|");
    for (name, free) in LINES {
        let variant = if FLAGS.contains(&free.start) {
            let mut values = Vec::from_iter(Variant::default().values().into_iter().map(f64::from));
            values[free.start] = 1.0 - values[free.start];
            variant_of(&values)?
        } else {
            search(free, args.generations / 10, 16)?
        };
        print_row(name, variant)?;
    }
    print_row("all", search(ALL, args.generations, 32)?)
}
