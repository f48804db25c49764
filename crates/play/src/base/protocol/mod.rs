//! How a request is read, and how it is turned down.

pub(crate) mod parse;
mod problem;
mod refusal;

pub use problem::{Code, Problem};
pub use refusal::{BadBackup, BadRatings, NoPuzzle, Refusal, RoomFault};

/// What the page is sent, or sends. The tests generate its TypeScript type.
#[cfg(test)]
pub(crate) trait Described: ts_rs::TS + 'static {}
#[cfg(test)]
impl<T: ts_rs::TS + 'static> Described for T {}
#[cfg(not(test))]
pub(crate) trait Described {}
#[cfg(not(test))]
impl<T> Described for T {}

pub fn to_json(value: &impl serde::Serialize) -> Result<String, Refusal> {
    serde_json::to_string(value).map_err(|error| Refusal::Internal(error.to_string()))
}
