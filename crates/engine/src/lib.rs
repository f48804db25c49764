#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod armies;
mod challenge;
pub mod classic;
mod comparison;
mod eval;
pub mod hint;
mod idea;
mod level;
mod limits;
mod node;
mod novice;
mod parallel;
pub mod puzzle;
mod query;
mod ranking;
mod reason;
pub mod review;
#[cfg(test)]
mod samples;
mod search;
mod turns;

pub use challenge::Challenge;
pub use comparison::{Comparison, Cost};
pub use eval::{evaluate, tune};
pub use idea::{Idea, Theme};
pub use level::{Decision, Level, UnknownLevel, think};
pub use limits::{Limits, Stop};
pub use query::{Analysis, Error, Line, Query};
pub use reason::{Basis, Purpose, Reason};
pub use search::{Engine, Progress, Solution};

#[cfg(feature = "serde")]
feldzug_rules::serde_as_text!(feature = "ts"; Level: "Level", puzzle::Difficulty: "Difficulty");
