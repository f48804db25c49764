//! The whole of Feldzug but transport and storage. The server, the browser and the terminal are
//! hosts of this crate.
//!
//! It is internal to Feldzug: its API may change in any release. It touches no file, socket or
//! clock.
//!
//! A game is a [`StoredGame`](game::StoredGame): a setup and its events. Replaying them gives a
//! [`GameState`](game::GameState). Whatever a player asks is a [`Request`](door::Request), and
//! [`door::answer`] answers it: with a view and with changes that the host stores before anyone
//! learns of them, or with a [`Job`](door::Job), which the host runs where it likes.

mod advice;
mod attempts;
mod backup;
pub mod catalogue;
pub mod challenge;
pub mod commands;
pub mod day;
pub mod door;
pub mod fairness;
mod figure;
pub mod game;
pub mod head_start;
pub mod host;
mod import;
pub mod jobs;
mod library;
pub mod link;
pub mod local;
mod lots;
mod meter;
pub mod new_game;
#[cfg(all(test, feature = "live"))]
mod page_files;
mod paste;
pub mod post;
mod postmark;
mod progress;
pub mod protocol;
pub mod records;
pub mod results;
#[cfg(feature = "live")]
pub mod room;
#[cfg(feature = "live")]
mod room_requests;
pub mod score;
pub mod share;
pub mod sides;
pub mod table;
pub mod twin;
pub mod variant;
pub mod views;
