//! Dates. The host says what time it is.

use std::fmt;

/// A day in UTC, counted from 1970-01-01, and written as `2026-12-25`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Day(pub(crate) u32);

impl Day {
    /// The day of a time in milliseconds since 1970.
    pub fn at(milliseconds: i64) -> Self {
        Self((milliseconds / 86_400_000).try_into().unwrap_or(0))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let epoch = time::UtcDateTime::UNIX_EPOCH.date();
        epoch.saturating_add(time::Duration::days(self.0.into())).fmt(out)
    }
}
