//! The server, tested through the real binary.

mod crashes;
mod games;
mod guards;
mod hidden;
mod hints;
mod launch;
mod levels;
mod positions;
mod puzzles;
mod repeats;
mod reviews;
#[path = "../support/mod.rs"]
mod support;
