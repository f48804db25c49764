//! Finding good turns without listing them all.
//!
//! Rows fight by themselves, so the worth of a formation is a sum over its lanes. A turn is
//! therefore split into a [`Plan`](plans::Plan), which only says in which rows it acts and which
//! elements cross between them, and one [edit](edits) of each lane that it touches. Within a plan
//! each row's best edit can be chosen alone: a few hundred plans stand for some 30,000 turns.

mod beam;
mod edits;
mod menu;
mod plans;
mod profile;
mod steps;

pub(crate) use beam::{Beam, Candidate, Likeness};
pub(crate) use edits::{PLACES, one_action, one_placement};
pub(crate) use menu::{GROUPS, Judge, Menu, SLOTS, Slots};
pub(crate) use profile::Profile;
pub(crate) use steps::{placing, turn_to, turn_within};

/// The worth of each lane that a side might have in one row.
pub(crate) type Values = [i16; 256];

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::node::{Node, lanes_of, mix};

    #[test]
    fn the_menu_has_the_turns_of_the_rules_and_finds_the_best() {
        for position in crate::samples::positions(20).into_iter().step_by(3) {
            let (draft, node) = (
                position.draft().unwrap(),
                Node::new(&position, position.to_play().unwrap()),
            );
            let menu = Menu::new(&node, node.side);
            let values = |row: usize| {
                std::array::from_fn(|lane| {
                    (mix(node.key() ^ (row * 256 + lane) as u64) % 999) as i16
                })
            };
            let all = menu.top(None, Likeness::none(), Beam::unbounded(), values);

            let legal: HashSet<_> = draft
                .completions()
                .into_iter()
                .map(|done| lanes_of(done.formation()))
                .collect();
            assert!(
                all.iter().map(|turn| turn.lanes).collect::<HashSet<_>>() == legal,
                "{position}"
            );
            let best = menu.best(values);
            assert!(
                best.value == all[0].value && all.contains(&best),
                "{position}"
            );
            let few = menu.top(None, Likeness::none(), Beam::new(20), values);
            assert!(
                few.iter()
                    .map(|turn| turn.value)
                    .eq(all.iter().take(20).map(|turn| turn.value)),
                "{position}"
            );
            for candidate in all.iter().step_by(all.len() / 100 + 1) {
                let turn = turn_to(draft, candidate.lanes).unwrap();
                assert_eq!(lanes_of(position.check(turn).unwrap()), candidate.lanes);
            }
        }
    }
}
