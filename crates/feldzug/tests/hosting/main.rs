//! What a host relies on, tested through the real binary.

mod backup;
mod chance;
mod crashes;
#[cfg(unix)]
mod process;
mod proxy;
#[allow(dead_code, reason = "the other tests of the server use the rest")]
#[path = "../support/mod.rs"]
mod support;
mod wire;
