//! The fight of one row: the one plain statement of the rule, and the lookup that is filled from
//! it.

use std::cmp::Ordering;

use crate::{Lane, Side};

/// What is left of the two lanes, left's first, while a row is fought.
pub(crate) struct Fight(pub(crate) [Lane; 2]);

/// The heads of the two queues meet.
pub(crate) struct Meeting {
    pub(crate) depths: [u8; 2],
    pub(crate) winner: Option<Side>,
}

impl Fight {
    /// Fights the next clash and removes the dead; `None` once a queue is empty.
    #[inline]
    pub(crate) const fn next_meeting(&mut self) -> Option<Meeting> {
        let depths = [head(self.0[0]), head(self.0[1])];
        let (Some(left), Some(right)) = (self.0[0].get(depths[0]), self.0[1].get(depths[1])) else {
            return None;
        };
        let mut winner = None;
        if left.beats(right) {
            winner = Some(Side::Left);
        } else {
            self.0[0] = self.0[0].with(depths[0], None);
        }
        if right.beats(left) {
            winner = Some(Side::Right);
        } else {
            self.0[1] = self.0[1].with(depths[1], None);
        }
        Some(Meeting { depths, winner })
    }
}

/// The depth of the unit nearest the middle; 4 in an empty lane.
const fn head(lane: Lane) -> u8 {
    lane.bits().trailing_zeros() as u8 / 2
}

/// 1 + 3 + 9 + 27 + 81 queues, rounded up so that a masked index needs no bounds check.
const QUEUES: usize = 128;

struct Lookup {
    queue_of: [u8; 256],
    through: [[i8; QUEUES]; QUEUES],
}

static LOOKUP: Lookup = {
    let mut lookup = Lookup {
        queue_of: [0; 256],
        through: [[0; QUEUES]; QUEUES],
    };
    let mut queues = [Lane::from_bits(0); QUEUES];
    let (mut found, mut bits) = (0, 0);
    while bits < 256 {
        // Closing gaps never raises the byte, so a lane's queue is numbered by the time it is
        // needed.
        let queue = Lane::from_bits(bits as u8).queue();
        if queue.bits() as usize == bits {
            queues[found] = queue;
            lookup.queue_of[bits] = found as u8;
            found += 1;
        }
        lookup.queue_of[bits] = lookup.queue_of[queue.bits() as usize];
        bits += 1;
    }
    let mut pair = 0;
    while pair < found * found {
        let (left, right) = (pair / found, pair % found);
        let mut fight = Fight([queues[left], queues[right]]);
        while fight.next_meeting().is_some() {}
        lookup.through[left][right] = fight.0[0].count() as i8 - fight.0[1].count() as i8;
        pair += 1;
    }
    lookup
};

impl Lane {
    /// This lane's clashes with `enemy`, in order: the depth of its unit, and whether that
    /// wins (`Greater`), dies together with the enemy (`Equal`) or loses (`Less`).
    #[inline]
    pub fn meetings(self, enemy: Lane) -> impl Iterator<Item = (u8, Ordering)> {
        let mut fight = Fight([self, enemy]);
        std::iter::from_fn(move || fight.next_meeting()).map(|meeting| {
            (
                meeting.depths[0],
                meeting.winner.map_or(0, Side::sign).cmp(&0),
            )
        })
    }

    /// How many of this lane's units get through against `enemy`; negative, how many of the enemy's
    /// do.
    ///
    /// ```
    /// use feldzug_rules::{Element, Lane};
    /// let water = Lane::default().with(3, Some(Element::Water));
    /// let fires = Lane::default().with(0, Some(Element::Fire)).with(1, Some(Element::Fire));
    /// assert_eq!(water.against(fires), 1);
    /// assert_eq!(Lane::default().against(fires), -2);
    /// ```
    #[inline]
    pub fn against(self, enemy: Lane) -> i8 {
        let queue = |lane: Lane| usize::from(LOOKUP.queue_of[usize::from(lane.bits())]) % QUEUES;
        LOOKUP.through[queue(self)][queue(enemy)]
    }
}
