//! Computer opponents for Feldzug.
#![deny(missing_docs)]

pub mod classic;
mod eval;
mod level;
mod limits;
mod node;
mod novice;
mod parallel;
mod query;
#[cfg(test)]
mod samples;
mod search;
mod turns;

pub use eval::{evaluate, tune};
pub use level::{Decision, Level, UnknownLevel, think};
pub use limits::{Limits, Stop};
pub use query::{Analysis, Error, Line, Query};
pub use search::{Engine, Solution};
