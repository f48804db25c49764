//! Tuning by self-play. Each generation plays games with the weights so far. Then, from the last
//! round backwards, it searches one round from each start that it met, and fits that round's
//! weights to the values found.

use super::fit::fit;
use super::model::{HORIZONS, Model, Regime};
use super::trainer::Trainer;
use crate::node::Node;
use crate::parallel;

/// Each generation's share of the games, in tenths.
const GENERATIONS: [usize; 3] = [1, 2, 7];

/// A round in hidden order takes longer and teaches twice, so that regime gets one game in this
/// many.
const HIDDEN_SHARE: usize = 4;

/// Tunes the evaluation from nothing with about `games` games of self-play for each regime, and
/// returns the text of
/// `weights.txt`. The result depends on `games` alone. `report` hears of each stage that is done.
#[doc(hidden)]
pub fn tune(games: usize, threads: usize, mut report: impl FnMut(&str)) -> String {
    let mut model = Model::default();
    for regime in Regime::ALL {
        let games = if regime == Regime::Hidden {
            games / HIDDEN_SHARE
        } else {
            games
        };
        for (share, generation) in GENERATIONS.into_iter().zip(0u64..) {
            let seeds: Vec<u64> = (0..(games * share / 10) as u64)
                .map(|game| generation << 32 | game)
                .collect();
            let starts = with_trainers(&model, regime, threads, &seeds, Trainer::play).concat();
            for horizon in 1..=HORIZONS {
                let here = starts
                    .iter()
                    .filter(|node| usize::from(node.later_rounds()) + 1 == horizon);
                let nodes: Vec<Node> = here.copied().collect();
                let samples =
                    with_trainers(&model, regime, threads, &nodes, Trainer::samples).concat();
                model.set(regime, horizon, fit(&samples));
            }
            report(&format!(
                "{regime:?}, generation {}: {} games",
                generation + 1,
                seeds.len()
            ));
        }
    }
    model.to_string()
}

/// Does `work` on each item. Each batch of items has its own trainer, so the number of threads
/// changes nothing.
fn with_trainers<'a, T: Copy + Sync, R: Send>(
    model: &'a Model,
    regime: Regime,
    threads: usize,
    items: &[T],
    work: fn(&mut Trainer<'a>, T) -> R,
) -> Vec<R> {
    let batches: Vec<&[T]> = items.chunks(64).collect();
    let done = parallel::map(&mut vec![(); threads.max(1)], batches.len(), |(), index| {
        let mut trainer = Trainer::new(model, regime);
        batches[index]
            .iter()
            .map(|&item| work(&mut trainer, item))
            .collect::<Vec<R>>()
    });
    done.into_iter().flatten().collect()
}
