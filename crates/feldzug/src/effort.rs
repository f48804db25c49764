//! The limits that a person sets on a level's search.

use std::time::{Duration, Instant};

use clap::builder::RangedU64ValueParser;
use feldzug_engine::classic::Ratings;
use feldzug_engine::{Level, Limits};

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::Args)]
pub(crate) struct Effort {
    /// Milliseconds for a turn. The master uses them all; the other levels keep to their budget
    #[arg(long, value_name = "MS")]
    pub(crate) movetime: Option<u64>,

    /// Nodes for a turn, in place of the level's budget
    #[arg(long, value_name = "N")]
    pub(crate) nodes: Option<u64>,

    /// The last iteration of the search, from 0
    #[arg(long, value_name = "N")]
    pub(crate) depth: Option<u8>,
}

impl Effort {
    /// The limits for `level`. They read no clock unless a time is given.
    pub(crate) fn repeatable(self, level: Level) -> Limits {
        let limits = match self.movetime {
            Some(movetime) => level.limits_within(Duration::from_millis(movetime)),
            None if self.depth.is_some() && level == Level::Master => Limits::default(),
            None => Limits::default().nodes(level.nodes()),
        };
        if self.nodes.is_some() {
            limits.nodes(self.nodes)
        } else {
            limits
        }
        .depth(self.depth)
    }

    /// The same, but with nothing set the level plays as it does on the page, with its cap on time.
    pub(crate) fn limits(self, level: Level) -> Limits {
        if self == Effort::default() {
            level.limits()
        } else {
            self.repeatable(level)
        }
    }
}

/// An opponent whose replies the search can foresee.
#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Against {
    Classic,
}

impl Against {
    pub(crate) fn ratings(self) -> Ratings {
        Ratings::DESIGNER
    }
}

/// Reads a number from 1 to `most`.
pub(crate) fn up_to(most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=most as u64)
}

pub(crate) fn cores() -> usize {
    std::thread::available_parallelism()
        .map_or(1, usize::from)
        .min(Limits::MAX_THREADS)
}

/// The work that a search has done, and the time that it took.
#[derive(Clone, Copy, Default)]
pub(crate) struct Work {
    pub(crate) nodes: u64,
    pub(crate) time: Duration,
}

impl Work {
    pub(crate) fn since(start: Instant, nodes: u64) -> Work {
        Work {
            nodes,
            time: start.elapsed(),
        }
    }

    pub(crate) fn milliseconds(self) -> u64 {
        self.time.as_millis() as u64
    }

    pub(crate) fn nodes_a_second(self) -> u64 {
        (self.nodes as f64 / self.time.as_secs_f64().max(1e-6)) as u64
    }
}
