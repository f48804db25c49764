//! Beginning a game and playing it.

pub mod commands;
pub mod computer;
pub mod new_game;
pub(crate) mod rematch;

use crate::host::{Context, Flow, Shown, Watched};

pub(crate) fn show(Watched(loaded): Watched, _: &mut Context) -> Flow<Shown> {
    Ok(Shown(loaded.id))
}

/// The host's time, by which the page reads a game's clocks.
#[cfg(feature = "live")]
pub(crate) fn now((): (), context: &mut Context) -> Flow<i64> {
    Ok(context.given.now)
}
