//! The whole of Feldzug except transport and storage. The server, the browser and the terminal are
//! hosts of this crate.
//!
//! It is internal to Feldzug: its API may change in any release. It touches no file, socket or
//! clock.
//!
//! The modules are layers, and each uses only those below it in this list:
//!
//! | Module | What it holds |
//! |---|---|
//! | [`browser`] | the Rust half of the host that runs in a browser |
//! | [`door`] | the list of all requests, and the one function that answers them |
//! | [`features`] | what each feature asks: its requests, its jobs and its own views |
//! | [`host`] | what a host supplies for a request, and what it is given to store |
//! | [`views`] | what several features show, such as a board or a campaign |
//! | [`model`] | what is stored, and what follows from it |
//! | [`base`] | limits, dates, sides and refusals |

pub mod base;
pub mod browser;
pub mod door;
pub mod features;
pub mod host;
pub mod model;
#[cfg(all(test, feature = "live"))]
mod page_files;
pub mod views;
