//! Narrowing a position's value down to one number.

use feldzug_rules::{Position, Side, Turn};

use super::budget::Budget;
use super::prove::plain_bounds;
use super::tree::Worker;
use super::{Engine, Question, root};
use crate::eval::Model;
use crate::node::{Node, POINT};
use crate::{Error, Limits};

/// The search that guesses the value goes this deep.
const GUESS_DEPTH: u8 = 5;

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

impl Engine {
    /// Works out the exact value, or bounds on it if `limits` end the proof first. It uses one
    /// thread.
    ///
    /// The last round takes about a millisecond and the last two about a second; more than that are
    /// rarely in reach.
    ///
    /// ```
    /// use feldzug_engine::{Engine, Limits};
    /// let position = "...W:..../....:..../....:.... 1/1 r 0:0 -:- left-first".parse()?;
    /// // Plant beats the Water unit and scores.
    /// assert_eq!(Engine::default().solve(&position, &Limits::default())?.margin(), Some(-1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&mut self, position: &Position, limits: &Limits) -> Result<Solution, Error> {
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

        while lower < upper {
            // Near the end the guess is the quickest way. Earlier, only goals far from it can be
            // settled at all.
            let goal = if node.later_rounds() <= 1 {
                value.clamp(lower + 1, upper)
            } else {
                far_goal(lower, upper, value)
            };
            match worker.prove(&node, Some(best.lanes), goal * POINT) {
                Ok(Some(lanes)) => (lower, best.lanes) = (goal, lanes),
                Ok(None) => upper = goal - 1,
                Err(_) => break,
            }
        }
        worker.meter.report();
        let (lower, upper) = if node.side == Side::Left {
            (lower, upper)
        } else {
            (-upper, -lower)
        };
        Ok(Solution {
            lower: position.margin() + lower,
            upper: position.margin() + upper,
            turn: super::turn(draft, best.lanes)?,
            nodes: budget.spent(),
        })
    }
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
