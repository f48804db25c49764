//! The limits that docs/hosting.md states. Each is above what a class of 30 behind one address
//! needs.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::Quota;

/// Files that are not served connections: the database, the listener, and those being turned away.
const OTHER_FILES: usize = 64 + MOST_TURNED_AWAY;
const MOST_CONNECTIONS: usize = 10_000;

/// How many connections may be told at once that there is no room. Any more are just closed.
pub(super) const MOST_TURNED_AWAY: usize = 64;

/// Imports that one client may have under way, since each is kept in memory.
pub(super) const IMPORTS_EACH: usize = 4;

pub(super) const LARGEST_BODY: usize = 16 * 1024;
/// The route of all requests of `play`. Those of bulk data take a larger body.
pub(crate) const ASK: &str = "/ui/ask/{kind}";

/// The allowance of new games is counted in blocks of so many bytes, so that a small write costs a
/// small part of a game.
pub(super) const BLOCK: usize = 256;
/// A new game costs as much as 16 KiB.
pub(super) const BLOCKS_PER_GAME: NonZeroU32 = NonZeroU32::new(64).unwrap();

pub(crate) struct Limits {
    pub(super) requests: Quota,
    pub(super) games: Quota,
    pub(super) advice: Quota,
    /// Requests for advice that one client may have under way.
    pub(super) advice_each: usize,
    pub(super) connections: usize,
    pub(super) connections_each: usize,
    /// How long a request's headers may take, and then its body; and how long an answer may go
    /// unread.
    pub(super) patience: Duration,
}

impl Limits {
    /// The stated limits, with fewer connections if the system allows too few open files.
    pub(crate) fn stated() -> Self {
        let files = allow_files(MOST_CONNECTIONS + OTHER_FILES);
        let connections = files.saturating_sub(OTHER_FILES).clamp(1, MOST_CONNECTIONS);
        if connections < MOST_CONNECTIONS {
            tracing::info!(
                files,
                connections,
                "the limit on open files allows fewer connections than usual"
            );
        }
        Self {
            requests: quota(60_000, 30_000),
            games: quota(300 * BLOCKS_PER_GAME.get(), 30 * BLOCKS_PER_GAME.get()),
            advice: quota(1_500, 300),
            advice_each: 40,
            connections,
            connections_each: 1_000,
            patience: Duration::from_secs(30),
        }
    }
}

/// An allowance of `burst`, which refills by `per_minute`.
pub(super) fn quota(burst: u32, per_minute: u32) -> Quota {
    let positive = |number| NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
    Quota::per_minute(positive(per_minute)).allow_burst(positive(burst))
}

/// Raises the limit on open files towards `wanted`, and tells how many of them may be open.
#[cfg(unix)]
fn allow_files(wanted: usize) -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let within = |limit: Option<u64>| limit.unwrap_or(u64::MAX).min(wanted as u64);
    let limit = getrlimit(Resource::Nofile);
    if within(limit.current) < within(limit.maximum) {
        setrlimit(
            Resource::Nofile,
            Rlimit {
                current: Some(within(limit.maximum)),
                ..limit
            },
        )
        .ok();
    }
    within(getrlimit(Resource::Nofile).current) as usize
}

#[cfg(not(unix))]
fn allow_files(wanted: usize) -> usize {
    wanted
}
