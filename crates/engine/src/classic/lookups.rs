//! The classic opponent's scan of every lane on every front, worked out once.

use std::sync::OnceLock;

use feldzug_rules::{Cell, Element, Lane, Row, Side};

use super::Ratings;
use super::scan::{Class, Front};

pub(super) const DEPTHS: [u8; 4] = [0, 1, 2, 3];

/// The gain of a step that cannot be made. No sum with it comes near that of one that can.
pub(super) const NO_STEP: i32 = i32::MIN / 4;

/// The most that a row's rating gains by each kind of step.
#[derive(Clone, Copy)]
pub(super) struct Gains {
    /// By a conversion, or by a move within the row.
    pub(super) within: i32,
    /// If a unit of each element leaves the row, or comes into it.
    pub(super) leaving: [i32; 3],
    pub(super) arriving: [i32; 3],
}

impl Gains {
    pub(super) const NONE: Gains = Gains {
        within: NO_STEP,
        leaving: [NO_STEP; 3],
        arriving: [NO_STEP; 3],
    };
}

/// What the scan says of each own lane on one front.
pub(super) struct Scans {
    ratings: [i32; 256],
    /// A bit for the depth of each unit that may be converted.
    convertible: [u8; 256],
    gains: [Gains; 256],
}

impl Scans {
    fn new(front: Front) -> Scans {
        let lanes: [Lane; 256] = std::array::from_fn(|bits| Lane::from_bits(bits as u8));
        let convertible = lanes.map(|lane| {
            let weak = front
                .fates(lane)
                .map(|fate| fate.is_some_and(|fate| fate.class() != Class::Advantaged));
            weak.iter()
                .rev()
                .fold(0, |bits, &weak| bits << 1 | u8::from(weak))
        });
        let mut scans = Scans {
            ratings: lanes.map(|lane| front.rating(lane)),
            convertible,
            gains: [Gains::NONE; 256],
        };
        scans.gains = lanes.map(|lane| scans.weigh(lane));
        scans
    }

    fn weigh(&self, lane: Lane) -> Gains {
        let raise =
            |most: &mut i32, changed| *most = (*most).max(self.rating(changed) - self.rating(lane));
        let mut gains = Gains::NONE;
        self.conversions(lane)
            .for_each(|changed| raise(&mut gains.within, changed));
        for depth in DEPTHS {
            let Some(unit) = lane.get(depth) else {
                for unit in Element::ALL {
                    raise(
                        &mut gains.arriving[unit as usize],
                        lane.with(depth, Some(unit)),
                    );
                }
                continue;
            };
            raise(&mut gains.leaving[unit as usize], lane.with(depth, None));
            for free in DEPTHS.into_iter().filter(|&free| lane.get(free).is_none()) {
                raise(
                    &mut gains.within,
                    lane.with(depth, None).with(free, Some(unit)),
                );
            }
        }
        gains
    }

    #[inline]
    pub(super) fn rating(&self, lane: Lane) -> i32 {
        self.ratings[usize::from(lane.bits())]
    }

    #[inline]
    pub(super) fn gains(&self, lane: Lane) -> &Gains {
        &self.gains[usize::from(lane.bits())]
    }

    /// The lanes that the conversions give which the classic opponent weighs.
    #[inline]
    pub(super) fn conversions(&self, lane: Lane) -> impl Iterator<Item = Lane> + use<> {
        let convertible = self.convertible[usize::from(lane.bits())];
        let cells = Cell::lane(Side::Left, Row::ALL[0]).into_iter();
        cells
            .filter(move |cell| convertible >> cell.depth() & 1 == 1)
            .map(move |cell| {
                lane.with(
                    cell.depth(),
                    lane.get(cell.depth()).map(|unit| cell.zone().convert(unit)),
                )
            })
    }
}

/// The scans of some ratings, for each breach and enemy lane. Each is worked out when it is first
/// needed.
pub(crate) struct Lookups {
    pub(super) ratings: Ratings,
    scans: [[OnceLock<Box<Scans>>; 256]; 3],
}

impl Lookups {
    const fn new(ratings: Ratings) -> Lookups {
        Lookups {
            ratings,
            scans: [const { [const { OnceLock::new() }; 256] }; 3],
        }
    }

    pub(crate) fn designers() -> &'static Lookups {
        static SHARED: Lookups = Lookups::new(Ratings::DESIGNER);
        &SHARED
    }

    pub(crate) fn with<T>(ratings: Ratings, work: impl FnOnce(&Lookups) -> T) -> T {
        if ratings == Ratings::DESIGNER {
            work(Lookups::designers())
        } else {
            work(&Lookups::new(ratings))
        }
    }

    #[inline]
    pub(super) fn scans(&self, enemy: u8, breach: i8) -> &Scans {
        self.scans[(breach + 1) as usize][usize::from(enemy)].get_or_init(|| {
            Box::new(Scans::new(Front::new(
                &self.ratings,
                Lane::from_bits(enemy),
                breach > 0,
                breach < 0,
            )))
        })
    }
}
