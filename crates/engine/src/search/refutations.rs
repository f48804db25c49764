//! What the solver keeps from one turn's proof for the next.

use feldzug_rules::Side;

use super::budget::{Halted, Meter};
use crate::eval::{Model, Stakes};
use crate::node::{Lanes, MAX_ROWS, Node};
use crate::turns::{Menu, Profile};

/// So many pairs of turns are kept, and at most so many profiles.
const PAIRS: usize = 64;
const PROFILES: usize = 1 << 14;

/// Turns of a side that plays twice running, into the last round, and that reached a goal. A side's
/// turns do not depend on its enemy, so they are legal after any of the enemy's turns, and trying a
/// pair takes only one look for a reply.
#[derive(Default)]
pub(super) struct Refutations {
    /// The side and the formation that they start from.
    start: Option<(Side, Lanes)>,
    /// The one that worked last is first.
    pairs: Vec<[Lanes; 2]>,
    /// The enemy's profiles in the last round. There a row's is settled by the two lanes and the
    /// breach.
    profiles: Vec<Profile>,
    /// For each of those, its place among the profiles, from 1.
    places: Vec<u16>,
}

impl Refutations {
    /// The first turn of a pair that is worth at least `goal` in `node`.
    pub(super) fn find(
        &mut self,
        model: &Model,
        node: &Node,
        goal: i32,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Lanes>, Halted> {
        let start = Some((node.side, node.own()));
        if self.start.map(|start| start.0) != Some(node.side) {
            self.places.clear();
        }
        if std::mem::replace(&mut self.start, start) != start {
            self.pairs.clear();
        }
        let replies = Menu::new(&node.march().node, !node.side);
        for index in 0..self.pairs.len() {
            meter.count(1)?;
            let [first, second] = self.pairs[index];
            let child = node.after(first);
            let places = self.profile(model, &child.node.after(second).node, &replies);
            if !replies.exceeds(|row| &self.profiles[places[row]], child.gain - goal) {
                self.pairs[..=index].rotate_right(1);
                return Ok(Some(first));
            }
        }
        Ok(None)
    }

    pub(super) fn add(&mut self, pair: [Lanes; 2]) {
        self.pairs.insert(0, pair);
        self.pairs.truncate(PAIRS);
    }

    /// Where the profile of each row is, for the game's last turn.
    fn profile(&mut self, model: &Model, last: &Node, replies: &Menu) -> [usize; MAX_ROWS] {
        if self.places.is_empty() || self.profiles.len() > PROFILES {
            (self.places, self.profiles) = (vec![0; 3 << 16], Vec::new());
        }
        let mut places = [0; MAX_ROWS];
        for (row, place) in places.iter_mut().enumerate().take(last.rows()) {
            let (own, enemy, breach) = (
                last.own()[row],
                last.enemy()[row],
                last.breach(last.side, row),
            );
            let known = &mut self.places
                [((breach + 1) as usize) << 16 | usize::from(enemy) << 8 | usize::from(own)];
            if *known == 0 {
                self.profiles.push(
                    replies.profile(row, &Stakes::new(model, last).row(last.side, row, enemy)),
                );
                *known = self.profiles.len() as u16;
            }
            *place = usize::from(*known) - 1;
        }
        places
    }
}
