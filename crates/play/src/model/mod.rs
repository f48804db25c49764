//! What is stored, and what follows from it. A host stores games with their reviews, the results of
//! deleted games, a player's facts, and rooms.

pub mod challenge;
pub mod entry;
pub mod facts;
pub mod finish;
pub mod game;
pub mod head_start;
pub mod ladder;
pub mod link;
pub(crate) mod lots;
pub(crate) mod postmark;
pub(crate) mod puzzle;
pub mod records;
pub mod results;
pub mod review;
#[cfg(feature = "live")]
pub mod room;
pub(crate) mod same_game;
pub mod twin;
pub mod variant;
