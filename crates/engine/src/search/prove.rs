//! The exact value of a position: alpha-beta over all turns, with the evaluation only to put them
//! in order.

use std::sync::atomic::{AtomicBool, Ordering};

use feldzug_rules::Side;

use super::budget::Halted;
use super::cache::Finding;
use super::ceilings::Ceilings;
use super::refutations::Refutations;
use super::tree::Worker;
use crate::eval::Stakes;
use crate::node::{Lanes, Node, POINT};
use crate::ranking::rank;
use crate::turns::{Beam, Candidate, Likeness};

/// So many of the best turns are tried before all are listed.
const FAVOURITES: usize = 6;

/// Listing every turn is counted as one node for this many of them.
const TURNS_PER_NODE: usize = 16;

/// Past so many turns, the rest will most likely all fail. They are then tried in the order in
/// which neighbours are alike.
const HOPEFULS: usize = 256;

/// The most points that `side` could still score: every unit gets through in every round, and
/// counts double.
fn most_points(node: &Node, side: Side) -> i32 {
    let marching = i32::from(node.marching(side));
    (0..=i32::from(node.later_rounds()))
        .map(|round| 2 * (marching + round))
        .sum()
}

/// Bounds, in points, that need no search.
pub(super) fn plain_bounds(node: &Node) -> (i32, i32) {
    (-most_points(node, !node.side), most_points(node, node.side))
}

fn plays_twice_into_last_round(node: &Node) -> bool {
    node.later_rounds() == 1
        && node.has_last_word()
        && node.after(node.own()).node.side == node.side
}

/// What the threads of one proof have in common.
pub(super) struct Attempt<'a> {
    /// One of them has finished, so the others stop.
    pub(super) is_settled: AtomicBool,
    pub(super) root: Node,
    /// Hears how many of the turns of a node near the root have failed, and of how many.
    pub(super) report: &'a (dyn Fn(&Node, usize, usize) + Sync),
}

/// One thread of a proof. All threads prove the same, and share what they find through the cache.
/// Each goes through a long list of turns from another place, so that little is done twice.
pub(super) struct Prover<'a> {
    pub(super) worker: Worker<'a>,
    refutations: Refutations,
    ceilings: Ceilings,
    /// Where in such a list it begins, from 0 to 1.
    offset: f64,
}

impl<'a> Prover<'a> {
    pub(super) fn new(worker: Worker<'a>, offset: f64) -> Prover<'a> {
        Prover {
            worker,
            refutations: Refutations::default(),
            ceilings: Ceilings::new(),
            offset,
        }
    }

    /// A turn that is proved to be worth at least `goal`, or `None` if there is proved to be none.
    pub(super) fn prove(
        &mut self,
        node: &Node,
        known: Option<Lanes>,
        goal: i32,
        attempt: &Attempt<'_>,
    ) -> Result<Option<Lanes>, Halted> {
        if !plays_twice_into_last_round(node) {
            return self.find(node, known, goal, attempt);
        }
        if let Some(first) =
            self.refutations
                .find(self.worker.model, node, goal, &mut self.worker.meter)?
        {
            return Ok(Some(first));
        }
        let found = self.find(node, known, goal, attempt)?;
        if let Some(pair) = found
            .and_then(|first| Some([first, self.worker.cache.get(&node.after(first).node)?.best?]))
        {
            self.refutations.add(pair);
        }
        Ok(found)
    }

    fn find(
        &mut self,
        node: &Node,
        known: Option<Lanes>,
        goal: i32,
        attempt: &Attempt<'_>,
    ) -> Result<Option<Lanes>, Halted> {
        if let Some(lanes) = self.first_reaching(node, known, goal, attempt)? {
            return Ok(Some(lanes));
        }
        let favourites = self.worker.candidates(node, Beam::new(FAVOURITES))?;
        if let Some(lanes) = self.first_reaching(
            node,
            favourites.iter().map(|turn| turn.lanes),
            goal,
            attempt,
        )? {
            return Ok(Some(lanes));
        }
        let mut all = self.all_turns(node, goal)?;
        if node.later_rounds() > 1 && *node != attempt.root {
            let first = self.offset * all.len() as f64;
            all.rotate_left(first as usize);
        }
        let is_told = self.offset == 0.0 && node.later_rounds() > 1;
        let turns = all.iter().enumerate().map(|(failed, turn)| {
            if is_told {
                (attempt.report)(node, failed, all.len());
            }
            turn.lanes
        });
        self.first_reaching(node, turns, goal, attempt)
    }

    /// Those that may be worth `goal`.
    fn all_turns(&mut self, node: &Node, goal: i32) -> Result<Vec<Candidate>, Halted> {
        let mut all = Stakes::new(self.worker.model, node).top(
            None,
            Likeness::cells(node),
            Beam::unbounded(),
        );
        self.worker
            .meter
            .count((all.len() / TURNS_PER_NODE) as u64)?;
        if plays_twice_into_last_round(node) {
            all = self.under_the_ceiling(node, all, goal)?;
        }
        let in_order = |turn: &Candidate| {
            turn.lanes
                .iter()
                .fold(0.0, |sum, &lane| sum * 256.0 - f64::from(lane))
        };
        rank(all.get_mut(HOPEFULS..).unwrap_or_default(), in_order);
        Ok(all)
    }

    fn under_the_ceiling(
        &mut self,
        node: &Node,
        turns: Vec<Candidate>,
        goal: i32,
    ) -> Result<Vec<Candidate>, Halted> {
        let Worker { model, meter, .. } = &mut self.worker;
        let mut kept = Vec::new();
        for turn in turns {
            let child = node.after(turn.lanes);
            if self
                .ceilings
                .may_reach(model, &child.node, goal - child.gain, meter)?
            {
                kept.push(turn);
            }
        }
        Ok(kept)
    }

    fn first_reaching(
        &mut self,
        node: &Node,
        turns: impl IntoIterator<Item = Lanes>,
        goal: i32,
        attempt: &Attempt<'_>,
    ) -> Result<Option<Lanes>, Halted> {
        for lanes in turns {
            if attempt.is_settled.load(Ordering::Relaxed) {
                return Err(Halted);
            }
            let child = node.after(lanes);
            let (_, beta) = child.window(goal - POINT, goal);
            if child.lift(self.test(&child.node, beta, attempt)?) >= goal {
                return Ok(Some(lanes));
            }
        }
        Ok(None)
    }

    /// A proved lower bound of at least `goal`, or a proved upper bound below it. All are whole
    /// points.
    fn test(&mut self, node: &Node, goal: i32, attempt: &Attempt<'_>) -> Result<i32, Halted> {
        let miss = goal - POINT;
        if node.later_rounds() == 0 {
            return self.worker.search(node, 0, miss, goal);
        }
        self.worker.meter.count(1)?;
        let (least, most) = plain_bounds(node);
        if !(least * POINT + 1..=most * POINT).contains(&goal) {
            return Ok(if goal <= least * POINT { goal } else { miss });
        }
        let alike = node.representative();
        let proved = self.worker.cache.get(&alike);
        if let Some(value) = proved.and_then(|finding| finding.answer(Finding::PROOF, miss, goal)) {
            return Ok(value);
        }
        let known = self.worker.cache.get(node).and_then(|finding| finding.best);
        let value = self
            .prove(node, known, goal, attempt)?
            .map_or(miss, |_| goal);
        self.worker.cache.put(
            &alike,
            Finding::new(Finding::PROOF, None, value, miss, goal),
        );
        Ok(value)
    }
}
