//! The best turn when each row has a worth of its own.

use super::edits::PLACES;
use super::plans::Plan;
use super::{Candidate, Menu, Values};
use crate::node::MAX_ROWS;

/// The gain of a shape that cannot be had: no sum with it is ever the best.
const IMPOSSIBLE: i16 = -24_000;

const PARTS: usize = PLACES as usize;

/// For one row, the most that each shape gains over leaving the lane alone.
#[derive(Clone, Copy)]
pub(crate) struct Profile {
    standing: i16,
    /// For each shape without the placement: its gain, and what placing here as well adds to that.
    gains: [[i16; 2]; PARTS],
}

impl Profile {
    pub(crate) const EMPTY: Profile = Profile { standing: 0, gains: [[0; 2]; PARTS] };
}

impl Menu {
    pub(crate) fn profile(&self, row: usize, values: &Values) -> Profile {
        let standing = values[usize::from(self.lanes[row])];
        let mut gains = [[IMPOSSIBLE; 2]; PARTS];
        for (shape, lanes) in &self.edits[row].groups {
            let best = lanes.iter().fold(i16::MIN, |best, &lane| best.max(values[usize::from(lane)]));
            gains[usize::from(shape % PLACES)][usize::from(*shape >= PLACES)] = best - standing;
        }
        Profile { standing, gains: gains.map(|[without, with]| [without, with - without]) }
    }

    /// The formation with the highest sum of `values` over the rows.
    pub(crate) fn best(&self, values: impl Fn(usize) -> Values) -> Candidate {
        let profiles: Vec<Profile> = (0..self.rows).map(|row| self.profile(row, &values(row))).collect();
        self.best_by(|row| &profiles[row], values)
    }

    /// The same, from profiles that were made of those values before.
    pub(crate) fn best_by<'a>(
        &self,
        profile: impl Fn(usize) -> &'a Profile,
        values: impl Fn(usize) -> Values,
    ) -> Candidate {
        // A power of two, so that a masked index needs no bounds check.
        const SIZE: usize = (Plan::UNUSED as usize + 1).next_power_of_two();
        let mut gains = [[0, IMPOSSIBLE]; SIZE];
        // The best placement by itself in any row outside a set of rows.
        let mut elsewhere = [IMPOSSIBLE; 1 << MAX_ROWS];
        for row in 0..self.rows {
            gains[row * PARTS..][..PARTS].copy_from_slice(&profile(row).gains);
            for (rows, best) in elsewhere.iter_mut().enumerate() {
                *best = (*best).max(if rows >> row & 1 == 0 { gains[row * PARTS][1] } else { IMPOSSIBLE });
            }
        }
        let (mut most, mut best) = (i32::MIN, &self.plans[0]);
        for plan in &self.plans {
            let [a, b, c, d] = plan.parts.map(|part| gains[usize::from(part) % SIZE]);
            let placing =
                a[1].max(b[1]).max(c[1].max(d[1])).max(elsewhere[usize::from(plan.touched) % elsewhere.len()]);
            let gain = i32::from(a[0]) + i32::from(b[0]) + i32::from(c[0]) + i32::from(d[0]) + i32::from(placing);
            if gain > most {
                (most, best) = (gain, plan);
            }
        }

        let mut shapes = best.shapes;
        let placing = (0..self.rows).rev().max_by_key(|&row| gains[row * PARTS + usize::from(shapes[row])][1]);
        shapes[placing.unwrap_or(0)] += PLACES;
        let mut lanes = self.lanes;
        for row in (0..self.rows).filter(|&row| shapes[row] != 0) {
            let values = values(row);
            let group = self.edits[row].group(shapes[row]).iter();
            lanes[row] = group.copied().max_by_key(|&lane| values[usize::from(lane)]).unwrap_or(lanes[row]);
        }
        Candidate { lanes, value: most + (0..self.rows).map(|row| i32::from(profile(row).standing)).sum::<i32>() }
    }
}
