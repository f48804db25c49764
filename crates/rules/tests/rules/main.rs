//! The rules, through their public API.

mod as_typed;
mod decisions;
mod house;
mod links;
mod pasted;
mod properties;
mod refusals;
mod worded;
