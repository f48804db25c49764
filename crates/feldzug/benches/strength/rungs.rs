//! The steps of the ladder, with each level standing in for the player.

use feldzug_engine::Level;
use feldzug_play::model::ladder::{RUNGS, Rung};
use feldzug_rules::Side;

use crate::games::{level, pairs, play};
use crate::matches::{Match, Tally};
use crate::{Result, Scale};

/// A stand-in's score on one rung, in percent, and the variance of that figure.
#[derive(Clone, Copy)]
struct Measured {
    score: f64,
    variance: f64,
}

impl Measured {
    fn new(tally: Tally, side: Side) -> Self {
        let games = f64::from(tally.games());
        let lefts = tally.score();
        let mean_square = (f64::from(tally.wins) + f64::from(tally.draws) / 4.0) / games;
        let own = if side == Side::Left {
            lefts
        } else {
            1.0 - lefts
        };
        Self {
            score: 100.0 * own,
            variance: 10_000.0 * (mean_square - lefts * lefts) / games,
        }
    }

    /// Whether `higher` is easier by more than chance explains in 19 of 20 cases.
    fn is_harder_than(self, higher: Self) -> bool {
        higher.score - self.score > 1.96 * (self.variance + higher.variance).sqrt()
    }
}

/// The master is slow, so it plays fewer games. Most are where its opponent has a chance.
fn games(player: Level, opponent: Level) -> usize {
    match (player.min(opponent), player.max(opponent)) {
        (Level::Expert, Level::Master) if player == Level::Expert => 200,
        (Level::Adept | Level::Expert | Level::Master, Level::Master) => 30,
        (_, Level::Master) => 10,
        _ => 1_000,
    }
}

fn measure(player: Level, rung: Rung, scale: Scale) -> Result<Measured> {
    let plan = Match {
        start: rung.start(),
        games: scale.of(games(player, rung.level)),
        paired: false,
        opening: 0,
        ..pairs(0)
    };
    let (own, other) = (level(player), level(rung.level));
    let tally = match rung.side {
        Side::Left => play(plan, &own, &other)?,
        Side::Right => play(plan, &other, &own)?,
    };
    Ok(Measured::new(tally, rung.side))
}

pub(crate) fn steps(scale: Scale) -> Result {
    let names = Vec::from_iter(Level::ALL.iter().map(Level::to_string));
    println!(
        "\n| Rung | {} |\n|---|{}",
        names.join(" | "),
        "---|".repeat(names.len())
    );
    let mut below: Vec<Measured> = Vec::new();
    let mut largest_step = 0.0_f64;
    let mut easier = 0;
    for &rung in RUNGS {
        let row = Level::ALL
            .iter()
            .map(|&player| measure(player, rung, scale));
        let row = row.collect::<Result<Vec<_>>>()?;
        let scores = Vec::from_iter(row.iter().map(|it| format!("{:.0}", it.score)));
        println!(
            "| {} +{} | {} |",
            rung.level,
            rung.head_start,
            scores.join(" | ")
        );
        for (lower, &higher) in below.iter().zip(&row) {
            largest_step = largest_step.max((lower.score - higher.score).abs());
            easier += usize::from(lower.is_harder_than(higher));
        }
        below = row;
    }
    println!("\nThe largest step is {largest_step:.1} points (must 25, aim 15).");
    println!("Steps up that are easier beyond chance: {easier} (must 0).");
    Ok(())
}
