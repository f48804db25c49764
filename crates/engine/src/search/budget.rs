//! Counting work against the [`Limits`]. A node is about the work of finding one best reply.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use crate::{Limits, Stop};

/// A limit was reached; the value that was being worked out is unknown.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Halted;

/// What all threads of a search may spend together.
pub(crate) struct Budget {
    spent: AtomicU64,
    nodes: u64,
    deadline: Option<Instant>,
    stop: Option<Stop>,
}

impl Budget {
    pub(crate) const fn unlimited() -> Budget {
        Budget {
            spent: AtomicU64::new(0),
            nodes: u64::MAX,
            deadline: None,
            stop: None,
        }
    }

    /// Starts the clock.
    pub(crate) fn new(limits: &Limits) -> Budget {
        // A little time is kept for writing the answer out.
        let deadline = limits
            .movetime
            .and_then(|time| Instant::now().checked_add(time - time / 100));
        Budget {
            nodes: limits.nodes.unwrap_or(u64::MAX),
            deadline,
            stop: limits.stop.clone(),
            ..Budget::unlimited()
        }
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent.load(Ordering::Relaxed)
    }

    pub(crate) fn time_left(&self) -> Option<Duration> {
        self.deadline
            .map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub(crate) fn charge(&self, nodes: u64) -> Result<(), Halted> {
        let spent = self.spent.fetch_add(nodes, Ordering::Relaxed) + nodes;
        let over = spent >= self.nodes
            || self.stop.as_ref().is_some_and(Stop::is_stopped)
            || self.time_left().is_some_and(|time| time.is_zero());
        if over { Err(Halted) } else { Ok(()) }
    }
}

/// One thread's count, which it hands to the budget in small batches.
pub(crate) struct Meter<'a> {
    budget: &'a Budget,
    unreported: u64,
    halted: bool,
}

impl<'a> Meter<'a> {
    const BATCH: u64 = 32;

    pub(crate) fn new(budget: &'a Budget) -> Meter<'a> {
        Meter {
            budget,
            unreported: 0,
            halted: false,
        }
    }

    #[inline]
    pub(crate) fn count(&mut self, nodes: u64) -> Result<(), Halted> {
        self.unreported += nodes;
        if self.unreported >= Meter::BATCH.min(self.budget.nodes) {
            self.report();
        }
        if self.halted { Err(Halted) } else { Ok(()) }
    }

    /// Whether more than so many hundredths of the nodes are spent.
    pub(crate) fn has_spent(&self, percent: u64) -> bool {
        self.budget.spent() > self.budget.nodes / 100 * percent
    }

    pub(crate) fn report(&mut self) {
        self.halted |= self
            .budget
            .charge(std::mem::take(&mut self.unreported))
            .is_err();
    }
}
