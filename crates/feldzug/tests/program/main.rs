//! The real binary: its commands, its terminal game and its server.

mod commands;
mod common;
mod engine;
mod hosting;
mod ratings;
mod serve;
mod support;
mod teaching;
mod terminal;
mod ugi;
