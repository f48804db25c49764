//! How a request is read, and how it is turned down.

pub(crate) mod parse;
mod problem;
mod refusal;

pub use problem::{Code, Problem};
pub use refusal::{NoPuzzle, Refusal};
