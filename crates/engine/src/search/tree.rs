//! Alpha-beta over several rounds, on the best few turns of each node.
//!
//! Depth counts doublings of effort. At depth 0 a node is judged by the rest of its round. At depth
//! `d` about `2^d` turns are tried; entering the next round costs [`ROUND_COST`], and a turn of
//! rank `r` gives up `log2(r + 1)` more until it proves to be the best.

use std::collections::HashSet;

use super::budget::{Budget, Halted, Meter};
use super::cache::{Cache, Finding};
use super::round::{self, Scratch};
use crate::eval::{Model, Stakes};
use crate::node::{Lanes, Node, POINT};
use crate::ranking;
use crate::turns::{Beam, Candidate, Likeness, Menu};

const ROUND_COST: u8 = 2;
const MOST_TURNS: usize = 2048;

/// The nodes that listing the best turns of the side with the last word is counted as, beside one
/// for each.
const LISTING_NODES: u64 = 8;

/// How many turns a node of `depth` tries.
fn width(node: &Node, depth: u8) -> usize {
    (1 << (depth + u8::from(node.has_last_word())).min(16)).min(MOST_TURNS)
}

/// A turn that the round alone puts this far below alpha is not tried.
pub(super) fn hopeless(depth: u8) -> i32 {
    POINT + i32::from(depth) * POINT / 2
}

/// One thread of a search.
pub(crate) struct Worker<'a> {
    pub(super) model: &'a Model,
    pub(super) cache: &'a Cache,
    pub(crate) meter: Meter<'a>,
    /// One for even rounds and one for odd, so that a round keeps its killers while the next is
    /// searched.
    scratch: [Scratch; 2],
}

impl<'a> Worker<'a> {
    pub(crate) fn new(model: &'a Model, cache: &'a Cache, budget: &'a Budget) -> Worker<'a> {
        Worker {
            model,
            cache,
            meter: Meter::new(budget),
            scratch: [Scratch::new(), Scratch::new()],
        }
    }

    /// The turns that `beam` takes, best first, each at its value by the rest of this round; one of
    /// those that fight alike.
    pub(crate) fn candidates(&mut self, node: &Node, beam: Beam) -> Result<Vec<Candidate>, Halted> {
        self.list(node, None, Likeness::queues(node), beam)
    }

    /// The turns that a node of `depth` tries, in order: the best that fight differently, and
    /// between them the best that only leave other gaps. The evaluation cannot always tell which
    /// gaps the next turn will need.
    pub(super) fn choices(
        &mut self,
        node: &Node,
        among: Option<&[Lanes]>,
        depth: u8,
        floor: i32,
    ) -> Result<Vec<Lanes>, Halted> {
        let mut best = |likeness| {
            self.list(
                node,
                among,
                likeness,
                Beam::new(width(node, depth)).above(floor),
            )
        };
        let (different, alike) = (best(Likeness::queues(node))?, best(Likeness::cells(node))?);
        let listed: HashSet<Lanes> = different.iter().map(|turn| turn.lanes).collect();
        let mut turns: Vec<(usize, Lanes)> = different
            .iter()
            .map(|turn| turn.lanes)
            .enumerate()
            .collect();
        turns.extend(
            (1..).zip(
                alike
                    .iter()
                    .map(|turn| turn.lanes)
                    .filter(|lanes| !listed.contains(lanes)),
            ),
        );
        ranking::rank(&mut turns, |turn| -(turn.0 as f64));
        Ok(turns.into_iter().map(|turn| turn.1).collect())
    }

    pub(crate) fn list(
        &mut self,
        node: &Node,
        among: Option<&[Lanes]>,
        likeness: Likeness,
        beam: Beam,
    ) -> Result<Vec<Candidate>, Halted> {
        let stakes = Stakes::new(self.model, node);
        if !node.has_last_word() {
            let scratch = &mut self.scratch[usize::from(node.round % 2)];
            return round::lead(
                node,
                stakes,
                &Menu::new(node, node.side),
                among,
                (likeness, beam),
                scratch,
                &mut self.meter,
            );
        }
        let found = stakes.top(among, likeness, beam);
        self.meter.count(LISTING_NODES + found.len() as u64)?;
        Ok(found)
    }

    /// The best turn against the enemy as it stands; with the last word, that is the node's value
    /// at depth 0.
    pub(super) fn glance(&self, node: &Node) -> Candidate {
        Stakes::new(self.model, node).best()
    }

    /// The value of `node` if it lies strictly between `alpha` and `beta`. Otherwise a result of at
    /// most `alpha` is an upper bound, and one of at least `beta` a lower bound. In the last round
    /// the values are exact at any depth.
    pub(super) fn search(
        &mut self,
        node: &Node,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Halted> {
        if node.is_over() {
            return Ok(0);
        }
        let depth = if node.later_rounds() == 0 { 0 } else { depth };
        if depth == 0 && node.has_last_word() {
            self.meter.count(2)?;
            return Ok(self.glance(node).value);
        }
        let finding = self.cache.get(node);
        if let Some(value) = finding.and_then(|finding| finding.answer(depth, alpha, beta)) {
            self.meter.count(1)?;
            return Ok(value);
        }
        let best = if depth == 0 {
            self.candidates(node, Beam::new(1).above(alpha).until(beta))?
                .first()
                .copied()
        } else {
            self.best_turn(
                node,
                finding.and_then(|finding| finding.best),
                depth,
                alpha,
                beta,
            )?
        };
        let value = best.map_or(alpha, |best| best.value);
        self.cache.put(
            node,
            Finding::new(depth, best.map(|best| best.lanes), value, alpha, beta),
        );
        Ok(value)
    }

    /// The best turn that is worth more than `alpha`, or the first that reaches `beta`.
    fn best_turn(
        &mut self,
        node: &Node,
        known: Option<Lanes>,
        depth: u8,
        mut alpha: i32,
        beta: i32,
    ) -> Result<Option<Candidate>, Halted> {
        // The turn that was best before often settles the node, and then no others need be listed.
        let mut turns = Vec::from_iter(known);
        let mut best = None;
        for rank in 0.. {
            if rank == usize::from(known.is_some()) {
                let others = self
                    .choices(node, None, depth, alpha - hopeless(depth))?
                    .into_iter();
                turns.extend(others.filter(|&lanes| Some(lanes) != known));
            }
            let Some(&lanes) = turns.get(rank) else { break };
            let value = self.try_turn(node, lanes, rank, depth, alpha, beta)?;
            if value > alpha {
                (alpha, best) = (value, Some(Candidate { lanes, value }));
            }
            if value >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// The value of the turn that gives `lanes`, under the contract of [`search`](Self::search).
    pub(super) fn try_turn(
        &mut self,
        node: &Node,
        lanes: Lanes,
        rank: usize,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Halted> {
        self.meter.count(0)?;
        let child = node.after(lanes);
        let (full, least) = if node.has_last_word() {
            (depth.saturating_sub(ROUND_COST), 0)
        } else {
            (depth, 1)
        };
        let mut search = |depth, beta| {
            let (alpha, beta) = child.window(alpha, beta);
            self.search(&child.node, depth, alpha, beta)
                .map(|value| child.lift(value))
        };
        let reduced = full.saturating_sub((rank + 1).ilog2() as u8).max(least);
        if reduced < full {
            let value = search(reduced, alpha + 1)?;
            if value <= alpha {
                return Ok(value);
            }
        }
        search(full, beta)
    }
}
