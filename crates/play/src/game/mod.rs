//! A game: what is stored of it, and the state that follows from that.

mod event;
mod name;
mod number_as_text;
mod setup;
mod state;
mod take_back;

pub use event::{Action, Event, Expectation};
pub use name::Name;
pub use setup::{Post, Seed, Setup, Shelf};
pub use state::{GameState, StoredGame};
pub(crate) use take_back::{Settled, Undone};
