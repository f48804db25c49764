//! A game of Feldzug in progress: its seats, its events, and what each seat may see of it.
//!
//! This crate is internal to Feldzug: its API may change in any release. It touches no file,
//! socket or clock.
//!
//! A [`Match`] is a [`Setup`] and the [`Event`]s applied to it. A request, such as
//! [`Match::submit`], changes nothing: it yields an event, which the caller can store before
//! anyone learns of it.

mod company;
mod computer;
mod event;
mod exchange;
mod hint;
mod name;
pub mod parse;
mod record;
mod refusal;
mod request;
mod review;
mod seats;
mod setup;
mod state;
mod take_back;
pub mod view;

pub use computer::{Answer, Task};
pub use event::{Action, Event, Expectation};
pub use exchange::Import;
pub use hint::{HintTask, HintWish};
pub use name::Name;
pub use record::{Finish, PlayerRecord};
pub use refusal::{Refusal, TurnError};
pub use request::Offer;
pub use review::{Review, ReviewView, Verdict, VerdictView};
pub use seats::{PerSide, Seats};
pub use setup::{Player, Setup, Wishes};
pub use state::Match;
