//! The tuner's games, and the values that it learns from.

use feldzug_rules::{Order, Position, Settings};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Stakes;
use super::model::{Model, Regime};
use crate::classic::{Lookups, Quick};
use crate::node::{Lanes, Node};
use crate::search::{self, Budget, Cache, Foresight, Worker};
use crate::turns::{Beam, Candidate, Likeness};

/// How many turns are tried against the classic opponent, and how deep a hidden round is solved.
const ORIGINAL_WIDTH: usize = 1500;
const HIDDEN_DEPTH: u8 = 3;

pub(super) struct Trainer<'a> {
    model: &'a Model,
    regime: Regime,
    worker: Worker<'a>,
}

impl<'a> Trainer<'a> {
    pub(super) fn new(model: &'a Model, regime: Regime) -> Trainer<'a> {
        static NO_CACHE: Cache = Cache::none();
        static NO_LIMIT: Budget = Budget::unlimited();
        Trainer {
            model,
            regime,
            worker: Worker::new(model, &NO_CACHE, &NO_LIMIT),
        }
    }

    /// The start of each round after the first in one game. Most games have the standard size.
    pub(super) fn play(&mut self, seed: u64) -> Vec<Node> {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let order = match self.regime {
            Regime::Alternating => Order::Alternating,
            Regime::Hidden => Order::Hidden,
            Regime::Fixed if rng.random_bool(0.5) => Order::RightFirst,
            _ => Order::LeftFirst,
        };
        let (rows, rounds) = if rng.random_bool(0.8) {
            (4, 8)
        } else {
            (rng.random_range(3..=5), rng.random_range(3..=12))
        };
        let start = Position::start(Settings::new(rows, rounds, order).unwrap_or_default());
        let mut node = Node::new(&start, order.first(1));
        let mut starts = Vec::new();
        while node.later_rounds() > 0 {
            let led = node.with_own(self.choose(&node, rng)).passed();
            let seen = if node.is_hidden() { node.passed() } else { led };
            node = led.with_own(self.choose(&seen, rng)).march().node;
            starts.push(node);
        }
        starts
    }

    /// Mostly a best turn, but often a lesser one: the evaluation must also know what is bad.
    fn choose(&mut self, node: &Node, rng: &mut ChaCha8Rng) -> Lanes {
        match self.regime {
            Regime::Original if node.has_last_word() => {
                return Quick::new(Lookups::designers(), node).turn(node.enemy(), rng);
            }
            Regime::Hidden if rng.random_bool(0.25) => {
                return Quick::new(Lookups::designers(), node).turn(node.enemy(), rng);
            }
            _ if !node.has_last_word() && rng.random_bool(0.75) => {
                return self.lead(node, rng).lanes;
            }
            _ => (),
        }
        let stakes = Stakes::new(self.model, node);
        let beam = Beam::new([1, 2, 8, 48].choose(rng).copied().unwrap_or(1));
        let likeness = if rng.random_bool(0.7) {
            Likeness::queues(node)
        } else {
            Likeness::cells(node)
        };
        let top = stakes.top(None, likeness, beam);
        top.choose(rng)
            .map_or(node.own(), |candidate| candidate.lanes)
    }

    /// A round's start with its value for the leader. In hidden order its mirror image is as good a
    /// sample.
    pub(super) fn samples(&mut self, node: Node) -> Vec<(Node, i32)> {
        let value = self
            .lead(&node, &mut ChaCha8Rng::seed_from_u64(node.key()))
            .value;
        let mirrored = node.is_hidden().then_some((node.passed(), -value));
        [(node, value)].into_iter().chain(mirrored).collect()
    }

    /// The best turn by a search of this round, for a side that does not have the last word.
    fn lead(&mut self, node: &Node, rng: &mut ChaCha8Rng) -> Candidate {
        let best =
            match self.regime {
                Regime::Original => Foresight::new(self.model, Lookups::designers(), node, 0)
                    .estimate(ORIGINAL_WIDTH, &mut self.worker.meter, rng),
                Regime::Hidden => Some(search::sample(self.model, node, HIDDEN_DEPTH, rng)),
                _ => self
                    .worker
                    .candidates(node, Beam::new(1))
                    .ok()
                    .and_then(|found| found.first().copied()),
            };
        best.unwrap_or(Candidate {
            lanes: node.own(),
            value: 0,
        })
    }
}
