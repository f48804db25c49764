//! The engine, through its public API.

mod classic;
mod coach;
mod guide;
mod primer;
mod search;
mod solve;
mod teaching;
