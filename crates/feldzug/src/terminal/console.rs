//! Lines in and lines out.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use feldzug_rules::{Formation, Position};

use super::language::{Language, tr};
use super::words::Words;
use crate::board;
use crate::input::decode;

const LONGEST_LINE: u64 = 4096;

pub(super) struct Console {
    pub(super) words: Words,
    screen_reader: bool,
}

impl Console {
    pub(super) fn new(language: Language, screen_reader: bool) -> Console {
        Console {
            words: Words(language),
            screen_reader,
        }
    }

    /// The stream drops colours in a pipe and under NO_COLOR.
    pub(super) fn say(&self, text: &str) -> io::Result<()> {
        writeln!(anstream::stdout(), "{text}")
    }

    pub(super) fn show_board(
        &self,
        position: &Position,
        formations: [Formation; 2],
    ) -> io::Result<()> {
        let board = if self.screen_reader {
            self.words.units(position, formations)
        } else {
            board::grid(position, formations)
        };
        self.say(&format!("\n{board}\n"))
    }

    /// Moves what was typed out of sight.
    pub(super) fn clear(&self) -> io::Result<()> {
        if io::stdout().is_terminal() {
            self.say(&"\n".repeat(200))
        } else {
            Ok(())
        }
    }

    /// The next line; `None` at the end of the input.
    pub(super) fn ask(&self) -> io::Result<Option<String>> {
        loop {
            write!(io::stdout(), "> ")?;
            io::stdout().flush()?;
            let (mut input, mut line) = (io::stdin().lock(), Vec::new());
            let length = input
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)?;
            if length == 0 || !input.is_terminal() {
                self.say("")?;
            }
            if (length as u64) < LONGEST_LINE || line.ends_with(b"\n") {
                return Ok((length > 0).then(|| decode(&line).trim().to_owned()));
            }
            input.skip_until(b'\n')?;
            self.say(&tr!(
                self.words.0,
                "That line is too long.",
                "Diese Zeile ist zu lang."
            ))?;
        }
    }
}
