//! Puzzles, lessons and exercises.

pub(crate) mod exercises;
pub(crate) mod lessons;
pub(crate) mod puzzle_progress;
pub(crate) mod puzzles;
