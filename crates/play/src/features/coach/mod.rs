//! What the engine says about a game or a position.

pub(crate) mod analysis;
pub mod hint;
pub(crate) mod review;
pub mod thoughts;
