//! Feldzug's HTTP server, and its storage.
//!
//! This crate is internal to Feldzug: its API may change in any release.
//!
//! A request passes the guard and the limits of `hosting`, is routed in `http`, finds
//! its game in the `hub`, and changes it as an `open_game`, which writes to the `store`
//! before anyone is told.

mod asking;
mod backup;
mod clock_ledger;
mod computer;
mod disk;
mod error;
mod folder;
mod hosting;
mod http;
mod hub;
mod launch;
mod one_at_a_time;
mod open_game;
mod queue;
mod registry;
mod rooms;
mod seat_links;
mod secret;
mod store;
mod time;
mod timekeeper;

pub use backup::{BackupError, backup};
pub use disk::sync;
pub use folder::data_folder;
pub use hosting::{BadUrl, PublicUrl};
pub use launch::{Launch, LaunchError, Options, Server, launch};
pub use store::DatabaseFault;
