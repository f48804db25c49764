//! Builds one game from a record's tokens.

use super::error::{Place, RecordError, RecordFault};
use super::prose::Stage;
use super::signs;
use super::tags::{Setup, english};
use super::tokens::Token;
use super::turns::Turns;
use crate::notation::Cursor;
use crate::{Game, Outcome, Record, Side, Step};

#[derive(Default)]
pub(super) struct Reading {
    setup: Setup,
    record: Record,
    turns: Turns,
    made: Vec<Step>,
    /// The settings that prose has named since the last step.
    pub(super) stated: Setup,
    /// Where the value of each of the record's tags stands.
    places: Vec<Place>,
    /// A marker that no turn has followed.
    result: Option<(Place, Outcome)>,
    numbers: usize,
    /// A round's number is enough, so that a game with no turns can end.
    pub(super) past_tags: bool,
    has_notation: bool,
}

impl Reading {
    pub(super) fn stage(&self) -> Stage<'_> {
        let position = self.turns.position(&self.record.game);
        Stage { round: position.round(), over: position.to_play().is_none(), made: &self.made }
    }

    pub(super) fn take(&mut self, place: Place, token: Token) -> Result<(), RecordError> {
        self.has_notation |= !matches!(token, Token::Prose(_) | Token::Result(..));
        if matches!(token, Token::Round(_) | Token::Step { .. }) {
            self.end_tags()?;
        }
        let turns = self.turns.count(&self.record.game);
        match token {
            Token::Tag { name, value, value_at } => self.tag(name, value, value_at)?,
            Token::Comment(text) => self.record.comments.push((turns, text)),
            Token::Prose(text) => {
                self.stated.read_prose(&text);
                self.record.comments.push((turns, text));
            }
            Token::Result(outcome, text) => {
                self.result = Some((place, outcome));
                self.record.comments.push((turns, text));
            }
            Token::Round(number) => {
                self.turns.end(&mut self.record.game)?;
                let round = self.record.game.position().round();
                // Some people number the turns.
                if number != round && (usize::from(number), self.numbers) != (turns + 1, turns) {
                    return Err(place.error(RecordFault::RoundNumber(round)));
                }
                self.numbers += 1;
            }
            Token::Step { step, glued } => {
                (self.result, self.stated) = (None, Setup::default());
                self.made.push(step);
                self.turns.add(&mut self.record.game, step, place, glued)?;
            }
        }
        Ok(())
    }

    fn tag(&mut self, name: String, value: String, place: Place) -> Result<(), RecordError> {
        let name = english(&name).filter(|_| self.past_tags).map_or(name, str::to_owned);
        if Setup::holds(&name) {
            return self.setup.read(&name, &value, place);
        }
        if self.past_tags {
            self.result = signs::result(&mut Cursor::new(&value)).map(|outcome| (place, outcome)).or(self.result);
        }
        self.record.tags.push((name, value));
        self.places.push(place);
        Ok(())
    }

    fn end_tags(&mut self) -> Result<(), RecordError> {
        if self.past_tags {
            return Ok(());
        }
        if !self.setup.is_complete() {
            let tags = std::mem::take(&mut self.record.tags).into_iter().zip(std::mem::take(&mut self.places));
            for ((name, value), place) in tags {
                self.tag(english(&name).map_or(name, str::to_owned), value, place)?;
            }
        }
        (self.past_tags, self.record.game) = (true, Game::new(self.setup.start(&std::mem::take(&mut self.stated))));
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Record, RecordError> {
        if !self.has_notation {
            return Err(Place::START.error(RecordFault::Empty));
        }
        self.end_tags()?;
        self.turns.end(&mut self.record.game)?;
        let (mut record, marker) = (self.record, self.result);
        record.resigned = self.setup.resigned;
        let Some((place, marked)) = marker.filter(|_| !record.game.turns().is_empty()) else { return Ok(record) };
        let is_score = |side: Side| [side, !side].map(|side| record.game.position().points(side)) == [1, 0];
        match (record.outcome(), marked) {
            (Some(outcome), _) if outcome != marked => return Err(place.error(RecordFault::WrongResult)),
            // As in chess, a winner before the end means that the other side gave up.
            (None, Outcome::Win(side)) if !is_score(side) => record.resign(!side),
            _ => {}
        }
        Ok(record)
    }
}
