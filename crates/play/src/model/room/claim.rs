//! A request for a seat, until the organiser has answered it. This is a stored form.

use serde::{Deserialize, Serialize};

use super::{Device, Room};
use crate::base::catalogue::LARGEST_ROOM;
use crate::model::game::Name;

/// A device asks the organiser for a player's seat. Both see the number.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Claim {
    pub(crate) number: u32,
    pub(crate) player: usize,
    pub(crate) device: Device,
    /// The name under which a removed player asks to come back.
    #[serde(default)]
    pub(crate) name: Option<Name>,
}

impl Room {
    /// Forgets the claim of `device`, and that one was turned down.
    pub(crate) fn forget_claim(&mut self, device: Device) {
        self.claims.retain(|claim| claim.device != device);
        self.refused.retain(|&refused| refused != device);
    }

    /// Only the latest refusals are kept.
    pub(crate) fn turn_down(&mut self, device: Device) {
        self.forget_claim(device);
        if self.refused.len() >= LARGEST_ROOM {
            self.refused.remove(0);
        }
        self.refused.push(device);
    }
}
