//! From a formation back to the steps that give it.

use feldzug_rules::{Cell, Draft, Lane, Turn};

use crate::node::Lanes;

/// The shortest way to finish `draft` with the formation `target`, if there is one.
pub(crate) fn turn_to(draft: Draft, target: Lanes) -> Option<Turn> {
    (0..=3).find_map(|steps| reach(draft, target, steps))
}

fn reach(draft: Draft, target: Lanes, steps: usize) -> Option<Turn> {
    let wanted = |cell: Cell| Lane::from_bits(target[cell.row().index()]).get(cell.depth());
    let formation = draft.formation();
    let wrong = formation.cells().filter(|&cell| formation.get(cell) != wanted(cell)).count();
    if wrong == 0 {
        return draft.finish().ok();
    }
    // A move mends at most two cells, and the placement one.
    if wrong + usize::from(!draft.placed()) > 2 * steps {
        return None;
    }
    draft.legal_steps().find_map(|step| reach(draft.step(step).ok()?, target, steps - 1))
}
