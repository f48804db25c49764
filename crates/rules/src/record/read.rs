//! Builds games from a record's tokens.

use std::str::FromStr;

use super::error::{Place, RecordError, RecordFault};
use super::tags::Setup;
use super::tokens::{Token, Tokens};
use crate::{Game, Record};

const START: Place = Place { line: 1, column: 1 };

/// One game while it is read.
struct Reading {
    begins_at: Place,
    setup: Setup,
    record: Record,
}

impl Reading {
    fn new(begins_at: Place) -> Reading {
        Reading { begins_at, setup: Setup::default(), record: Record::default() }
    }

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
                let position = record.game.position();
                if number != position.round() {
                    return Err(place.error(RecordFault::RoundNumber(position.round())));
                }
            }
            Token::Turn(turn) => record.game.play(turn).map_err(|why| place.error(RecordFault::Illegal(turn, why)))?,
        }
        Ok(())
    }
}

fn read_games(text: &str) -> Result<Vec<Reading>, RecordError> {
    let (mut tokens, mut games) = (Tokens::new(text), Vec::<Reading>::new());
    // A round number counts as a turn here, so that a game with no turns can end.
    let mut past_tags = false;
    while let Some((place, token)) = tokens.next()? {
        if games.is_empty() || past_tags && matches!(token, Token::Tag { .. }) {
            games.push(Reading::new(place));
            past_tags = false;
        }
        past_tags |= matches!(token, Token::Turn(_) | Token::Round(_));
        games.last_mut().map_or(Ok(()), |game| game.take(place, token))?;
    }
    if games.is_empty() { Err(START.error(RecordFault::Empty)) } else { Ok(games) }
}

impl Record {
    /// Reads every game in `text`. A tag after turns begins another game.
    pub fn parse_all(text: &str) -> Result<Vec<Record>, RecordError> {
        Ok(read_games(text)?.into_iter().map(|game| game.record).collect())
    }
}

/// Reads exactly one game.
impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        if text.len() > Record::MAX_BYTES {
            return Err(START.error(RecordFault::TooLarge));
        }
        let mut games = read_games(text)?.into_iter();
        match (games.next(), games.next()) {
            (_, Some(second)) => Err(second.begins_at.error(RecordFault::SeveralGames)),
            (first, None) => first.map(|game| game.record).ok_or(START.error(RecordFault::Empty)),
        }
    }
}
