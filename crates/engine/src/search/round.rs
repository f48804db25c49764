//! The first turn of a round, judged by the best reply to it. This is exact, for the stakes that it
//! is given.
//!
//! A side's turns do not depend on its enemy, so a reply that refuted one turn can be tried against
//! all others. The last [`KILLERS`] replies are kept as columns of one grid, in which a few vector
//! additions hold a whole group of turns against all of them. Only a turn that survives them has
//! its own best reply worked out, and that becomes a killer.

use std::ops::ControlFlow;

use feldzug_rules::Side;
use wide::i16x16;

use super::budget::{Halted, Meter};
use crate::eval::Stakes;
use crate::node::{Lanes, MAX_ROWS, Node};
use crate::turns::{Beam, Candidate, GROUPS, Judge, Likeness, Menu, PLACES, Profile, SLOTS, Slots};

const KILLERS: usize = 16;
/// A value against each killer.
type Columns = i16x16;
const USUAL_ROWS: usize = 4;

/// After its slots, a row's bounds hold what each shape gains beyond the row's best placement, and
/// then that placement.
const GAINS: usize = SLOTS;
const PLACEMENT: usize = GAINS + PLACES as usize;

/// Powers of two, so that a masked index needs no bounds check.
type Bounds = [[Columns; SLOTS.next_power_of_two()]; MAX_ROWS.next_power_of_two()];

/// So many best replies are remembered. Each iteration asks for most of the last one's again.
const REMEMBERED: usize = 1 << 14;

/// The nodes that setting a round up is counted as.
const SETUP_NODES: u64 = 8;

/// What one thread keeps from one round to the next. It only saves work.
pub(super) struct Scratch {
    /// For each row and slot, the most that the leader can have there against each killer.
    bounds: Box<Bounds>,
    killers: Vec<Lanes>,
    next_killer: usize,
    /// The replier and its formation, for which the killers are legal.
    replier: Option<(Side, Lanes)>,
    /// The key of a node, and its best turn's lanes and value. No turn leaves all lanes empty, as
    /// an unused place has them.
    remembered: Vec<(u64, Lanes, i16)>,
    /// The replier's turns.
    replies: Option<Menu>,
    /// For each row, whether the bounds of its lanes are those of the killers, and the leader's
    /// lane that its groups' are for.
    bounded: [(bool, Option<u8>); MAX_ROWS],
    /// For each row, whether its gains are those against the present killers.
    has_gains: [bool; MAX_ROWS],
    /// For each row, the replier's profile against each of the leader's lanes.
    profiles: Vec<Profile>,
    known: [[bool; 256]; MAX_ROWS],
    /// What each row's profiles hold for: the round, the replier and its lane, and the breach.
    contexts: [Option<(u8, Side, u8, i8)>; MAX_ROWS],
    settings: feldzug_rules::Settings,
}

impl Scratch {
    pub(super) fn new() -> Scratch {
        Scratch {
            bounds: Box::new([[Columns::ZERO; _]; _]),
            killers: Vec::new(),
            next_killer: 0,
            replier: None,
            remembered: vec![(0, [0; MAX_ROWS], 0); REMEMBERED],
            replies: None,
            bounded: Default::default(),
            has_gains: [false; MAX_ROWS],
            profiles: Vec::new(),
            known: [[false; 256]; MAX_ROWS],
            contexts: [None; MAX_ROWS],
            settings: feldzug_rules::Settings::default(),
        }
    }

    fn forget_what_does_not_fit(&mut self, node: &Node) {
        if self.settings != node.settings {
            *self = Scratch {
                settings: node.settings,
                ..Scratch::new()
            };
        }
        self.profiles.resize(256 * node.rows(), Profile::EMPTY);
        let replier = Some((!node.side, node.enemy()));
        if std::mem::replace(&mut self.replier, replier) != replier {
            self.killers.clear();
            (self.replies, self.bounded) = Default::default();
        }
        for row in 0..node.rows() {
            let context = Some((
                node.round,
                node.side,
                node.enemy()[row],
                node.breach(node.side, row),
            ));
            if std::mem::replace(&mut self.contexts[row], context) != context {
                (self.known[row], self.bounded[row]) = ([false; 256], (false, None));
            }
        }
    }
}

