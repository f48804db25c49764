//! What a small army could get in the last round, if it could stand wherever it liked.
//!
//! A side that plays twice running into the last round has thousands of first turns. They leave
//! the same enemy and only a few different breaches. If no formation at all is good enough with
//! those breaches, none of these turns needs a search.

use std::collections::HashMap;

use super::budget::{Halted, Meter};
use super::round::{self, Scratch};
use crate::eval::{Model, Stakes};
use crate::node::{INFINITY, MAX_ROWS, Node};
use crate::turns::{Beam, Likeness, Menu};

/// A larger army has too many formations, and can reach too few of them.
const MOST_UNITS: u8 = 4;
const MOST_KEPT: usize = 1 << 12;

pub(super) struct Ceilings {
    scratch: Scratch,
    /// By the node without the army, and the army's size: a value that is reached, and one that is
    /// not.
    known: HashMap<(u64, u8), (i32, i32)>,
}

impl Ceilings {
    pub(super) fn new() -> Ceilings {
        Ceilings {
            scratch: Scratch::new(),
            known: HashMap::new(),
        }
    }

    /// False only if the side that leads the last round in `node` has no turn worth `goal`.
    pub(super) fn may_reach(
        &mut self,
        model: &Model,
        node: &Node,
        goal: i32,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Halted> {
        let units = node.marching(node.side) - 1;
        if units > MOST_UNITS {
            return Ok(true);
        }
        if self.known.len() > MOST_KEPT {
            self.known.clear();
        }
        let bare = node.with_own([0; MAX_ROWS]);
        let (reached, missed) = self
            .known
            .entry((bare.key(), units))
            .or_insert((-INFINITY, INFINITY));
        if *reached < goal && goal < *missed {
            let beam = Beam::new(1).above(goal - 1).until(goal);
            let menu = Menu::anywhere(node.rows(), units);
            let stakes = Stakes::new(model, &bare);
            let wanted = (Likeness::none(), beam);
            match round::lead(&bare, stakes, &menu, None, wanted, &mut self.scratch, meter)?.first()
            {
                Some(found) => *reached = found.value,
                None => *missed = goal,
            }
        }
        Ok(goal <= *reached)
    }
}
