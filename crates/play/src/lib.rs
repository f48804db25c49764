//! The whole of Feldzug but transport and storage. The server and the terminal are hosts of this crate.
//!
//! It is internal to Feldzug: its API may change in any release. It touches no file, socket or clock.
//!
//! A game is a [`StoredGame`](game::StoredGame): a setup and its events. Replaying them gives a
//! [`GameState`](game::GameState). A [`Command`](commands::Command) changes nothing: it yields an event, which the
//! host stores before anyone learns of it. Thinking is a [`Job`](jobs::Job), which the host runs where it likes.

pub mod catalogue;
pub mod commands;
pub mod day;
pub mod game;
pub mod head_start;
pub mod jobs;
pub mod library;
pub mod link;
pub mod new_game;
#[cfg(test)]
mod page_files;
pub mod paste;
pub mod post;
mod postmark;
pub mod protocol;
pub mod results;
pub mod score;
pub mod sides;
pub mod text;
pub mod variant;
pub mod views;
