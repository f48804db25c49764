//! The exact value of a position: alpha-beta over all turns, with the evaluation only to put them
//! in order.

use feldzug_rules::{Lane, Side};

use super::budget::Halted;
use super::cache::Finding;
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
    let standing: i32 = node.lanes[side.index()]
        .iter()
        .map(|&lane| i32::from(Lane::from_bits(lane).count()))
        .sum();
    let marching = standing + i32::from(side == node.side || !node.has_last_word());
    (0..=i32::from(node.later_rounds()))
        .map(|round| 2 * (marching + round))
        .sum()
}

/// Bounds, in points, that need no search.
pub(super) fn plain_bounds(node: &Node) -> (i32, i32) {
    (-most_points(node, !node.side), most_points(node, node.side))
}

impl Worker<'_> {
    /// A turn that is proved to be worth at least `goal`, or `None` if there is proved to be none.
    pub(super) fn prove(
        &mut self,
        node: &Node,
        known: Option<Lanes>,
        goal: i32,
    ) -> Result<Option<Lanes>, Halted> {
        let twice = node.later_rounds() == 1
            && node.has_last_word()
            && node.after(node.own()).node.side == node.side;
        if !twice {
            return self.find(node, known, goal);
        }
        if let Some(first) = self
            .refutations
            .find(self.model, node, goal, &mut self.meter)?
        {
            return Ok(Some(first));
        }
        let found = self.find(node, known, goal)?;
        if let Some(pair) =
            found.and_then(|first| Some([first, self.cache.get(&node.after(first).node)?.best?]))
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
    ) -> Result<Option<Lanes>, Halted> {
        if let Some(lanes) = self.first_reaching(node, known, goal)? {
            return Ok(Some(lanes));
        }
        let favourites = self.candidates(node, Beam::new(FAVOURITES))?;
        if let Some(lanes) =
            self.first_reaching(node, favourites.iter().map(|turn| turn.lanes), goal)?
        {
            return Ok(Some(lanes));
        }
        let all = self.all_turns(node)?;
        self.first_reaching(node, all.iter().map(|turn| turn.lanes), goal)
    }

    fn all_turns(&mut self, node: &Node) -> Result<Vec<Candidate>, Halted> {
        let mut all =
            Stakes::new(self.model, node).top(None, Likeness::cells(node), Beam::unbounded());
        self.meter.count((all.len() / TURNS_PER_NODE) as u64)?;
        let in_order = |turn: &Candidate| {
            turn.lanes
                .iter()
                .fold(0.0, |sum, &lane| sum * 256.0 - f64::from(lane))
        };
        rank(all.get_mut(HOPEFULS..).unwrap_or_default(), in_order);
        Ok(all)
    }

    fn first_reaching(
        &mut self,
        node: &Node,
        turns: impl IntoIterator<Item = Lanes>,
        goal: i32,
    ) -> Result<Option<Lanes>, Halted> {
        for lanes in turns {
            let child = node.after(lanes);
            let (_, beta) = child.window(goal - POINT, goal);
            if child.lift(self.test(&child.node, beta)?) >= goal {
                return Ok(Some(lanes));
            }
        }
        Ok(None)
    }

    /// A proved lower bound of at least `goal`, or a proved upper bound below it. All are whole
    /// points.
    fn test(&mut self, node: &Node, goal: i32) -> Result<i32, Halted> {
        let miss = goal - POINT;
        if node.later_rounds() == 0 {
            return self.search(node, 0, miss, goal);
        }
        self.meter.count(1)?;
        let (least, most) = plain_bounds(node);
        if !(least * POINT + 1..=most * POINT).contains(&goal) {
            return Ok(if goal <= least * POINT { goal } else { miss });
        }
        let finding = self.cache.get(node);
        if let Some(value) = finding.and_then(|finding| finding.answer(Finding::PROOF, miss, goal))
        {
            return Ok(value);
        }
        let best = self.prove(node, finding.and_then(|finding| finding.best), goal)?;
        let value = best.map_or(miss, |_| goal);
        self.cache
            .put(node, Finding::new(Finding::PROOF, best, value, miss, goal));
        Ok(value)
    }
}
