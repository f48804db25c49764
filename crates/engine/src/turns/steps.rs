//! From a formation back to the steps that give it.

use feldzug_rules::{Cell, Draft, Lane, Side, Step, Turn};

use crate::node::{Lanes, lanes_of, pack};

/// For each step that a turn with so many `actions` may have, whether it is the placement.
pub(crate) fn placing(side: Side, actions: u8) -> impl Iterator<Item = bool> {
    let placement = if side == Side::Left { 0 } else { actions };
    (0..actions + 1).map(move |step| step == placement)
}

/// The shortest way to finish `draft` with the formation `target`, if there is one.
pub(crate) fn turn_to(draft: Draft, target: Lanes) -> Option<Turn> {
    (0..=3).find_map(|steps| turn_within(draft, target, steps))
}

/// A way of at most so many steps.
pub(crate) fn turn_within(draft: Draft, target: Lanes, steps: u32) -> Option<Turn> {
    let difference = pack(lanes_of(draft.formation())) ^ pack(target);
    let wrong_cells = ((difference | difference >> 1) & 0x5555_5555_5555).count_ones();
    if wrong_cells == 0 {
        return draft.finish().ok();
    }
    // A move mends at most two cells, and the placement one.
    if wrong_cells + u32::from(!draft.placed()) > 2 * steps {
        return None;
    }
    let wrong = |cell: Cell| {
        draft.formation().get(cell) != Lane::from_bits(target[cell.row().index()]).get(cell.depth())
    };
    let useful = |step: &Step| match *step {
        Step::Move { from, to } => wrong(from) || wrong(to),
        // Left may have to park its new unit until the cell for it is free.
        Step::Place { .. } if draft.side() == Side::Left && steps == 3 => true,
        _ => wrong(step.target()),
    };
    draft
        .legal_steps()
        .filter(useful)
        .find_map(|step| turn_within(draft.step(step).ok()?, target, steps - 1))
}
