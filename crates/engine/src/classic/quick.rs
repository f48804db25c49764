//! The classic opponent on bare lanes and look-up tables, for a search that must foresee thousands of its turns.
//! A test holds it to the readable version.

use std::sync::OnceLock;

use feldzug_rules::{Cell, Element, Lane, Row, Side};
use rand::{Rng, RngExt};

use super::scan::{Class, Front};
use crate::node::{Lanes, MAX_ROWS, Node};

/// What the scan says of each own lane on one front.
struct Scans {
    ratings: [i16; 256],
    /// A bit for the depth of each unit that may be converted.
    convertible: [u8; 256],
}

impl Scans {
    fn of(enemy: u8, breach: i8) -> &'static Scans {
        static ALL: [[OnceLock<Box<Scans>>; 256]; 3] = [const { [const { OnceLock::new() }; 256] }; 3];
        ALL[(breach + 1) as usize][usize::from(enemy)].get_or_init(|| {
            let front = Front { enemy: Lane::from_bits(enemy), own_breach: breach > 0, enemy_breach: breach < 0 };
            let lanes: [Lane; 256] = std::array::from_fn(|bits| Lane::from_bits(bits as u8));
            let convertible = |lane| {
                let weak = front.fates(lane).map(|fate| fate.is_some_and(|fate| fate.class() != Class::Advantaged));
                weak.iter().rev().fold(0, |bits, &weak| bits << 1 | u8::from(weak))
            };
            Box::new(Scans {
                ratings: lanes.map(|lane| front.rating(lane) as i16),
                convertible: lanes.map(convertible),
            })
        })
    }
}

/// A step, as the one or two lanes that it changes.
type Change = [(u8, Lane); 2];

/// The options with the best gain so far.
struct Best {
    gain: i16,
    changes: Vec<Change>,
}

impl Best {
    #[inline]
    fn offer(&mut self, gain: i16, change: Change) {
        if gain > self.gain {
            self.gain = gain;
            self.changes.clear();
        }
        if gain == self.gain {
            self.changes.push(change);
        }
    }
}

/// The classic opponent as the side to play in a node.
pub(crate) struct Quick {
    node: Node,
    scans: [&'static Scans; MAX_ROWS],
    lanes: [Lane; MAX_ROWS],
    free: Vec<(u8, u8)>,
    best: Best,
}

impl Quick {
    pub(crate) fn new(node: &Node) -> Quick {
        let best = Best { gain: 0, changes: Vec::new() };
        Quick {
            node: *node,
            scans: [Scans::of(0, 0); MAX_ROWS],
            lanes: [Lane::default(); MAX_ROWS],
            free: Vec::new(),
            best,
        }
    }

    /// Its formation after a turn against `enemy`.
    pub(crate) fn turn(&mut self, enemy: Lanes, rng: &mut dyn Rng) -> Lanes {
        self.turn_by(enemy, |tied| if tied > 1 { rng.random_range(0..tied as u32) as usize } else { 0 })
    }

    fn turn_by(&mut self, enemy: Lanes, mut pick: impl FnMut(usize) -> usize) -> Lanes {
        let (node, left) = (self.node, self.node.side == Side::Left);
        self.lanes = node.own().map(Lane::from_bits);
        (0..node.rows()).for_each(|row| self.scans[row] = Scans::of(enemy[row], node.breach(node.side, row)));
        for places in [left, false, !left] {
            self.begin_step();
            if places {
                self.weigh_placements();
            } else {
                self.weigh_actions();
            }
            if !self.best.changes.is_empty() {
                let change = self.best.changes[pick(self.best.changes.len())];
                change.into_iter().for_each(|(row, lane)| self.lanes[usize::from(row)] = lane);
            }
        }
        self.lanes.map(Lane::bits)
    }

    fn begin_step(&mut self) {
        self.best.gain = i16::MIN;
        self.best.changes.clear();
        self.free.clear();
        for (lane, row) in self.lanes.into_iter().zip(0..self.node.settings.rows()) {
            self.free.extend((0..4).filter(|&depth| lane.get(depth).is_none()).map(|depth| (row, depth)));
        }
    }

    #[inline]
    fn gain(&self, row: u8, lane: Lane) -> i16 {
        let ratings = &self.scans[usize::from(row)].ratings;
        ratings[usize::from(lane.bits())] - ratings[usize::from(self.lanes[usize::from(row)].bits())]
    }

    fn weigh_placements(&mut self) {
        for element in Element::ALL {
            for &(row, depth) in &self.free {
                let lane = self.lanes[usize::from(row)].with(depth, Some(element));
                self.best.offer(self.gain(row, lane), [(row, lane); 2]);
            }
        }
    }

    fn weigh_actions(&mut self) {
        let (lanes, cells) = (self.lanes, Cell::lane(Side::Left, Row::ALL[0]));
        let rows = || lanes.into_iter().zip(0..self.node.settings.rows());
        for (lane, row) in rows() {
            let convertible = self.scans[usize::from(row)].convertible[usize::from(lane.bits())];
            for cell in cells.into_iter().filter(|cell| convertible >> cell.depth() & 1 == 1) {
                let lane = lane.with(cell.depth(), lane.get(cell.depth()).map(|unit| cell.zone().convert(unit)));
                self.best.offer(self.gain(row, lane), [(row, lane); 2]);
            }
        }
        for (lane, from) in rows() {
            for depth in (0..4).filter(|&depth| lane.get(depth).is_some()) {
                let left_behind = lane.with(depth, None);
                let loss = self.gain(from, left_behind);
                for &(to, target) in &self.free {
                    let (joined, loss) = if to == from { (left_behind, 0) } else { (lanes[usize::from(to)], loss) };
                    let joined = joined.with(target, lane.get(depth));
                    self.best.offer(loss + self.gain(to, joined), [(from, left_behind), (to, joined)]);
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
    use crate::classic::simulate::simulate;
    use crate::node::lanes_of;

    #[test]
    fn it_has_the_same_ties_and_turns_as_the_readable_version() {
        for (position, seed) in crate::samples::positions(60).into_iter().zip(0..) {
            let node = Node::new(&position, position.to_play().unwrap());
            let picker = || {
                let mut rng = ChaCha8Rng::seed_from_u64(seed);
                move |tied: usize| rng.random_range(0..tied as u32) as usize
            };
            let readable = position.check(simulate(&position, &mut picker()).unwrap()).unwrap();
            assert_eq!(Quick::new(&node).turn_by(node.enemy(), picker()), lanes_of(readable), "{position}");
        }
    }
}
