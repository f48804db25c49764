//! A room's players, and the devices by which they are known. These are stored forms.

use serde::{Deserialize, Serialize};

use super::Room;
use crate::model::game::Name;

/// What a host knows a browser or a token by. It is never shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Device(pub [u8; 32]);

impl Device {
    /// For a seat that was given up. No secret has this hash.
    pub(crate) const NONE: Self = Self([0; 32]);
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(crate) name: Name,
    pub(crate) device: Device,
    pub(crate) status: Status,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Status {
    Playing,
    Paused,
    Left,
    Removed,
}

impl Room {
    /// The players who are to be paired.
    pub(crate) fn active(&self) -> Vec<usize> {
        (0..self.players.len())
            .filter(|&player| self.players[player].status == Status::Playing)
            .collect()
    }

    /// The players who are playing or pausing.
    pub(crate) fn attending(&self) -> Vec<usize> {
        let attends = |status| matches!(status, Status::Playing | Status::Paused);
        (0..self.players.len())
            .filter(|&player| attends(self.players[player].status))
            .collect()
    }

    /// Whether a player uses `device`.
    pub fn has_seat_for(&self, device: Device) -> bool {
        self.player_at(Some(device)).is_some()
    }

    /// The player who uses `device`, unless they were removed.
    pub(crate) fn player_at(&self, device: Option<Device>) -> Option<usize> {
        self.players
            .iter()
            .position(|player| Some(player.device) == device && player.status != Status::Removed)
    }

    /// The removed player who used `device`, unless that has another seat.
    pub(crate) fn removed_at(&self, device: Option<Device>) -> Option<usize> {
        let known = self
            .players
            .iter()
            .rposition(|player| Some(player.device) == device);
        known.filter(|_| self.player_at(device).is_none())
    }

    /// The name of a removed player is not shown, as it may be why they were removed.
    pub(crate) fn shown_name(&self, player: usize) -> String {
        let player = &self.players[player];
        match player.status {
            Status::Removed => "–".to_owned(),
            _ => player.name.to_string(),
        }
    }
}
