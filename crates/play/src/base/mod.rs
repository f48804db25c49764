//! Small things that every other layer uses.

pub mod catalogue;
pub mod day;
pub(crate) mod figure;
pub mod protocol;
pub mod sides;
