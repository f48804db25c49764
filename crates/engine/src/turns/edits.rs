//! What a turn can make of one lane, sorted by the [`Shape`] of the row's share in it.

use std::sync::OnceLock;

use feldzug_rules::{Cell, Element, Lane, Row, Side};

/// A row's share in one action.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Idle,
    /// A conversion, or a move within the row.
    Local,
    Leave(Element),
    Arrive(Element),
}

/// A row's share in a turn: `8 × first part + second part`, plus [`PLACES`] if the new unit is put
/// there.
pub(super) type Shape = u8;

pub(crate) const PLACES: Shape = 64;
pub(super) const SHAPES: usize = 2 * PLACES as usize;

impl Part {
    fn all() -> impl Iterator<Item = Part> {
        [Part::Idle, Part::Local]
            .into_iter()
            .chain(Element::ALL.map(Part::Leave))
            .chain(Element::ALL.map(Part::Arrive))
    }

    fn code(self) -> u8 {
        match self {
            Part::Idle => 0,
            Part::Local => 1,
            Part::Leave(element) => 2 + element as u8,
            Part::Arrive(element) => 5 + element as u8,
        }
    }

    /// The shape in which the row may take its two parts in either order.
    pub(super) fn with(self, other: Part) -> Shape {
        8 * self.code().min(other.code()) + self.code().max(other.code())
    }

    /// The shape in which a unit arrives before another leaves. When two rows exchange units, one
    /// of them has it.
    pub(super) fn arrive_then_leave(arriving: Element, leaving: Element) -> Shape {
        8 * Part::Arrive(arriving).code() + Part::Leave(leaving).code()
    }

    fn apply(self, lane: Lane) -> Vec<Lane> {
        let holding = move |unit| (0..4).filter(move |&depth| lane.get(depth) == unit);
        match self {
            Part::Idle => vec![lane],
            Part::Local => one_action(lane),
            Part::Leave(element) => holding(Some(element))
                .map(|depth| lane.with(depth, None))
                .collect(),
            Part::Arrive(element) => holding(None)
                .map(|depth| lane.with(depth, Some(element)))
                .collect(),
        }
    }
}

/// The lanes that one conversion or one move within the row gives.
pub(crate) fn one_action(lane: Lane) -> Vec<Lane> {
    let mut lanes = Vec::new();
    for cell in Cell::lane(Side::Left, Row::ALL[0]) {
        let Some(unit) = lane.get(cell.depth()) else {
            continue;
        };
        lanes.push(lane.with(cell.depth(), Some(cell.zone().convert(unit))));
        let free = (0..4).filter(|&depth| lane.get(depth).is_none());
        lanes.extend(free.map(|depth| lane.with(cell.depth(), None).with(depth, Some(unit))));
    }
    lanes
}

/// The lanes that one more unit gives.
pub(crate) fn one_placement(lane: Lane) -> Vec<Lane> {
    Element::ALL
        .into_iter()
        .flat_map(|element| Part::Arrive(element).apply(lane))
        .collect()
}

/// Every lane that one lane can become in a turn.
pub(super) struct Edits {
    /// The shapes that are possible, each with the lanes that it gives.
    pub(super) groups: Vec<(Shape, Box<[u8]>)>,
    index: [u8; SHAPES],
    /// A bit for each possible shape: without the placement, and with it.
    possible: [u64; 2],
}

impl Edits {
    pub(super) fn of(side: Side, lane: u8) -> &'static Edits {
        static ALL: [[OnceLock<Edits>; 256]; 2] = [const { [const { OnceLock::new() }; 256] }; 2];
        ALL[side.index()][usize::from(lane)].get_or_init(|| Edits::new(side, Lane::from_bits(lane)))
    }

    /// All lanes, with the number of their units as their shape. With the placement they have one
    /// unit more.
    pub(super) fn by_count() -> &'static Edits {
        static ALL: OnceLock<Edits> = OnceLock::new();
        ALL.get_or_init(|| {
            let mut found = vec![Vec::new(); SHAPES];
            for lane in 0..=u8::MAX {
                let count = Lane::from_bits(lane).count();
                found[usize::from(count)].push(lane);
                if count > 0 {
                    found[usize::from(PLACES + count - 1)].push(lane);
                }
            }
            Edits::from_groups(found)
        })
    }

    pub(super) fn has(&self, shape: Shape) -> bool {
        self.possible[usize::from(shape >= PLACES)] >> (shape % PLACES) & 1 == 1
    }

    /// A bit for each pair of parts that is possible with or without the placement.
    pub(super) fn possible_parts(&self) -> u64 {
        self.possible[0] | self.possible[1]
    }

    pub(super) fn group(&self, shape: Shape) -> &[u8] {
        self.groups
            .get(usize::from(self.index[usize::from(shape)]))
            .map_or(&[], |group| &group.1)
    }

    fn new(side: Side, lane: Lane) -> Edits {
        let mut found = vec![Vec::new(); SHAPES];
        for (first, second) in
            Part::all().flat_map(|first| Part::all().map(move |second| (first, second)))
        {
            let act = |lane| {
                first
                    .apply(lane)
                    .into_iter()
                    .flat_map(|lane| second.apply(lane))
            };
            let placing: Vec<Lane> = match side {
                Side::Left => one_placement(lane).into_iter().flat_map(act).collect(),
                Side::Right => act(lane).flat_map(one_placement).collect(),
            };
            let shape = match (first, second) {
                (Part::Arrive(arriving), Part::Leave(leaving)) => {
                    Part::arrive_then_leave(arriving, leaving)
                }
                _ => first.with(second),
            };
            found[usize::from(shape)].extend(act(lane).map(Lane::bits));
            found[usize::from(shape + PLACES)].extend(placing.into_iter().map(Lane::bits));
        }
        drop_wasted_actions(&mut found);
        Edits::from_groups(found)
    }

    /// `found` has the lanes of each shape.
    fn from_groups(found: Vec<Vec<u8>>) -> Edits {
        let mut edits = Edits {
            groups: Vec::new(),
            index: [u8::MAX; SHAPES],
            possible: [0; 2],
        };
        for (lanes, shape) in found
            .into_iter()
            .zip(0..)
            .filter(|group| !group.0.is_empty())
        {
            edits.index[usize::from(shape)] = edits.groups.len() as u8;
            edits.possible[usize::from(shape >= PLACES)] |= 1 << (shape % PLACES);
            edits.groups.push((shape, sorted_set(lanes).into()));
        }
        edits
    }
}

/// A lane that can be had without a local action need not be listed with it.
fn drop_wasted_actions(found: &mut [Vec<u8>]) {
    for placing in [0, PLACES] {
        let shape = |first: Part, second| usize::from(first.with(second) + placing);
        let all = found.to_vec();
        for other in Part::all() {
            let cheaper = |lane: &u8| {
                all[shape(Part::Idle, other)].contains(lane)
                    || other == Part::Local && all[shape(Part::Idle, Part::Idle)].contains(lane)
            };
            found[shape(Part::Local, other)].retain(|lane| !cheaper(lane));
        }
    }
}

fn sorted_set(lanes: Vec<u8>) -> Vec<u8> {
    let mut holds = [false; 256];
    lanes
        .into_iter()
        .for_each(|lane| holds[usize::from(lane)] = true);
    (0..=u8::MAX)
        .filter(|&lane| holds[usize::from(lane)])
        .collect()
}
