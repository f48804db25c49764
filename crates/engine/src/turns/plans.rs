//! The ways in which two actions can be spread over the rows.

use std::sync::OnceLock;

use feldzug_rules::{Element, Side};

use super::edits::{Edits, PLACES, Part, Shape};
use crate::node::{Lanes, MAX_ROWS};

#[derive(Clone, Copy)]
enum Action {
    Unused,
    Local(usize),
    Cross {
        from: usize,
        to: usize,
        element: Element,
    },
}

impl Action {
    fn part(self, row: usize) -> Part {
        match self {
            Action::Local(at) if at == row => Part::Local,
            Action::Cross { from, element, .. } if from == row => Part::Leave(element),
            Action::Cross { to, element, .. } if to == row => Part::Arrive(element),
            _ => Part::Idle,
        }
    }
}

/// The [`Shape`] of each row under one pair of actions. The placement can then go to any row.
/// Its alignment lets it be copied in one piece.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Plan {
    pub(super) shapes: [Shape; MAX_ROWS],
    /// The rows that are touched, at most four, each as `64 × row + shape`; the rest is
    /// [`Plan::UNUSED`].
    pub(super) parts: [u16; 4],
}

impl Plan {
    pub(super) const UNUSED: u16 = MAX_ROWS as u16 * PLACES as u16;

    /// The plans that `side` can carry out with `lanes` and so many `actions`, those with fewer
    /// actions first.
    pub(super) fn possible(side: Side, rows: usize, lanes: Lanes, actions: u8) -> Vec<Plan> {
        static ALL: [OnceLock<Catalogue>; MAX_ROWS + 1] = [const { OnceLock::new() }; MAX_ROWS + 1];
        let catalogue = ALL[rows].get_or_init(|| Catalogue::new(rows));
        let mut fitting = catalogue.fitting(side, 0, lanes[0]).to_vec();
        for (row, &lane) in lanes.iter().enumerate().take(rows).skip(1) {
            fitting
                .iter_mut()
                .zip(catalogue.fitting(side, row, lane))
                .for_each(|(all, here)| *all &= here);
        }
        // One action is in a row, or takes one of three elements to another.
        if let Some(count) = [1, 1 + rows + 3 * rows * (rows - 1)].get(usize::from(actions)) {
            fitting.truncate(count / 64 + 1);
            fitting[count / 64] &= (1 << (count % 64)) - 1;
        }
        let mut plans =
            Vec::with_capacity(fitting.iter().map(|bits| bits.count_ones() as usize).sum());
        for (mut bits, some) in fitting.into_iter().zip(catalogue.plans.chunks(64)) {
            while bits != 0 {
                plans.push(some[bits.trailing_zeros() as usize]);
                bits &= bits - 1;
            }
        }
        plans
    }

    /// Every way to spread so many `units` over the rows, with each row's count as its shape.
    pub(super) fn spreading(rows: usize, units: u8) -> Vec<Plan> {
        let mut spreads = vec![[0; MAX_ROWS]];
        for row in 0..rows {
            let mut longer = Vec::new();
            for mut spread in spreads {
                let rest = units - spread.iter().sum::<u8>();
                let least = if row + 1 == rows { rest } else { 0 };
                for count in least..=rest {
                    spread[row] = count;
                    longer.push(spread);
                }
            }
            spreads = longer;
        }
        spreads.into_iter().map(Plan::new).collect()
    }

    fn new(shapes: [Shape; MAX_ROWS]) -> Plan {
        let mut plan = Plan {
            shapes,
            parts: [Plan::UNUSED; 4],
        };
        for (part, row) in plan
            .parts
            .iter_mut()
            .zip((0..MAX_ROWS).filter(|&row| shapes[row] != 0))
        {
            *part = row as u16 * u16::from(PLACES) + u16::from(shapes[row]);
        }
        plan
    }
}

/// Every plan on a board with so many rows.
struct Catalogue {
    plans: Vec<Plan>,
    /// For each row, side and lane, a bit for each plan in which that lane can take its share.
    fitting: Vec<OnceLock<Box<[u64]>>>,
}

impl Catalogue {
    fn new(rows: usize) -> Catalogue {
        Catalogue {
            plans: list(rows),
            fitting: vec![OnceLock::new(); rows * 2 * 256],
        }
    }

    fn fitting(&self, side: Side, row: usize, lane: u8) -> &[u64] {
        self.fitting[(2 * row + side.index()) * 256 + usize::from(lane)].get_or_init(|| {
            let possible = Edits::of(side, lane).possible_parts();
            let bits = |some: &[Plan]| {
                some.iter()
                    .rev()
                    .fold(0, |bits, plan| bits << 1 | possible >> plan.shapes[row] & 1)
            };
            self.plans.chunks(64).map(bits).collect()
        })
    }
}

fn list(rows: usize) -> Vec<Plan> {
    let mut actions = vec![Action::Unused];
    actions.extend((0..rows).map(Action::Local));
    for (from, to) in (0..rows)
        .flat_map(|from| (0..rows).map(move |to| (from, to)))
        .filter(|(from, to)| from != to)
    {
        actions.extend(Element::ALL.map(|element| Action::Cross { from, to, element }));
    }
    let mut plans = Vec::new();
    for (index, &first) in actions.iter().enumerate() {
        for &second in &actions[index..] {
            let shapes: [Shape; MAX_ROWS] =
                std::array::from_fn(|row| first.part(row).with(second.part(row)));
            match (first, second) {
                // An exchange between two rows: either move can be made first.
                (
                    Action::Cross { from, to, element },
                    Action::Cross {
                        from: back_from,
                        to: back_to,
                        element: back,
                    },
                ) if (from, to) == (back_to, back_from) => {
                    for (row, arriving, leaving) in [(to, element, back), (from, back, element)] {
                        let mut shapes = shapes;
                        shapes[row] = Part::arrive_then_leave(arriving, leaving);
                        plans.push(Plan::new(shapes));
                    }
                }
                _ => plans.push(Plan::new(shapes)),
            }
        }
    }
    plans
}
