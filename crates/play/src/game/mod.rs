//! A game: what is stored of it, and the state that follows from that.

mod event;
mod name;
mod setup;
mod state;

pub use event::{Action, Event, Expectation};
pub use name::Name;
pub use setup::Setup;
pub use state::{GameState, StoredGame};
