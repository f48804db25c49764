//! A player's games: listing them, their results, and taking them in and out as text.

pub(crate) mod files;
pub(crate) mod import;
pub(crate) mod list;
pub(crate) mod paste;
pub(crate) mod results;
