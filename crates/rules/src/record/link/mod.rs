//! A whole game in the letters and digits of a link, `#/g/CODE`.

mod body;
mod digits;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::error::{Place, RecordError, RecordFault};
use super::lines::Lines;
use crate::notation::Cursor;
use crate::{House, Record};
use digits::{Reader, Writer, join, split};

/// The tags that a link can carry. Each version has added some at the end.
const TAGS: [&str; 8] = [
    "Left",
    "Right",
    "Post",
    "Puzzle",
    "Ratings",
    "Challenge",
    "Help",
    "Result",
];
const TAGS_OF_VERSION_1: &[&str] = TAGS.split_at(5).0;
const TAGS_OF_VERSION_2: &[&str] = TAGS.split_at(7).0;
/// The code of a variant has so many values, unless it has `enemy_through`.
const SHORT_VARIANT: usize = 16;
/// Versions 2 and 3 begin with the house rules, and whether the game was lost on time.
const EXTRAS: [u64; 2] = [27, 2];
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
const CHECKSUM_DIGITS: u32 = 6;

impl Record {
    /// The CODE of a link `#/g/CODE`, in letters and digits. It holds the start, the turns, any
    /// resignation or decision and the players' names, but no comments. A text with such a link is read like
    /// any record.
    ///
    /// ```
    /// use feldzug_rules::Record;
    /// let record: Record = "[Left \"Ada\"]\n1. W@e1 F@f1".parse()?;
    /// let post = format!("Have a look (https://example.org/#/g/{}).", record.link_code());
    /// assert_eq!(post.parse::<Record>()?.game(), record.game());
    /// # Ok::<(), feldzug_rules::RecordError>(())
    /// ```
    pub fn link_code(&self) -> String {
        let mut code = Writer::default();
        let house = self.game.start().settings().house();
        let version = self.link_version();
        code.number(version, 1);
        if version > 1 {
            code.number(
                join(
                    [house.index().into(), self.is_lost_on_time().into()],
                    EXTRAS,
                ),
                1,
            );
        }
        // A link has `Result` only where that is a decision.
        let tags = match version {
            1 => TAGS_OF_VERSION_1,
            _ if self.decision().is_none() => TAGS_OF_VERSION_2,
            _ => &TAGS,
        };
        body::write(self, tags, &mut code);
        code.number(CHECKSUM.checksum(code.0.as_bytes()).into(), CHECKSUM_DIGITS);
        code.0
    }

    /// The first version that every Feldzug which knows it reads rightly.
    fn link_version(&self) -> u64 {
        let values = self
            .tag("Ratings")
            .map_or(0, |code| code.split('_').count());
        let house = self.game.start().settings().house();
        if values > SHORT_VARIANT || self.decision().is_some() {
            3
        } else if self.challenge().is_some() || house != House::USUAL || self.is_lost_on_time() {
            2
        } else {
            1
        }
    }

    /// The game of each link in `text`, whatever else that holds.
    pub fn links(text: &str) -> impl Iterator<Item = Result<Record, RecordError>> {
        all(text).map(|(_, record)| record)
    }
}

fn read(code: &str) -> Result<Record, RecordFault> {
    let (content, checksum) = code
        .as_bytes()
        .split_at(code.len().saturating_sub(CHECKSUM_DIGITS as usize));
    if Reader(checksum).number(CHECKSUM_DIGITS) != Some(CHECKSUM.checksum(content).into()) {
        return Err(RecordFault::BrokenLink);
    }
    let mut content = Reader(content);
    match content.number(1) {
        Some(1) => {
            body::read(content, TAGS_OF_VERSION_1, House::USUAL).ok_or(RecordFault::BrokenLink)
        }
        Some(2) => read_later(content, TAGS_OF_VERSION_2).ok_or(RecordFault::BrokenLink),
        Some(3) => read_later(content, &TAGS).ok_or(RecordFault::BrokenLink),
        Some(4..) => Err(RecordFault::NewerLink),
        _ => Err(RecordFault::BrokenLink),
    }
}

/// Reads version 2 or 3.
fn read_later(mut content: Reader<'_>, tags: &[&str]) -> Option<Record> {
    let [house, on_time] = split(content.number(1)?, EXTRAS)?;
    let mut record = body::read(content, tags, House::all().nth(house as usize)?)?;
    if on_time == 1 {
        record.lose_on_time(record.resigned?);
    }
    if record.tag("Result").is_some() {
        record.decide(record.stated_result()?);
    }
    Some(record)
}

/// Goes past the next link in a line, and gives its code with the column where that begins.
fn next_code(line: &mut Cursor<'_>) -> Option<(usize, String)> {
    let sign = |ahead: &mut Cursor, plain, escaped| ahead.eat(plain) || ahead.eat_word(escaped);
    let begins = |ahead: &mut Cursor| {
        sign(ahead, '#', "%23")
            && sign(ahead, '/', "%2f")
            && ahead.eat('g')
            && sign(ahead, '/', "%2f")
    };
    while !(matches!(line.peek()?, '#' | '%') && line.attempt(begins)) {
        line.advance();
    }
    let column = line.column();
    let digit = || {
        line.take(crate::Fault::End, |next| {
            next.is_ascii_alphanumeric().then_some(next)
        })
        .ok()
    };
    Some((column, std::iter::from_fn(digit).collect()))
}

/// The game of each link in `text`. A forum writes a link twice, and may shorten it the second
/// time. Any words around the links are kept as a comment on the first game.
pub(super) fn all(text: &str) -> impl Iterator<Item = (Place, Result<Record, RecordError>)> {
    let (mut lines, mut line, mut last) = (Lines::new(text), Cursor::new(""), None::<String>);
    let mut prose = Some(text.trim()).filter(|text| text.contains(char::is_whitespace));
    std::iter::from_fn(move || {
        loop {
            let Some((column, code)) = next_code(&mut line) else {
                line = lines.next()?;
                continue;
            };
            let (place, game) = (
                Place {
                    line: lines.number,
                    column,
                },
                read(&code),
            );
            // In Markdown the shortened one comes first.
            let is_label =
                game.is_err() && line.rest().trim_start_matches(['.', '…']).starts_with("](");
            if !is_label && last.as_ref().is_none_or(|last| !last.starts_with(&code)) {
                last = Some(code);
                let game = game.map(|record| Record {
                    comments: Vec::from_iter(prose.take().map(|text| (0, text.to_owned()))),
                    ..record
                });
                return Some((place, game.map_err(|fault| place.error(fault))));
            }
        }
    })
}
