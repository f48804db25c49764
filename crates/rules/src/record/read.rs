//! Builds games from a record's tokens.

use std::str::FromStr;

use super::error::{Place, RecordError, RecordFault};
use super::tags::Setup;
use super::tokens::{Token, Tokens};
use crate::{Game, Illegal, Record, Turn};

/// One game while it is read.
#[derive(Default)]
struct Reading {
    setup: Setup,
    record: Record,
}

impl Reading {
    fn take(&mut self, place: Place, token: Token) -> Result<(), RecordError> {
        let record = &mut self.record;
        match token {
            Token::Tag { name, value, value_at } if Setup::holds(&name) => {
                self.setup.read(&name, &value, value_at)?;
                record.game = Game::new(self.setup.start());
                record.resigned = self.setup.resigned;
            }
            Token::Tag { name, value, .. } => record.tags.push((name, value)),
            Token::Comment(text) => record.comments.push((record.game.turns().len(), text)),
            Token::Round(number) => {
                let round = record.game.position().round();
                if number != round {
                    return Err(place.error(RecordFault::RoundNumber(round)));
                }
            }
            Token::Turn(turn, places) => {
                record.game.play(turn).map_err(|why| illegal(&record.game, turn, why, &places))?
            }
        }
        Ok(())
    }
}

/// The error at the first step that cannot be made, or else at the turn's beginning.
fn illegal(game: &Game, turn: Turn, why: Illegal, places: &[Place]) -> RecordError {
    let fails = |step: &usize| game.view().draft().and_then(|draft| draft.with_steps(&turn.steps()[..=*step])).is_err();
    places[(0..places.len()).find(fails).unwrap_or(0)].error(RecordFault::Illegal(turn, why))
}

/// The games of a text, one at a time.
struct Games<'a> {
    tokens: Tokens<'a>,
    /// The tag that ended the last game by beginning the next.
    next: Option<(Place, Token)>,
    /// How many bytes were left before that tag.
    bytes_left: usize,
}

impl<'a> Games<'a> {
    fn new(text: &'a str) -> Games<'a> {
        Games { tokens: Tokens::new(text), next: None, bytes_left: text.len() }
    }

    fn game(&mut self) -> Result<Record, RecordError> {
        let first = self.next.take().map_or_else(|| self.tokens.next(), |token| Ok(Some(token)))?;
        let (begins_at, mut token) = (first.as_ref().ok_or(Place::START.error(RecordFault::Empty))?.0, first);
        let (mut reading, size_left, mut past_tags) = (Reading::default(), self.bytes_left, false);
        while let Some((place, next)) = token {
            if past_tags && matches!(next, Token::Tag { .. }) {
                self.next = Some((place, next));
                break;
            }
            self.bytes_left = self.tokens.bytes_left();
            if size_left - self.bytes_left > Record::MAX_BYTES {
                return Err(begins_at.error(RecordFault::TooLarge));
            }
            // A round number counts as a turn here, so that a game with no turns can end.
            past_tags |= matches!(next, Token::Turn(..) | Token::Round(_));
            reading.take(place, next)?;
            token = self.tokens.next()?;
        }
        Ok(reading.record)
    }
}

impl Record {
    /// Reads the games in `text` one by one; a tag after turns begins another. There is at least one item,
    /// and none after an error.
    pub fn games(text: &str) -> impl Iterator<Item = Result<Record, RecordError>> {
        let (mut games, mut more) = (Games::new(text), true);
        std::iter::from_fn(move || {
            let game = more.then(|| games.game())?;
            more = game.is_ok() && games.next.is_some();
            Some(game)
        })
    }
}

/// Reads exactly one game.
impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        if text.len() > Record::MAX_BYTES {
            return Err(Place::START.error(RecordFault::TooLarge));
        }
        let mut games = Games::new(text);
        let record = games.game()?;
        games.next.map_or(Ok(record), |(place, _)| Err(place.error(RecordFault::SeveralGames)))
    }
}
