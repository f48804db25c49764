//! Who plays whom in one round.

use serde::{Deserialize, Serialize};

/// One round. Players are known by their numbers. This is a stored form.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// Left, and right.
    pub pairs: Vec<[usize; 2]>,
    pub bye: Option<usize>,
    /// Whether it is part of the schedule of all against all.
    pub is_scheduled: bool,
}

impl Pairing {
    pub(super) fn players(&self) -> Vec<usize> {
        let mut players = Vec::from_iter(self.pairs.iter().flatten().copied().chain(self.bye));
        players.sort_unstable();
        players
    }

    /// Whether one of its pairs has met before.
    pub fn repeats(&self, past: &[Pairing]) -> bool {
        let mut earlier = past.iter().flat_map(|pairing| &pairing.pairs);
        earlier.any(|&[left, right]| {
            self.pairs.contains(&[left, right]) || self.pairs.contains(&[right, left])
        })
    }
}
