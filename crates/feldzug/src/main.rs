//! The `feldzug` command: the game in the browser, and tools for positions and records.

mod board;
mod cli;
mod commands;
mod effort;
mod elo;
mod input;
mod log;
mod matches;
mod output;
mod serve;
mod terminal;
mod ugi;

use std::process::ExitCode;

use clap::Parser;

/// Any refusal; its message is for the person who typed the command.
type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    output::finish(cli::Cli::parse().run())
}
