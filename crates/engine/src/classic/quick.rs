//! The classic opponent on bare lanes and look-ups, for a search that must foresee thousands
//! of its turns. A test holds it to the readable version.

use feldzug_rules::{Element, Lane};
use rand::{Rng, RngExt};

use super::lookups::{DEPTHS, Gains, Lookups, NO_STEP, Scans};
use crate::node::{Lanes, MAX_ROWS, Node};
use crate::turns::placing;

/// A step, as the one or two lanes that it changes.
type Change = [(usize, Lane); 2];

/// The classic opponent as the side to play in a node.
pub(crate) struct Quick<'a> {
    pub(crate) lookups: &'a Lookups,
    node: Node,
    scans: [&'a Scans; MAX_ROWS],
    lanes: [Lane; MAX_ROWS],
    /// The best options of the step that is being weighed.
    tied: Vec<Change>,
}

impl<'a> Quick<'a> {
    pub(crate) fn new(lookups: &'a Lookups, node: &Node) -> Quick<'a> {
        let (scans, lanes) = ([lookups.scans(0, 0); MAX_ROWS], [Lane::default(); MAX_ROWS]);
        Quick {
            node: *node,
            lookups,
            scans,
            lanes,
            tied: Vec::new(),
        }
    }

    /// Its formation after a turn against `enemy`.
    pub(crate) fn turn(&mut self, enemy: Lanes, rng: &mut dyn Rng) -> Lanes {
        self.turn_by(enemy, |_, tied| {
            if tied > 1 {
                rng.random_range(0..tied as u32) as usize
            } else {
                0
            }
        })
    }

    pub(crate) fn turn_by(
        &mut self,
        enemy: Lanes,
        mut pick: impl FnMut(usize, usize) -> usize,
    ) -> Lanes {
        let node = self.node;
        self.lanes = node.own().map(Lane::from_bits);
        (0..node.rows()).for_each(|row| {
            self.scans[row] = self.lookups.scans(enemy[row], node.breach(node.side, row))
        });
        for (step, places) in placing(node.side, node.actions(node.side)).enumerate() {
            self.tied.clear();
            if places {
                self.weigh_placements();
            } else {
                self.weigh_actions();
            }
            if !self.tied.is_empty() {
                let change = self.tied[pick(step, self.tied.len())];
                change
                    .into_iter()
                    .for_each(|(row, lane)| self.lanes[row] = lane);
            }
        }
        self.lanes.map(Lane::bits)
    }

    #[inline]
    fn gains(&self, row: usize) -> &'a Gains {
        self.scans[row].gains(self.lanes[row])
    }

    #[inline]
    fn gain(&self, row: usize, lane: Lane) -> i32 {
        self.scans[row].rating(lane) - self.scans[row].rating(self.lanes[row])
    }

    /// Notes each free cell of `row` on which `unit` makes the row gain `wanted`. The unit has left
    /// `from` as given.
    #[inline]
    fn note_arrivals(&mut self, row: usize, unit: Element, wanted: i32, from: (usize, Lane)) {
        let before = self.lanes[row];
        for depth in DEPTHS
            .into_iter()
            .filter(|&depth| before.get(depth).is_none())
        {
            let joined = if from.0 == row { from.1 } else { before }.with(depth, Some(unit));
            if self.gain(row, joined) == wanted {
                self.tied.push([from, (row, joined)]);
            }
        }
    }

    fn weigh_placements(&mut self) {
        let rows = 0..self.node.rows();
        let most = rows
            .clone()
            .flat_map(|row| self.gains(row).arriving)
            .fold(NO_STEP, i32::max);
        for element in Element::ALL {
            for row in rows.clone() {
                if self.gains(row).arriving[element as usize] == most {
                    self.note_arrivals(row, element, most, (row, self.lanes[row]));
                }
            }
        }
    }

    /// The gain of the best action.
    fn most_by_action(&self) -> i32 {
        let (mut most, mut above) = (NO_STEP, Gains::NONE);
        for row in (0..self.node.rows()).map(|row| self.gains(row)) {
            most = most.max(row.within);
            for unit in 0..Element::ALL.len() {
                most = most
                    .max(above.leaving[unit] + row.arriving[unit])
                    .max(row.leaving[unit] + above.arriving[unit]);
                above.leaving[unit] = above.leaving[unit].max(row.leaving[unit]);
                above.arriving[unit] = above.arriving[unit].max(row.arriving[unit]);
            }
        }
        most
    }

    fn weigh_actions(&mut self) {
        let (rows, most) = (0..self.node.rows(), self.most_by_action());
        if most
            <= if self.lookups.ratings.may_pass {
                0
            } else {
                NO_STEP / 2
            }
        {
            return;
        }
        for row in rows.clone() {
            if self.gains(row).within == most {
                for lane in self.scans[row].conversions(self.lanes[row]) {
                    if self.gain(row, lane) == most {
                        self.tied.push([(row, lane); 2]);
                    }
                }
            }
        }
        for from in rows.clone() {
            let lane = self.lanes[from];
            for (depth, unit) in DEPTHS
                .into_iter()
                .filter_map(|depth| Some((depth, lane.get(depth)?)))
            {
                let left_behind = lane.with(depth, None);
                let missing = most - self.gain(from, left_behind);
                for to in rows.clone() {
                    let gains = self.gains(to);
                    let (best, wanted) = if to == from {
                        (gains.within, most)
                    } else {
                        (gains.arriving[unit as usize], missing)
                    };
                    if best == wanted {
                        self.note_arrivals(to, unit, wanted, (from, left_behind));
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::classic::Ratings;
    use crate::node::lanes_of;

    #[test]
    fn it_has_the_same_ties_and_turns_as_the_readable_version() {
        for (position, seed) in crate::samples::positions(60).into_iter().zip(0..) {
            let node = Node::new(&position, position.to_play().unwrap());
            let picker = || {
                let mut rng = ChaCha8Rng::seed_from_u64(seed);
                move |_, tied: usize| rng.random_range(0..tied as u32) as usize
            };
            let changed = Ratings {
                advantage: [1000, -1000, 7],
                even: [-900, 0, 1000],
                unopposed_counts: false,
                may_pass: true,
                enemy_through: [-300, 40, -700],
                ..Ratings::DESIGNER
            };
            for ratings in [Ratings::DESIGNER, changed] {
                let readable = position
                    .check(ratings.simulate(&position, &mut picker()).unwrap())
                    .unwrap();
                let quick = Lookups::with(ratings, |lookups| {
                    Quick::new(lookups, &node).turn_by(node.enemy(), picker())
                });
                assert_eq!(quick, lanes_of(readable), "{position}");
            }
        }
    }
}
