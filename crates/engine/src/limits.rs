use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Ends a search from another thread. Clones share the signal.
#[derive(Debug, Clone, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Ends the searches that have this signal. They still return the best that they have found.
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`stop`](Self::stop) has been called.
    pub fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// When a search ends: at the first limit that it reaches, or when there is nothing more to learn.
/// By default there is no limit, and one thread.
///
/// ```
/// use std::time::Duration;
/// let limits = feldzug_engine::Limits::default().nodes(50_000).movetime(Duration::from_secs(1));
/// ```
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Limits {
    pub(crate) nodes: Option<u64>,
    pub(crate) movetime: Option<Duration>,
    pub(crate) depth: Option<u8>,
    pub(crate) threads: usize,
    pub(crate) stop: Option<Stop>,
}

impl Limits {
    /// More threads than this are not started.
    pub const MAX_THREADS: usize = 64;

    /// A limit on work. A search that has one uses a single thread, so that from an empty cache
    /// the same seed gives the same result on every machine.
    pub fn nodes(self, nodes: impl Into<Option<u64>>) -> Limits {
        Limits {
            nodes: nodes.into(),
            ..self
        }
    }

    /// A limit on time. Without one, the search never reads a clock.
    pub fn movetime(self, movetime: impl Into<Option<Duration>>) -> Limits {
        Limits {
            movetime: movetime.into(),
            ..self
        }
    }

    /// The last iteration. Depth 0 judges the present round; each further one weighs twice as many
    /// turns, and follows the best of them further.
    pub fn depth(self, depth: impl Into<Option<u8>>) -> Limits {
        Limits {
            depth: depth.into(),
            ..self
        }
    }

    /// How many threads may search. Without the `threads` feature it is always one.
    pub fn threads(self, threads: usize) -> Limits {
        Limits { threads, ..self }
    }

    /// A signal that ends the search.
    pub fn stop(self, stop: Stop) -> Limits {
        Limits {
            stop: Some(stop),
            ..self
        }
    }

    pub(crate) fn thread_count(&self) -> usize {
        if self.nodes.is_some() {
            1
        } else {
            self.threads.clamp(1, Limits::MAX_THREADS)
        }
    }
}
