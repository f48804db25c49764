//! The server, tested through the real binary.

mod crashes;
mod games;
mod guards;
mod hidden;
mod launch;
mod levels;
mod repeats;
#[path = "../support/mod.rs"]
mod support;
