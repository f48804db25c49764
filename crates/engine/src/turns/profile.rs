//! The best turn when each row has a worth of its own.

use super::edits::{PLACES, Shape};
use super::plans::Plan;
use super::{Candidate, Menu, Values};

/// The gain of a shape that cannot be had: no sum with it is ever the best.
const IMPOSSIBLE: i16 = -24_000;

const PARTS: usize = PLACES as usize;

/// For one row, the most that each shape gains over leaving the lane alone.
#[derive(Clone, Copy)]
pub(crate) struct Profile {
    standing: i16,
    /// For each shape: its gain without the placement, and with it in this row.
    gains: [[i16; PARTS]; 2],
}

impl Profile {
    pub(crate) const EMPTY: Profile = Profile {
        standing: 0,
        gains: [[0; PARTS]; 2],
    };

    /// What placing here adds to `shape`.
    fn placing(&self, shape: Shape) -> i32 {
        let [without, with] = &self.gains;
        i32::from(with[usize::from(shape) % PARTS]) - i32::from(without[usize::from(shape) % PARTS])
    }
}

impl Menu {
    pub(crate) fn profile(&self, row: usize, values: &Values) -> Profile {
        let standing = values[usize::from(self.lanes[row])];
        let mut gains = [[IMPOSSIBLE; PARTS]; 2];
        for (shape, lanes) in &self.edits[row].groups {
            let best = lanes
                .iter()
                .fold(i16::MIN, |best, &lane| best.max(values[usize::from(lane)]));
            gains[usize::from(*shape >= PLACES)][usize::from(shape % PLACES)] = best - standing;
        }
        Profile { standing, gains }
    }

    /// The formation with the highest sum of `values` over the rows.
    pub(crate) fn best(&self, values: impl Fn(usize) -> Values) -> Candidate {
        let rows: Vec<(Values, Profile)> = (0..self.rows)
            .map(values)
            .enumerate()
            .map(|(row, values)| (values, self.profile(row, &values)))
            .collect();
        self.best_by(
            |row| &rows[row].1,
            |row, lane| rows[row].0[usize::from(lane)],
        )
    }

    /// The same, from profiles that were made before of each row's `value` for each lane.
    pub(crate) fn best_by<'a>(
        &self,
        profile: impl Fn(usize) -> &'a Profile,
        value: impl Fn(usize, u8) -> i16,
    ) -> Candidate {
        let (most, best) = self.best_plan(&profile, i32::MIN / 2);
        let mut shapes = best.shapes;
        let placing = (0..self.rows)
            .rev()
            .max_by_key(|&row| profile(row).placing(shapes[row]));
        shapes[placing.unwrap_or(0)] += PLACES;
        let mut lanes = self.lanes;
        for row in (0..self.rows).filter(|&row| shapes[row] != 0) {
            let group = self.edits[row].group(shapes[row]).iter();
            lanes[row] = group
                .copied()
                .max_by_key(|&lane| value(row, lane))
                .unwrap_or(lanes[row]);
        }
        Candidate {
            lanes,
            value: most + self.standing(&profile),
        }
    }

    /// Whether any turn is worth more than `bar`.
    pub(crate) fn exceeds<'a>(&self, profile: impl Fn(usize) -> &'a Profile, bar: i32) -> bool {
        let floor = bar - self.standing(&profile);
        self.best_plan(&profile, floor).0 > floor
    }

    fn standing<'a>(&self, profile: impl Fn(usize) -> &'a Profile) -> i32 {
        (0..self.rows)
            .map(|row| i32::from(profile(row).standing))
            .sum()
    }

    /// The plan that gains most, with its gain; or any plan and `floor`, if none gains more than
    /// that.
    #[inline]
    fn best_plan<'a>(&self, profile: impl Fn(usize) -> &'a Profile, floor: i32) -> (i32, &Plan) {
        // A power of two, so that a masked index needs no bounds check.
        const SIZE: usize = (Plan::UNUSED as usize + 1).next_power_of_two();
        // No plan gains more than the best placement by itself and these for its parts, which rules
        // most of them out cheaply.
        let placement = (0..self.rows)
            .map(|row| profile(row).gains[1][0])
            .max()
            .unwrap_or(0);
        let mut bounds = [0; SIZE];
        for (row, bounds) in bounds.chunks_exact_mut(PARTS).take(self.rows).enumerate() {
            let [without, with] = &profile(row).gains;
            for (bound, (without, with)) in bounds.iter_mut().zip(without.iter().zip(with)) {
                *bound = with.saturating_sub(placement).max(*without);
            }
        }
        let (mut most, mut best) = (floor, &self.plans[0]);
        for plan in &self.plans {
            let [a, b, c, d] = plan
                .parts
                .map(|part| i32::from(bounds[usize::from(part) % SIZE]));
            if a + b + c + d > most - i32::from(placement) {
                let (mut gain, mut placing) = (0, i32::MIN);
                for (row, &shape) in plan.shapes.iter().enumerate().take(self.rows) {
                    gain += i32::from(profile(row).gains[0][usize::from(shape) % PARTS]);
                    placing = placing.max(profile(row).placing(shape));
                }
                if gain + placing > most {
                    (most, best) = (gain + placing, plan);
                }
            }
        }
        (most, best)
    }
}
