//! A game: what is stored of it, and the state that follows from that.

mod event;
mod name;
mod setup;
mod state;
mod take_back;

pub use event::{Action, Event, Expectation};
pub use name::Name;
pub use setup::{Post, Setup};
pub use state::{GameState, StoredGame};
pub(crate) use take_back::{Answer, Undone};
