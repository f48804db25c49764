//! Feldzug's HTTP server, its storage and the page.
//!
//! This crate is internal to Feldzug: its API may change in any release.
//!
//! A request passes the guard and the limits of `hosting`, is routed in `http`, finds
//! its game in the `hub`, and changes it at that game's `table`, which writes to the `store`
//! before anyone is told.

mod backup;
mod computer;
mod error;
mod folder;
mod hosting;
mod http;
mod hub;
mod launch;
mod queue;
mod secret;
mod store;
mod table;

pub use backup::{BackupError, backup};
pub use hosting::{BadUrl, PublicUrl};
pub use launch::{Launch, LaunchError, Options, Server, launch};
pub use store::DatabaseFault;
