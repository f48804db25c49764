//! A game: what is stored of it, and the state that follows from that.
//!
//! A game is stored as a [`Setup`] and a list of [`Event`]s. [`GameState`] replays them. Each of
//! its parts has a file here, together with the questions that the part answers.

#[cfg(feature = "live")]
mod clocks;
mod ending;
mod event;
mod hints;
mod name;
mod number_as_text;
mod players;
mod post_history;
mod setup;
mod state;
mod take_back;
mod timeline;
mod turns;
mod watching;
mod winner;

#[cfg(feature = "live")]
pub(crate) use clocks::ClockView;
pub use event::{Action, Event, Expectation};
pub use name::Name;
pub use setup::{Category, Post, RoomId, Seed, Setup, Times};
pub use state::{GameState, StoredGame};
pub(crate) use take_back::{Settled, Undone};

pub use winner::Winner;
