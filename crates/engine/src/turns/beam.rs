//! Keeping the best few turns that really differ.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::ControlFlow;

use feldzug_rules::Lane;

use crate::node::{INFINITY, Lanes, MAX_ROWS, Node, mix};

/// A formation that a turn gives, and its value for the side that plays it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Candidate {
    pub(crate) lanes: Lanes,
    pub(crate) value: i32,
}

/// Gives formations that are alike the same key.
#[derive(Clone, Copy)]
pub(crate) struct Likeness {
    salts: [u64; MAX_ROWS],
    classes: &'static [u8; 256],
}

/// What lanes must share to be alike.
#[derive(Clone, Copy)]
enum Class {
    Lane,
    Queue,
    Cells,
}

const fn classes(class: Class) -> [u8; 256] {
    let (mut classes, mut bits) = ([0; 256], 0);
    while bits < 256 {
        classes[bits] = match class {
            Class::Lane => bits as u8,
            Class::Queue => Lane::from_bits(bits as u8).queue().bits(),
            Class::Cells => (bits | bits >> 1) as u8 & 0x55,
        };
        bits += 1;
    }
    classes
}

static SAME_LANE: [u8; 256] = classes(Class::Lane);
static SAME_QUEUE: [u8; 256] = classes(Class::Queue);

impl Likeness {
    /// No two formations are alike.
    pub(crate) fn none() -> Likeness {
        Likeness {
            salts: std::array::from_fn(|row| (row as u64 + 1) << 8),
            classes: &SAME_LANE,
        }
    }

    /// Formations are alike if they differ only by an exchange of rows that face the same. They
    /// have the same value.
    pub(crate) fn cells(node: &Node) -> Likeness {
        let facing = |row| {
            u64::from(node.enemy()[row]) << 8 | ((node.breach(node.side, row) + 2) as u64) << 16
        };
        Likeness {
            salts: std::array::from_fn(facing),
            classes: &SAME_LANE,
        }
    }

    /// As [`cells`](Self::cells), and gaps do not count either. Such formations fight this campaign
    /// alike.
    pub(crate) fn queues(node: &Node) -> Likeness {
        Likeness {
            classes: &SAME_QUEUE,
            ..Likeness::cells(node)
        }
    }

    /// For the first unit on an empty board, whose element makes no difference.
    pub(crate) fn opening(node: &Node) -> Likeness {
        static SAME_CELLS: [u8; 256] = classes(Class::Cells);
        Likeness {
            classes: &SAME_CELLS,
            ..Likeness::cells(node)
        }
    }

    /// Formations are alike if each row has the same queue.
    pub(crate) fn queues_in_place() -> Likeness {
        Likeness {
            classes: &SAME_QUEUE,
            ..Likeness::none()
        }
    }

    pub(crate) fn key(&self, lanes: Lanes) -> u64 {
        let rows = lanes.iter().zip(self.salts);
        rows.fold(0, |key, (&lane, salt)| {
            mix(salt | u64::from(self.classes[usize::from(lane)])).wrapping_add(key)
        })
    }
}

/// For keys that are well mixed already.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes
            .iter()
            .for_each(|&byte| self.write_u64(mix(self.0 ^ u64::from(byte))));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}

/// The best candidates above a floor, one for each key. Of equal ones the earlier stays.
pub(crate) struct Beam {
    width: usize,
    bar: i32,
    enough: i32,
    kept: Vec<(u64, Candidate)>,
    places: HashMap<u64, usize, BuildHasherDefault<KeyHasher>>,
}

impl Beam {
    pub(crate) fn new(width: usize) -> Beam {
        Beam {
            width,
            bar: -INFINITY,
            enough: i32::MAX,
            kept: Vec::new(),
            places: HashMap::default(),
        }
    }

    pub(crate) fn unbounded() -> Beam {
        Beam::new(usize::MAX / 2)
    }

    /// Takes only candidates worth more than `floor`.
    pub(crate) fn above(self, floor: i32) -> Beam {
        Beam {
            bar: floor.clamp(-INFINITY, INFINITY),
            ..self
        }
    }

    /// Asks for no more once it has a candidate worth `enough`.
    pub(crate) fn until(self, enough: i32) -> Beam {
        Beam { enough, ..self }
    }

    /// What a candidate must beat to get in.
    pub(crate) fn bar(&self) -> i32 {
        self.bar
    }

    /// What a candidate with this key must beat.
    pub(crate) fn bar_for(&self, key: u64) -> i32 {
        self.places
            .get(&key)
            .map_or(self.bar, |&place| self.bar.max(self.kept[place].1.value))
    }

    pub(crate) fn offer(&mut self, key: u64, candidate: Candidate) -> ControlFlow<()> {
        if candidate.value > self.bar {
            let place = *self.places.entry(key).or_insert(self.kept.len());
            match self.kept.get_mut(place) {
                Some((_, known)) if known.value >= candidate.value => {
                    return ControlFlow::Continue(());
                }
                Some((_, known)) => *known = candidate,
                None => self.kept.push((key, candidate)),
            }
            // A wide beam is let grow a little, so that it is not sorted for every newcomer.
            if self.kept.len() >= self.width + self.width / 8 {
                self.trim();
                self.bar = self.kept.last().map_or(self.bar, |(_, last)| last.value);
                self.places.clear();
                self.places.extend(
                    self.kept
                        .iter()
                        .enumerate()
                        .map(|(place, &(key, _))| (key, place)),
                );
            }
        }
        if candidate.value >= self.enough {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    /// The candidates, best first.
    pub(crate) fn finish(mut self) -> Vec<Candidate> {
        self.trim();
        self.kept
            .into_iter()
            .map(|(_, candidate)| candidate)
            .collect()
    }

    fn trim(&mut self) {
        self.kept
            .sort_by_key(|(_, candidate)| Reverse(candidate.value));
        self.kept.truncate(self.width);
    }
}
