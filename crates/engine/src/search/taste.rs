//! What the master likes among turns that are nearly as good, so that its games cannot be learnt by
//! heart.

use crate::eval::{Model, Stakes};
use crate::node::{Lanes, Node, POINT, mix, pack};
use crate::turns::{Beam, Likeness};

/// The most that a whim is worth in each of the first rounds, and in all later ones.
const WHIMS: [i32; 3] = [POINT / 3, POINT / 5, POINT / 32];

/// A turn sets a problem if the enemy's answer of this rank is much worse than its best.
const PLAUSIBLE: usize = 8;
const MOST_FOR_A_PROBLEM: i32 = POINT / 12;

/// Adds a little to the value of each turn at the root. It never reaches the value that is
/// reported.
#[derive(Clone, Copy)]
pub(super) struct Taste {
    pub(super) seed: u64,
    pub(super) expects_to_lose: bool,
}

impl Taste {
    pub(super) fn liking(self, model: &Model, node: &Node, lanes: Lanes) -> i32 {
        let most = WHIMS[usize::from(node.round - 1).min(WHIMS.len() - 1)];
        // Gaps get a part of their own, or the many ways to leave them would always outbid a turn
        // that really differs.
        let share = |key: u64, most: i32| (mix(self.seed ^ key) % (most as u64 + 1)) as i32;
        let whim = share(Likeness::queues(node).key(lanes), most - most / 4)
            + share(pack(lanes), most / 4);
        whim + if self.expects_to_lose {
            problem(model, node, lanes)
        } else {
            0
        }
    }
}

fn problem(model: &Model, node: &Node, lanes: Lanes) -> i32 {
    if node.has_last_word() {
        return 0;
    }
    let next = node.after(lanes).node;
    let answers =
        Stakes::new(model, &next).top(None, Likeness::queues(&next), Beam::new(PLAUSIBLE));
    answers
        .first()
        .zip(answers.last())
        .map_or(0, |(best, worst)| {
            ((best.value - worst.value) / 24).min(MOST_FOR_A_PROBLEM)
        })
}

#[cfg(test)]
#[test]
fn only_a_side_that_expects_to_lose_likes_a_problem() {
    let position: feldzug_rules::Position =
        "..WF:..../....:..../....:.... 3/8 l 0:0 -:- left-first"
            .parse()
            .unwrap();
    let node = Node::new(&position, feldzug_rules::Side::Left);
    let liking = |expects_to_lose| {
        Taste {
            seed: 1,
            expects_to_lose,
        }
        .liking(Model::tuned(), &node, node.own())
    };
    assert!((1..=MOST_FOR_A_PROBLEM).contains(&(liking(true) - liking(false))));
}
