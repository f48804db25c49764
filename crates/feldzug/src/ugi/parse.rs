//! One line of input as a command. This file is pure, and uses only the standard library.

use std::str::FromStr;

/// A longer line is refused.
pub(crate) const MAX_LINE_BYTES: usize = 8192;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Command {
    Ugi,
    IsReady,
    NewGame,
    SetOption { name: String, value: String },
    Position { start: String, turns: Vec<String> },
    Go(Go),
    Query(Question),
    Stop,
    Quit,
}

/// The limits of a search. Times are in milliseconds, and pairs hold player 1's and then player
/// 2's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Go {
    pub(crate) times: [Option<u64>; 2],
    pub(crate) increments: [u64; 2],
    pub(crate) movetime: Option<u64>,
    pub(crate) depth: Option<u8>,
    pub(crate) nodes: Option<u64>,
    pub(crate) infinite: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Question {
    P1Turn,
    GameOver,
    Result,
}

/// The command on a line without its line feed; none if it is blank. An error is a message for the
/// sender.
pub(crate) fn parse(line: &[u8]) -> Result<Option<Command>, String> {
    if line.len() > MAX_LINE_BYTES {
        return Err(format!("a line has at most {MAX_LINE_BYTES} bytes"));
    }
    let text = str::from_utf8(line)
        .map_err(|error| format!("byte {} is not UTF-8", error.valid_up_to() + 1))?;
    let words: Vec<&str> = text.split_whitespace().collect();
    Ok(Some(match words[..] {
        [] => return Ok(None),
        ["ugi"] => Command::Ugi,
        ["isready"] => Command::IsReady,
        ["uginewgame"] => Command::NewGame,
        ["stop"] => Command::Stop,
        ["quit"] => Command::Quit,
        ["setoption", "name", name, "value", value] => Command::SetOption {
            name: name.into(),
            value: value.into(),
        },
        ["setoption", ..] => return Err("expected: setoption name NAME value VALUE".into()),
        ["position", ref rest @ ..] => position(rest)?,
        ["go", ref rest @ ..] => Command::Go(go(rest)?),
        ["query", "p1turn"] => Command::Query(Question::P1Turn),
        ["query", "gameover"] => Command::Query(Question::GameOver),
        ["query", "result"] => Command::Query(Question::Result),
        ["query", ..] => {
            return Err("expected: query p1turn, query gameover or query result".into());
        }
        _ => return Err(format!("there is no command {}", quoted(text.trim()))),
    }))
}

/// The beginning of someone's text, in quotes and with its control characters spelt out.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}

fn position(words: &[&str]) -> Result<Command, String> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start =
        match parts.next() {
            Some(["startpos"]) => "startpos".to_owned(),
            Some(["fen", fields @ ..]) => fields.join(" "),
            _ => return Err(
                "expected: position startpos or position fen POSITION, then moves and the turns"
                    .into(),
            ),
        };
    Ok(Command::Position {
        start,
        turns: parts.flatten().map(|&turn| turn.to_owned()).collect(),
    })
}

fn go(words: &[&str]) -> Result<Go, String> {
    let (mut go, mut words) = (Go::default(), words.iter().copied());
    while let Some(name) = words.next() {
        match name {
            "infinite" => go.infinite = true,
            "p1time" => go.times[0] = Some(clock(name, words.next())?),
            "p2time" => go.times[1] = Some(clock(name, words.next())?),
            "p1inc" => go.increments[0] = number(name, words.next())?,
            "p2inc" => go.increments[1] = number(name, words.next())?,
            "movetime" => go.movetime = Some(number(name, words.next())?),
            "nodes" => go.nodes = Some(number(name, words.next())?),
            "depth" => {
                go.depth = Some(
                    number::<u64>(name, words.next())?
                        .try_into()
                        .unwrap_or(u8::MAX),
                )
            }
            // A runner that sends a limit of its own, such as `movestogo 3`, still waits for a
            // turn.
            _ => (),
        }
    }
    Ok(go)
}

/// A clock that has run out may be sent as less than nothing.
fn clock(name: &str, word: Option<&str>) -> Result<u64, String> {
    Ok(number::<i64>(name, word)?.try_into().unwrap_or(0))
}

fn number<T: FromStr>(name: &str, word: Option<&str>) -> Result<T, String> {
    let word = word.unwrap_or_default();
    word.parse().map_err(|_| {
        format!(
            "go {name} needs a whole number from 0, not {}",
            quoted(word)
        )
    })
}