/// Fills `beam` with the leader's turns on `menu`, each at its value after the best reply.
pub(super) fn lead(
    node: &Node,
    stakes: Stakes<'_>,
    menu: &Menu,
    among: Option<&[Lanes]>,
    (likeness, beam): (Likeness, Beam),
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Vec<Candidate>, Halted> {
    meter.count(SETUP_NODES)?;
    scratch.forget_what_does_not_fit(node);
    let replies = scratch
        .replies
        .take()
        .unwrap_or_else(|| Menu::new(node, !node.side));
    let mut round = Round {
        node,
        stakes,
        menu,
        replies,
        likeness,
        beam,
        scratch,
        meter,
        placed: Columns::ZERO,
    };
    round.restore_killers();
    let _ = menu.walk(among, &mut round);
    round.scratch.replies = Some(round.replies);
    round.meter.count(0)?;
    Ok(round.beam.finish())
}

struct Round<'a, 'm> {
    node: &'a Node,
    stakes: Stakes<'a>,
    menu: &'a Menu,
    replies: Menu,
    likeness: Likeness,
    beam: Beam,
    scratch: &'a mut Scratch,
    meter: &'a mut Meter<'m>,
    /// The most that a turn without actions can have against each killer.
    placed: Columns,
}

impl Round<'_, '_> {
    fn restore_killers(&mut self) {
        if self.scratch.killers.is_empty() {
            self.scratch.killers = vec![self.best_reply(self.node.own()).lanes; KILLERS];
        }
        for row in 0..self.node.rows() {
            let (has_lanes, grouped) = self.scratch.bounded[row];
            if !has_lanes {
                let first = self.scratch.killers[0][row];
                let values = self.stakes.row(self.node.side, row, first);
                self.scratch.bounds[row]
                    .iter_mut()
                    .zip(values)
                    .for_each(|(bounds, value)| *bounds = Columns::splat(value));
                for column in 1..KILLERS {
                    let lane = self.scratch.killers[column][row];
                    if lane != first {
                        self.bound_lanes(row, column, lane);
                    }
                }
            }
            let is_grouped = grouped == Some(self.node.own()[row]);
            if !is_grouped {
                self.bound_groups(row);
            }
            if !std::mem::replace(&mut self.scratch.has_gains[row], true) || !is_grouped {
                self.bound_gains(row);
            }
            self.scratch.bounded[row] = (true, Some(self.node.own()[row]));
        }
        let placements = self.scratch.bounds[..self.node.rows()]
            .iter()
            .map(|bounds| bounds[PLACEMENT]);
        let best = placements.fold(Columns::MIN, Columns::max);
        self.placed = self
            .sums(&self.node.own().map(u16::from))
            .saturating_add(best);
    }

    fn bound_lanes(&mut self, row: usize, column: usize, killer: u8) {
        let values = self.stakes.row(self.node.side, row, killer);
        self.scratch.bounds[row]
            .iter_mut()
            .zip(values)
            .for_each(|(bounds, value)| bounds.as_mut_array()[column % KILLERS] = value);
    }

    fn add_killer(&mut self, reply: Lanes) {
        let column = self.scratch.next_killer % KILLERS;
        self.scratch.next_killer += 1;
        let old = std::mem::replace(&mut self.scratch.killers[column], reply);
        // Its gains are not worth working out before the next round, so until then it rules out no
        // plan as a whole.
        (self.placed.as_mut_array()[column], self.scratch.has_gains) =
            (i16::MAX, [false; MAX_ROWS]);
        for row in (0..self.node.rows()).filter(|&row| old[row] != reply[row]) {
            // A lane that another killer has too has its bounds in that column already.
            let twin = (0..KILLERS)
                .find(|&other| other != column && self.scratch.killers[other][row] == reply[row]);
            if let Some(twin) = twin {
                self.scratch.bounds[row][..SLOTS]
                    .iter_mut()
                    .for_each(|bounds| bounds.as_mut_array()[column] = bounds.as_array()[twin]);
            } else {
                self.bound_lanes(row, column, reply[row]);
                self.bound_groups(row);
            }
        }
    }

    fn bound_groups(&mut self, row: usize) {
        let bounds = &mut self.scratch.bounds[row];
        for (slot, lanes) in self.menu.groups(row) {
            bounds[slot] = lanes.iter().fold(Columns::MIN, |most, &lane| {
                most.max(bounds[usize::from(lane)])
            });
        }
    }

    fn bound_gains(&mut self, row: usize) {
        const PLACING: usize = GROUPS + PLACES as usize;
        let bounds = &mut self.scratch.bounds[row];
        let standing = bounds[usize::from(self.node.own()[row])];
        // What a shape is measured against. The groups come in order, so this changes with the
        // first that places.
        let mut start = standing;
        bounds[GAINS..=PLACEMENT].fill(Columns::ZERO);
        for (slot, _) in self.menu.groups(row) {
            if slot == PLACING {
                (start, bounds[PLACEMENT]) = (bounds[slot], bounds[slot] - standing);
            }
            let (part, gain) = (GAINS + slot % usize::from(PLACES), bounds[slot] - start);
            bounds[part] = if slot < PLACING {
                gain
            } else {
                gain.max(bounds[part])
            };
        }
    }

    /// The replier's best turn against `lanes`, at its value for the replier.
    fn best_reply(&mut self, lanes: Lanes) -> Candidate {
        let key = self.node.with_own(lanes).passed().key();
        let (known, reply, value) = self.scratch.remembered[key as usize % REMEMBERED];
        if known == key && reply != [0; MAX_ROWS] {
            return Candidate {
                lanes: reply,
                value: value.into(),
            };
        }
        let reply = self.work_out_reply(lanes);
        self.scratch.remembered[key as usize % REMEMBERED] = (key, reply.lanes, reply.value as i16);
        reply
    }

    fn work_out_reply(&mut self, lanes: Lanes) -> Candidate {
        let values = |row: usize| self.stakes.row(!self.node.side, row, lanes[row]);
        let place = |row: usize| 256 * row + usize::from(lanes[row]);
        for (row, known) in self
            .scratch
            .known
            .iter_mut()
            .enumerate()
            .take(self.node.rows())
        {
            if !std::mem::replace(&mut known[usize::from(lanes[row])], true) {
                self.scratch.profiles[place(row)] = self.replies.profile(row, &values(row));
            }
        }
        let value = |row: usize, lane| self.stakes.lane(!self.node.side, row, lane, lanes[row]);
        self.replies
            .best_by(|row| &self.scratch.profiles[place(row)], value)
    }

    /// The most that the formations in `slots` may be worth against each killer.
    #[inline(always)]
    fn sums(&self, slots: &Slots) -> Columns {
        let mut sums = Columns::ZERO;
        let mut add = |row: usize| {
            sums += self.scratch.bounds[row][usize::from(slots[row]) % SLOTS.next_power_of_two()];
        };
        // Rows that the board lacks hold zeros.
        (0..USUAL_ROWS).for_each(&mut add);
        if self.node.rows() > USUAL_ROWS {
            (USUAL_ROWS..MAX_ROWS).for_each(add);
        }
        sums
    }

    #[inline(always)]
    fn survives(&self, slots: &Slots, bar: i32) -> bool {
        exceeds(self.sums(slots), Columns::splat(bar as i16))
    }
}

#[inline(always)]
fn exceeds(values: Columns, bars: Columns) -> bool {
    values.simd_gt(bars).all()
}

impl Judge for Round<'_, '_> {
    #[inline(always)]
    fn plausible(&self, parts: [u16; 4]) -> bool {
        let bounds = &self.scratch.bounds;
        let gain = |part: u16| {
            bounds[usize::from(part / 64) % bounds.len()][GAINS + usize::from(part % 64)]
        };
        let most = parts
            .into_iter()
            .fold(self.placed, |most, part| most.saturating_add(gain(part)));
        exceeds(most, Columns::splat(self.beam.bar() as i16))
    }

    #[inline(always)]
    fn promising(&self, slots: &Slots) -> bool {
        self.survives(slots, self.beam.bar())
    }

    #[inline(always)]
    fn first_promising(&self, slots: &Slots, row: usize, lanes: &[u8]) -> Option<usize> {
        let (bounds, sums, bar) = (
            &self.scratch.bounds[row],
            self.sums(slots),
            self.beam.bar() as i16,
        );
        // What the row must beat against each killer, given the other rows.
        let bars = Columns::splat(bar).saturating_sub(sums - bounds[usize::from(slots[row])]);
        lanes
            .iter()
            .position(|&lane| exceeds(bounds[usize::from(lane)], bars))
    }

    fn visit(&mut self, lanes: Lanes) -> ControlFlow<()> {
        let key = self.likeness.key(lanes);
        if !self.survives(&lanes.map(u16::from), self.beam.bar_for(key)) {
            return ControlFlow::Continue(());
        }
        if self.meter.count(1).is_err() {
            return ControlFlow::Break(());
        }
        let reply = self.best_reply(lanes);
        self.beam.offer(
            key,
            Candidate {
                lanes,
                value: -reply.value,
            },
        )?;
        if !self.scratch.killers.contains(&reply.lanes) {
            self.add_killer(reply.lanes);
        }
        ControlFlow::Continue(())
    }
}
