//! Positions, turns and records from the command line.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use feldzug_engine::Level;
use feldzug_engine::classic::Ratings;
use feldzug_play::base::catalogue::LARGEST_RATINGS_FILE;
use feldzug_play::base::protocol::BadRatings;
use feldzug_play::model::variant::Variant;
use feldzug_rules::{ParseError, Position, Record, RecordFault};

use crate::Result;
use crate::output::harmless;

/// Longer arguments are not quoted in a message.
const QUOTED_CHARS: usize = 120;

/// The most that a file of several games may hold.
const COLLECTION_MIB: usize = 64;

/// Text as an editor may have saved it: UTF-8, UTF-16 with its mark, or Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let unmarked = if str::from_utf8(bytes).is_ok() {
        encoding_rs::UTF_8
    } else {
        encoding_rs::WINDOWS_1252
    };
    unmarked.decode(bytes).0
}

/// Parses an argument; the message for a fault quotes it and points at the place.
pub(crate) fn parse<T: FromStr<Err = ParseError>>(what: &str, text: &OsStr) -> Result<T> {
    let text = &*decode(text.as_encoded_bytes());
    text.parse().map_err(|error: ParseError| {
        let mut message = format!("{what}, {error}");
        if text.chars().count() <= QUOTED_CHARS {
            let before = harmless(&text.chars().take(error.column() - 1).collect::<String>());
            message += &format!(
                "\n  {}\n  {}^",
                harmless(text),
                " ".repeat(before.chars().count())
            );
        }
        message.into()
    })
}

#[derive(clap::Args)]
pub(crate) struct PositionArg {
    /// A position in quotes, or startpos
    #[arg(value_name = "POS")]
    position: OsString,
}

impl PositionArg {
    pub(crate) fn read(&self) -> Result<Position> {
        parse("the position", &self.position)
    }
}

#[derive(clap::Args)]
pub(crate) struct RecordArg {
    /// A file with a game record (.fzg) or a link to a game, the link itself, or - for standard
    /// input
    file: PathBuf,

    /// Which game of several in the file, from 1
    #[arg(long, value_name = "N")]
    game: Option<usize>,
}

impl RecordArg {
    pub(crate) fn read(&self) -> Result<Record> {
        if let Some(link) = self
            .file
            .to_str()
            .filter(|name| name.contains("#/g/") && !self.file.exists())
        {
            return link
                .parse::<Record>()
                .map_err(|error| format!("the link: {}", error.fault()).into());
        }
        let record = self.game.map_or_else(
            || only_game(&self.file),
            |number| numbered_game(&self.file, number),
        );
        let source = if self.file == Path::new("-") {
            "standard input".into()
        } else {
            self.file.to_string_lossy()
        };
        record.map_err(|error| format!("{}: {error}", harmless(&source)).into())
    }
}

#[derive(clap::Args)]
pub(crate) struct RatingsArg {
    /// A TOML file with other ratings for the classic opponent; in a match, for the first player
    #[arg(long, value_name = "FILE")]
    ratings: Option<PathBuf>,
}

impl RatingsArg {
    /// The ratings for `level`, if any are given.
    pub(crate) fn read(&self, level: Level) -> Result<Option<Ratings>> {
        let Some(path) = &self.ratings else {
            return Ok(None);
        };
        if level != Level::Classic {
            return Err(format!("--ratings is for the level classic, and not for {level}").into());
        }
        let variant = || -> Result<Variant> {
            Ok(Variant::from_toml(&decode(
                &read(path, LARGEST_RATINGS_FILE)?.ok_or(BadRatings::TooLarge)?,
            ))?)
        };
        Ok(Some(
            variant()
                .map_err(|error| harmless(&format!("{}: {error}", path.display())))?
                .0,
        ))
    }
}

/// The game in a file that must hold just one.
pub(crate) fn only_game(path: &Path) -> Result<Record> {
    const SEVERAL: &str = "to read one of several games, pick it with --game N";
    let bytes =
        read(path, Record::MAX_BYTES)?.ok_or(format!("{}; {SEVERAL}", RecordFault::TooLarge))?;
    decode(&bytes)
        .parse::<Record>()
        .map_err(|error| match error.fault() {
            RecordFault::SeveralGames => format!("{error}; {SEVERAL}").into(),
            _ => error.into(),
        })
}

/// The text of a file that may hold many games.
pub(crate) fn collection(path: &Path) -> Result<String> {
    let bytes = read(path, COLLECTION_MIB << 20)?;
    Ok(decode(&bytes.ok_or(format!(
        "a file of games may take at most {COLLECTION_MIB} MiB"
    ))?)
    .into_owned())
}

fn numbered_game(path: &Path, number: usize) -> Result<Record> {
    let mut count = 0;
    for record in Record::games(&collection(path)?) {
        let record = record?;
        count += 1;
        if count == number {
            return Ok(record);
        }
    }
    Err(format!("there is no game {number}: the file holds {count}").into())
}

/// The bytes of a file, or of standard input for `-`; `None` as soon as there are more than
/// `limit`.
fn read(path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= limit).then_some(bytes))
}
