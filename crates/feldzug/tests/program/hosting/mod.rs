//! What the operator of a server relies on, tested through the real binary.

mod backup;
mod chance;
mod crashes;
#[cfg(unix)]
mod process;
mod proxy;
mod wire;
