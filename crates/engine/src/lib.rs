//! Computer opponents for Feldzug.
#![deny(missing_docs)]

pub mod classic;
mod level;

pub use level::{Level, UnknownLevel, think};
