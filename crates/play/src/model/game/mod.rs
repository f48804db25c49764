//! A game: what is stored of it, and the state that follows from that.

#[cfg(feature = "live")]
mod clocks;
mod event;
mod name;
mod number_as_text;
mod setup;
mod state;
mod take_back;

#[cfg(feature = "live")]
pub(crate) use clocks::ClockView;
pub use event::{Action, Event, Expectation};
pub use name::Name;
pub use setup::{Category, Post, RoomId, Seed, Setup, Times};
pub use state::{GameState, StoredGame};
pub(crate) use take_back::{Settled, Undone};
