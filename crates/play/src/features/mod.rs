//! What each feature asks of a host, and how it answers. The door lists their requests.

pub(crate) mod backup;
pub mod challenges;
pub mod coach;
pub mod designer;
pub mod games;
pub(crate) mod learning;
pub(crate) mod library;
pub mod post;
pub(crate) mod progress;
#[cfg(feature = "live")]
pub(crate) mod rooms;
pub mod sharing;
