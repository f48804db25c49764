//! All the turns of one formation, and a walk over them that passes by whole groups.

use std::ops::ControlFlow;

use feldzug_rules::Side;

use super::edits::{Edits, PLACES, SHAPES, Shape};
use super::plans::Plan;
use super::{Beam, Candidate, Likeness, Values};
use crate::node::{Lanes, MAX_ROWS, Node};

/// In a slot, the numbers from here on are shapes; those below are lanes.
pub(crate) const GROUPS: usize = 256;
pub(crate) const SLOTS: usize = GROUPS + SHAPES;

/// A set of formations: for each row one lane, or the whole group of lanes of one shape.
pub(crate) type Slots = [u16; MAX_ROWS];

/// Steers a [`Menu::walk`].
pub(crate) trait Judge {
    /// A first, quick look at a plan, given its [parts](Plan::parts). It must not rule out a
    /// promising formation.
    fn plausible(&self, _parts: [u16; 4]) -> bool {
        true
    }

    /// Whether any formation in the set may be of interest.
    fn promising(&self, slots: &Slots) -> bool;

    /// Which of `lanes` is the first to make the set promising, if it takes the place of the slot
    /// of `row`.
    fn first_promising(&self, slots: &Slots, row: usize, lanes: &[u8]) -> Option<usize>;

    /// Looks at a promising formation. It can be met more than once.
    fn visit(&mut self, lanes: Lanes) -> ControlFlow<()>;
}

/// The turns that are open to one side in a round. They do not depend on the enemy.
pub(crate) struct Menu {
    pub(super) rows: usize,
    pub(super) lanes: Lanes,
    pub(super) edits: [&'static Edits; MAX_ROWS],
    /// Never empty: it begins with the plan that uses no action.
    pub(super) plans: Vec<Plan>,
}

impl Menu {
    pub(crate) fn new(node: &Node, side: Side) -> Menu {
        let (rows, lanes) = (node.rows(), node.lanes[side.index()]);
        let plans = Plan::possible(side, rows, lanes, node.actions(side));
        Menu {
            rows,
            lanes,
            edits: lanes.map(|lane| Edits::of(side, lane)),
            plans,
        }
    }

    /// Not turns, but every formation of `standing` units and one more, wherever they stand. It is
    /// the menu of an empty formation. `standing` is at most four.
    pub(crate) fn anywhere(rows: usize, standing: u8) -> Menu {
        Menu {
            rows,
            lanes: [0; MAX_ROWS],
            edits: [Edits::by_count(); MAX_ROWS],
            plans: Plan::spreading(rows, standing),
        }
    }

    /// The slot of each group in `row`, with its lanes.
    pub(crate) fn groups(
        &self,
        row: usize,
    ) -> impl Iterator<Item = (usize, &'static [u8])> + use<> {
        self.edits[row]
            .groups
            .iter()
            .map(|(shape, lanes)| (GROUPS + usize::from(*shape), &lanes[..]))
    }

    /// Shows `judge` every formation that a turn gives and that it finds promising; with `among`,
    /// only those.
    pub(crate) fn walk(&self, among: Option<&[Lanes]>, judge: &mut impl Judge) -> ControlFlow<()> {
        if let Some(among) = among {
            return among
                .iter()
                .try_for_each(|lanes| self.descend(lanes.map(u16::from), judge));
        }
        let slot = |row: usize, shape: Shape| {
            if shape == 0 {
                self.lanes[row].into()
            } else {
                GROUPS as u16 + u16::from(shape)
            }
        };
        for plan in &self.plans {
            if !judge.plausible(plan.parts) {
                continue;
            }
            let slots: Slots = std::array::from_fn(|row| slot(row, plan.shapes[row]));

            // A row whose share is possible only with the new unit must get it.
            let needy = (0..self.rows).fold(0u8, |rows, row| {
                rows | u8::from(!self.edits[row].has(plan.shapes[row])) << row
            });
            for row in 0..self.rows {
                let shape = plan.shapes[row] + PLACES;
                if needy & !(1 << row) == 0 && self.edits[row].has(shape) {
                    let mut slots = slots;
                    slots[row] = slot(row, shape);
                    if judge.promising(&slots) {
                        self.split(slots, judge)?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn descend(&self, slots: Slots, judge: &mut impl Judge) -> ControlFlow<()> {
        if judge.promising(&slots) {
            self.split(slots, judge)
        } else {
            ControlFlow::Continue(())
        }
    }

    fn split(&self, mut slots: Slots, judge: &mut impl Judge) -> ControlFlow<()> {
        let Some(row) = slots.iter().position(|&slot| usize::from(slot) >= GROUPS) else {
            return judge.visit(slots.map(|slot| slot as u8));
        };
        let mut lanes = self.edits[row].group((usize::from(slots[row]) - GROUPS) as Shape);
        while let Some(index) = judge.first_promising(&slots, row, lanes) {
            slots[row] = lanes[index].into();
            lanes = &lanes[index + 1..];
            self.split(slots, judge)?;
        }
        ControlFlow::Continue(())
    }

    /// How many formations a turn can give.
    pub(crate) fn count(&self) -> usize {
        self.top(None, Likeness::none(), Beam::unbounded(), |_| [0; 256])
            .len()
    }

    /// Fills `beam` by the sum of `values` over the rows, and returns it best first.
    pub(crate) fn top(
        &self,
        among: Option<&[Lanes]>,
        likeness: Likeness,
        beam: Beam,
        values: impl Fn(usize) -> Values,
    ) -> Vec<Candidate> {
        let mut judge = BySum {
            sums: [[0; SLOTS]; MAX_ROWS],
            likeness,
            beam,
        };
        for (row, sums) in judge.sums.iter_mut().enumerate().take(self.rows) {
            sums[..GROUPS].copy_from_slice(&values(row));
            for (slot, lanes) in self.groups(row) {
                sums[slot] = lanes
                    .iter()
                    .fold(i16::MIN, |best, &lane| best.max(sums[usize::from(lane)]));
            }
        }
        let _ = self.walk(among, &mut judge);
        judge.beam.finish()
    }
}

struct BySum {
    /// For each slot of each row, the value of its best lane.
    sums: [[i16; SLOTS]; MAX_ROWS],
    likeness: Likeness,
    beam: Beam,
}

impl BySum {
    #[inline]
    fn sum(&self, slots: &Slots) -> i32 {
        self.sums
            .iter()
            .zip(slots)
            .map(|(sums, &slot)| i32::from(sums[usize::from(slot)]))
            .sum()
    }
}

impl Judge for BySum {
    #[inline]
    fn promising(&self, slots: &Slots) -> bool {
        self.sum(slots) > self.beam.bar()
    }

    #[inline]
    fn first_promising(&self, slots: &Slots, row: usize, lanes: &[u8]) -> Option<usize> {
        let sums = &self.sums[row];
        let bar = self.beam.bar() - (self.sum(slots) - i32::from(sums[usize::from(slots[row])]));
        lanes
            .iter()
            .position(|&lane| i32::from(sums[usize::from(lane)]) > bar)
    }

    fn visit(&mut self, lanes: Lanes) -> ControlFlow<()> {
        self.beam.offer(
            self.likeness.key(lanes),
            Candidate {
                lanes,
                value: self.sum(&lanes.map(u16::from)),
            },
        )
    }
}
