//! Narrowing a position's value down to one number.

use std::sync::atomic::{AtomicBool, Ordering};

use feldzug_rules::{Position, Side, Turn};

use super::budget::Budget;
use super::prove::{Attempt, Prover, plain_bounds};
use super::tree::Worker;
use super::{Engine, Question, root};
use crate::eval::Model;
use crate::node::{Node, POINT};
use crate::{Error, Limits, parallel};

/// The search that guesses the value goes this deep.
const GUESS_DEPTH: u8 = 5;
/// With no more units than this in the last round, even a whole game can be proved.
const SMALL_ARMY: u8 = 5;

/// What is proved about left's final points minus right's, when both play for the best margin.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Solution {
    /// The margin is at least this.
    pub lower: i32,
    /// The margin is at most this.
    pub upper: i32,
    /// A best turn if the margin is known, else the best that was found.
    pub turn: Turn,
    /// The work done.
    pub nodes: u64,
}

impl Solution {
    /// The margin, if it is proved.
    pub fn margin(&self) -> Option<i32> {
        (self.lower == self.upper).then_some(self.lower)
    }
}

/// How far a proof has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    /// Left's final margin is proved to be at least this.
    pub lower: i32,
    /// It is proved to be at most this.
    pub upper: i32,
    /// The round of a position whose turns are all being tried.
    pub round: u8,
    /// So many of those have failed.
    pub failed: usize,
    /// So many there are.
    pub turns: usize,
    /// The work done.
    pub nodes: u64,
}

impl Engine {
    /// Works out the exact value, or bounds on it if `limits` end the proof first.
    ///
    /// The last round takes about a millisecond and the last two about a second. More are in
    /// reach only while the armies are small.
    ///
    /// ```
    /// use feldzug_engine::{Engine, Limits};
    /// let position = "...W:..../....:..../....:.... 1/1 r 0:0 -:- left-first".parse()?;
    /// // Plant beats the Water unit and scores.
    /// assert_eq!(Engine::default().solve(&position, &Limits::default())?.margin(), Some(-1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&mut self, position: &Position, limits: &Limits) -> Result<Solution, Error> {
        self.solve_with(position, limits, |_| ())
    }

    /// Like [`solve`](Self::solve). During a long proof, `report` often hears how far it is.
    pub fn solve_with(
        &mut self,
        position: &Position,
        limits: &Limits,
        report: impl Fn(Progress) + Sync,
    ) -> Result<Solution, Error> {
        let draft = position.draft()?;
        let node = Node::new(position, draft.side());
        if node.is_hidden() {
            return Err(Error::HiddenOrder);
        }
        let budget = Budget::new(limits);
        let mut workers = [Worker::new(Model::tuned(), &self.cache, &budget)];
        let guess = root::deepen(
            &mut workers,
            &Question::plain(node),
            Some(GUESS_DEPTH),
            |_| (),
        );
        let [worker] = &mut workers;
        let mut best = guess
            .as_ref()
            .map_or_else(|| worker.glance(&node), |guess| guess.lines[0]);
        let value = (best.value + POINT / 2).div_euclid(POINT);
        let (mut lower, mut upper) = if guess.is_some_and(|guess| guess.exact) {
            (value, value)
        } else {
            plain_bounds(&node)
        };

        worker.meter.report();
        let threads = limits.thread_count();
        let mut provers = Vec::from_iter((0..threads).map(|index| {
            let worker = Worker::new(Model::tuned(), &self.cache, &budget);
            Prover::new(worker, index as f64 / threads as f64)
        }));
        let lefts = |lower: i32, upper: i32| match node.side {
            Side::Left => (position.margin() + lower, position.margin() + upper),
            Side::Right => (position.margin() - upper, position.margin() - lower),
        };
        while lower < upper {
            let goal = if is_in_reach(&node) {
                value.clamp(lower + 1, upper)
            } else {
                far_goal(lower, upper, value)
            };
            let report = |tried: &Node, failed, turns| {
                let (lower, upper) = lefts(lower, upper);
                report(Progress {
                    lower,
                    upper,
                    round: tried.round,
                    failed,
                    turns,
                    nodes: budget.spent(),
                });
            };
            let attempt = Attempt {
                is_settled: AtomicBool::new(false),
                root: node,
                report: &report,
            };
            let answers = parallel::map(&mut provers, threads, |prover, _| {
                let answer = prover.prove(&node, Some(best.lanes), goal * POINT, &attempt);
                attempt.is_settled.store(true, Ordering::Relaxed);
                prover.worker.meter.report();
                answer
            });
            match answers.into_iter().find_map(Result::ok) {
                Some(Some(lanes)) => (lower, best.lanes) = (goal, lanes),
                Some(None) => upper = goal - 1,
                None => break,
            }
        }
        let (lower, upper) = lefts(lower, upper);
        Ok(Solution {
            lower,
            upper,
            turn: super::turn(draft, best.lanes)?,
            nodes: budget.spent(),
        })
    }
}

/// Whether a proof may well end. It is quickest if it begins at the guess. Otherwise only goals far
/// from the guess can be settled at all.
fn is_in_reach(node: &Node) -> bool {
    let largest_army = node.marching(Side::Left).max(node.marching(Side::Right));
    node.later_rounds() <= 1 || largest_army + node.later_rounds() <= SMALL_ARMY
}

/// A goal that moves the bound that is further from `guess` a part of the way there.
fn far_goal(lower: i32, upper: i32, guess: i32) -> i32 {
    let goal = if guess - lower > upper - guess {
        lower + (guess - lower) / 8
    } else {
        upper - (upper - guess) / 8
    };
    goal.clamp(lower + 1, upper)
}
