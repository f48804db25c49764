//! What a request costs.

use std::time::Duration;

use serde::Serialize;

/// What a host that many people share charges for a request, before any work on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Cost {
    Plain,
    NewGame,
    /// More work than a plain request, but no job.
    Advice,
    /// Like `Advice`, with a large body. What it adds is charged too.
    Bulk,
    /// A job that waits in the queue of the computer's searches.
    Search,
    /// Like `Search`, and it may be cut short.
    TimedSearch,
    /// A job that waits in the queue of the puzzles.
    Puzzle,
}

impl Cost {
    /// Whether the host should work on such a request away from the thread that others wait for.
    pub fn is_heavy(self) -> bool {
        matches!(self, Self::Advice | Self::Bulk)
    }

    /// A host that many people share may stop a job after this time, and still use its result.
    pub fn time_cap(self) -> Option<Duration> {
        (self == Self::TimedSearch).then_some(Duration::from_millis(900))
    }
}
