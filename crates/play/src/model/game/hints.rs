//! Which turns have had a hint.

use std::collections::BTreeSet;

use feldzug_rules::Side;

use super::GameState;
use crate::base::sides::PerSide;
use crate::model::lots::Lots;

/// For each side, the rounds in which it has had a hint. A take-back does not undo that.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Hints(PerSide<BTreeSet<u8>>);

impl Hints {
    pub(super) fn note(&mut self, side: Side, round: u8) {
        self.0.of_mut(side).insert(round);
    }
}

impl GameState {
    pub(crate) fn has_had_hint(&self, side: Side, round: u8) -> bool {
        self.hints.0.of(side).contains(&round)
    }

    /// How many turns have had a hint.
    pub(crate) fn hint_count(&self) -> usize {
        let PerSide { left, right } = &self.hints.0;
        left.len() + right.len()
    }

    /// The lots of an attempt at a challenge. A hint in the attempt marks them as helped.
    pub(crate) fn lots(&self) -> Option<Lots> {
        let mut lots = self.setup.challenge?;
        lots.helped |= self.hint_count() > 0;
        Some(lots)
    }
}
