//! Positions, turns and records from the command line.

use std::path::PathBuf;
use std::str::FromStr;

use feldzug_rules::{ParseError, Position, Record};

use crate::Result;
use crate::output::harmless;

/// Longer arguments are not quoted in a message.
const QUOTED_CHARS: usize = 120;

/// Parses an argument; the message for a fault quotes it and points at the place.
pub(crate) fn parse<T: FromStr<Err = ParseError>>(what: &str, text: &str) -> Result<T> {
    text.parse().map_err(|error: ParseError| {
        let mut message = format!("{what}, {error}");
        if text.chars().count() <= QUOTED_CHARS {
            let before = harmless(&text.chars().take(error.column() - 1).collect::<String>());
            message += &format!("\n  {}\n  {}^", harmless(text), " ".repeat(before.chars().count()));
        }
        message.into()
    })
}

#[derive(clap::Args)]
pub(crate) struct PositionArg {
    /// A position in quotes, or startpos
    #[arg(value_name = "POS")]
    position: String,
}

impl PositionArg {
    pub(crate) fn read(&self) -> Result<Position> {
        parse("the position", &self.position)
    }
}

#[derive(clap::Args)]
pub(crate) struct RecordArg {
    /// A game record (.fzg)
    file: PathBuf,

    /// Which game of several in the file, from 1
    #[arg(long, value_name = "N")]
    game: Option<usize>,
}

impl RecordArg {
    pub(crate) fn read(&self) -> Result<Record> {
        self.pick().map_err(|error| format!("{}: {error}", self.file.display()).into())
    }

    fn pick(&self) -> Result<Record> {
        let mut records = Record::parse_all(&std::fs::read_to_string(&self.file)?)?;
        let count = records.len();
        match self.game.or((count == 1).then_some(1)) {
            Some(number) if (1..=count).contains(&number) => Ok(records.swap_remove(number - 1)),
            Some(number) => Err(format!("there is no game {number}: the file holds {count}").into()),
            None => Err(format!("the file holds {count} games; pick one with --game N").into()),
        }
    }
}
