//! The code in a room's short address.

use serde::{Deserialize, Serialize};

use super::Room;

/// No two of these look alike, in either case.
const SIGNS: &[u8] = b"ACDEFHJKMNPRTWXY34679";
const LENGTH: usize = 8;
/// A day, in milliseconds.
const LIFETIME: i64 = 24 * 60 * 60 * 1000;

/// This is a stored form.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct ShortCode {
    /// In upper case.
    text: String,
    /// In milliseconds since 1970.
    made_at: i64,
}

impl ShortCode {
    pub(crate) fn new(mut random: u128, now: i64) -> Self {
        let mut text = String::new();
        for _ in 0..LENGTH {
            text.push(SIGNS[(random % SIGNS.len() as u128) as usize].into());
            random /= SIGNS.len() as u128;
        }
        Self { text, made_at: now }
    }
}

impl Room {
    /// What a host files the room under. The code may have expired.
    pub fn last_code(&self) -> Option<&str> {
        self.code.as_ref().map(|code| code.text.as_str())
    }

    /// None after a day, and once the room is over.
    pub(crate) fn valid_code(&self, now: i64) -> Option<&str> {
        let is_fresh = self.code.as_ref()?.made_at + LIFETIME > now;
        self.last_code().filter(|_| is_fresh && !self.is_over())
    }
}
