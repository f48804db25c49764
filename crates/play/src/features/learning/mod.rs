//! Puzzles, lessons and exercises.

pub(crate) mod marks;
pub(crate) mod puzzles;
