//! Tuning by self-play. Each generation plays games with the weights so far. Then, from the last round backwards, it
//! searches one round from each start that it met, and fits that round's weights to the values found.

use feldzug_rules::{Order, Position, Settings, Side};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Stakes;
use super::fit::fit;
use super::model::{HORIZONS, Model, Regime};
use crate::node::{Lanes, Node};
use crate::parallel;
use crate::search::{Budget, Foresight, Table, Worker};
use crate::turns::{Beam, Likeness, Menu};

/// Each generation's share of the games, in tenths.
const GENERATIONS: [usize; 3] = [1, 2, 7];

/// A search against the classic opponent takes longer, so it gets this share of the games.
const ORIGINAL_SHARE: usize = 4;
const ORIGINAL_WIDTH: usize = 1500;

/// Tunes the evaluation from nothing with about `games` games of self-play for each regime, and returns the text of
/// `weights.txt`. The result depends on `games` alone. `progress` hears of each stage that is done.
#[doc(hidden)]
pub fn tune(games: usize, threads: usize, mut progress: impl FnMut(&str)) -> String {
    let mut model = Model::default();
    for regime in Regime::ALL {
        let games = if regime == Regime::Original { games / ORIGINAL_SHARE } else { games };
        for (share, generation) in GENERATIONS.into_iter().zip(0u64..) {
            let seeds: Vec<u64> = (0..(games * share / 10) as u64).map(|game| generation << 32 | game).collect();
            let starts = with_trainers(&model, regime, threads, &seeds, Trainer::play).concat();
            for horizon in 1..=HORIZONS {
                let here = starts.iter().filter(|node| usize::from(node.later_rounds()) + 1 == horizon);
                let nodes: Vec<Node> = here.copied().collect();
                let values = with_trainers(&model, regime, threads, &nodes, Trainer::value);
                model.set(regime, horizon, fit(&nodes.into_iter().zip(values).collect::<Vec<_>>()));
            }
            progress(&format!("{regime:?}, generation {}: {} games", generation + 1, seeds.len()));
        }
    }
    model.to_string()
}

/// Does `work` on each item. Each batch of items has its own trainer, so the number of threads changes nothing.
fn with_trainers<'a, T: Copy + Sync, R: Send>(
    model: &'a Model,
    regime: Regime,
    threads: usize,
    items: &[T],
    work: fn(&mut Trainer<'a>, T) -> R,
) -> Vec<R> {
    static NO_TABLE: Table = Table::none();
    static NO_LIMIT: Budget = Budget::unlimited();
    let batches: Vec<&[T]> = items.chunks(64).collect();
    let done = parallel::map(&mut vec![(); threads.max(1)], batches.len(), |(), index| {
        let mut trainer = Trainer { model, regime, worker: Worker::new(model, &NO_TABLE, &NO_LIMIT) };
        batches[index].iter().map(|&item| work(&mut trainer, item)).collect::<Vec<R>>()
    });
    done.into_iter().flatten().collect()
}

struct Trainer<'a> {
    model: &'a Model,
    regime: Regime,
    worker: Worker<'a>,
}

impl Trainer<'_> {
    /// The start of each round after the first in one game. Most games have the standard size.
    fn play(&mut self, seed: u64) -> Vec<Node> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let order = match self.regime {
            Regime::Alternating => Order::Alternating,
            Regime::Fixed if rng.random_bool(0.5) => Order::RightFirst,
            _ => Order::LeftFirst,
        };
        let (rows, rounds) =
            if rng.random_bool(0.8) { (4, 8) } else { (rng.random_range(3..=5), rng.random_range(3..=12)) };
        let start = Position::start(Settings::new(rows, rounds, order).unwrap_or_default());
        let mut node = Node::new(&start, order.first(1));
        let mut starts = Vec::new();
        while node.later_rounds() > 0 {
            for _ in Side::ALL {
                node = node.after(self.choose(&node, &mut rng)).node;
            }
            starts.push(node);
        }
        starts
    }

    /// Mostly a best turn, but often a lesser one: the evaluation must also know what is bad.
    fn choose(&mut self, node: &Node, rng: &mut ChaCha8Rng) -> Lanes {
        let original = self.regime == Regime::Original;
        if original && node.has_last_word() {
            return crate::classic::Quick::new(node).turn(node.enemy(), rng);
        }
        if !node.has_last_word() && rng.random_bool(0.75) {
            return self.lead(node, rng).0;
        }
        let stakes = Stakes::new(self.model, node);
        let beam = Beam::new([1, 2, 8, 48].choose(rng).copied().unwrap_or(1));
        let likeness = if rng.random_bool(0.7) { Likeness::queues(node) } else { Likeness::cells(node) };
        let top =
            Menu::new(node, node.side).top(None, likeness, beam, |row| stakes.row(node.side, row, node.enemy()[row]));
        top.choose(rng).map_or(node.own(), |candidate| candidate.lanes)
    }

    fn value(&mut self, node: Node) -> i32 {
        self.lead(&node, &mut ChaCha8Rng::seed_from_u64(node.key())).1
    }

    /// The leader's best turn by a search of this round, and its value.
    fn lead(&mut self, node: &Node, rng: &mut ChaCha8Rng) -> (Lanes, i32) {
        let best = if self.regime == Regime::Original {
            Foresight::new(self.model, node, 0).estimate(ORIGINAL_WIDTH, &mut self.worker.meter, rng)
        } else {
            self.worker.candidates(node, None, Beam::new(1)).ok().and_then(|found| found.first().copied())
        };
        best.map_or((node.own(), 0), |best| (best.lanes, best.value))
    }
}
