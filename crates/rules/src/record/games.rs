//! Finds where each game of a text begins and ends.

use std::str::FromStr;

use super::error::{Place, RecordError, RecordFault};
use super::link;
use super::opening::{Opening, opening, title};
use super::prose::Stage;
use super::read::Reading;
use super::tags::{Setup, is_ending};
use super::tokens::{Token, Tokens};
use crate::Record;

/// Each game, and the place where it begins.
type Found = (Place, Result<Record, RecordError>);

struct Games<'a> {
    tokens: Tokens<'a>,
    /// The first token of the next game, if it has been read.
    next: Option<(Place, Token)>,
    /// How many bytes were left before that token.
    bytes_left: usize,
    /// The settings that prose above that token has named.
    stated: Setup,
}

impl Games<'_> {
    fn game(&mut self) -> Result<Record, RecordError> {
        let (mut reading, size_left) = (Reading::default(), self.bytes_left);
        reading.stated = std::mem::take(&mut self.stated);
        let mut token = self.next.take().map_or_else(|| self.tokens.next(reading.stage()), |token| Ok(Some(token)))?;
        let begins_at = token.as_ref().map_or(Place::START, |token| token.0);
        let (mut last_line, mut after_prose) = (0, false);
        while let Some((place, next)) = token {
            let (stage, after_gap) = (reading.stage(), place.line > last_line + 1);
            let begins_another = match &next {
                Token::Tag { name, .. } if reading.past_tags => !is_ending(name) || self.heads_a_game(after_gap),
                Token::Round(1) if reading.past_tags => stage.over || stage.round > 1 && (after_gap || after_prose),
                _ => false,
            };
            if begins_another {
                (self.next, self.stated) = (Some((place, next)), std::mem::take(&mut reading.stated));
                break;
            }
            self.bytes_left = self.tokens.bytes_left();
            if size_left - self.bytes_left > Record::MAX_BYTES {
                return Err(begins_at.error(RecordFault::TooLarge));
            }
            after_prose = matches!(next, Token::Prose(_) | Token::Result(..));
            last_line = self.tokens.lines.number;
            reading.take(place, next)?;
            token = self.tokens.next(reading.stage())?;
        }
        reading.finish()
    }

    /// Whether the tag that was just read belongs to what follows it rather than to the turns above it.
    fn heads_a_game(&self, after_gap: bool) -> bool {
        let (mut ahead, line) = (self.tokens.clone(), self.tokens.lines.number);
        loop {
            return match ahead.next(Stage::NO_GAME) {
                Ok(Some((_, Token::Prose(_) | Token::Comment(_) | Token::Result(..)))) => continue,
                Ok(Some((place, Token::Tag { .. }))) => place.line <= line + 1,
                Ok(Some((place, _))) => place.line <= line + 1 || after_gap,
                _ => false,
            };
        }
    }
}

fn in_notation(text: &str, title_lines: usize) -> impl Iterator<Item = Found> {
    let mut games = Games { tokens: Tokens::new(text), next: None, bytes_left: text.len(), stated: Setup::default() };
    let value = title(&mut games.tokens.lines, title_lines);
    games.stated.read_prose(&value);
    if !value.is_empty() {
        games.next = Some((Place::START, Token::Tag { name: "Title".to_owned(), value, value_at: Place::START }));
    }
    let mut begins_at = Some(Place::START);
    std::iter::from_fn(move || {
        let (place, game) = (begins_at?, games.game());
        begins_at = games.next.as_ref().map(|next| next.0);
        Some((place, game))
    })
}

fn found(text: &str) -> impl Iterator<Item = Found> {
    let games: Box<dyn Iterator<Item = Found>> = match opening(text) {
        Opening::Document => Box::new(std::iter::once((Place::START, Err(Place::START.error(RecordFault::NotText))))),
        Opening::Prose if link::all(text).next().is_some() => Box::new(link::all(text)),
        Opening::Title(lines) => Box::new(in_notation(text, lines)),
        Opening::Prose | Opening::Notation => Box::new(in_notation(text, 0)),
    };
    games.scan(false, |failed, game| (!std::mem::replace(failed, game.1.is_err())).then_some(game))
}

impl Record {
    /// Reads the games in `text` one by one; a tag after turns begins another, and so does a new round 1. A text with
    /// no game in notation may hold [links](Self::link_code). There is at least one item, and none after an error.
    pub fn games(text: &str) -> impl Iterator<Item = Result<Record, RecordError>> {
        found(text).map(|(_, game)| game)
    }
}

/// Reads exactly one game.
impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        if text.len() > Record::MAX_BYTES {
            return Err(Place::START.error(RecordFault::TooLarge));
        }
        let mut games = found(text);
        let record = games.next().map_or(Err(Place::START.error(RecordFault::Empty)), |(_, game)| game)?;
        games.next().map_or(Ok(record), |(place, _)| Err(place.error(RecordFault::SeveralGames)))
    }
}
