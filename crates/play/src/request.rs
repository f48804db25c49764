//! What people ask of a game. Each request yields the event to add, or none if it has been granted before.

use feldzug_rules::{Side, Turn};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{Action, Event, Match, Refusal, Seats, TurnError};

/// A turn, as it was sent.
#[derive(Debug, Clone, Deserialize, ToSchema)]
pub struct Offer {
    /// The round for which the turn is meant, from 1.
    pub round: u32,
    #[schema(example = "W@e1,e1=P")]
    pub turn: String,
    /// The revision of the game for which the turn is meant.
    pub revision: Option<u32>,
}

/// A game is replayed whenever it is loaded, so the events that can be repeated for ever stop at this many.
const MOST_EVENTS: u32 = 5000;

impl Match {
    /// Passes `event` on, unless it would let a game that is long already grow without end.
    pub fn admit(&self, event: Event) -> Result<Event, Refusal> {
        let endless = matches!(event.action, Action::TakeBack | Action::AskTakeBack | Action::Name(_));
        if endless && self.version() >= MOST_EVENTS { Err(Refusal::TooManyChanges(MOST_EVENTS)) } else { Ok(event) }
    }

    /// Plays a turn. With both seats, the turn's cells tell the side.
    pub fn submit(&self, seats: Seats, offer: &Offer) -> Result<Option<Event>, Refusal> {
        let turn = offer.turn.parse::<Turn>().map_err(TurnError::Notation);
        let side = match seats.only() {
            Some(side) => side,
            None if seats.is_empty() => return Err(Refusal::NoSeat),
            None => turn.clone()?.side(),
        };
        if offer.revision.is_some_and(|revision| revision != self.revision()) {
            return Err(Refusal::Stale);
        }
        let round = offer.round;
        match self.turns_of(side).find(|&(played_in, _)| u32::from(played_in) == round) {
            Some((_, played)) if turn == Ok(played) => return Ok(None),
            Some(_) => return Err(Refusal::AlreadyPlayed { side, round }),
            None if self.outcome().is_some() => return Err(Refusal::GameOver),
            None => {}
        }
        if round != u32::from(self.position().round()) || !self.waiting_for().holds(side) {
            return Err(Refusal::OutOfTurn { side, round });
        }
        let turn = turn?;
        self.position().viewed_by(side).check(turn)?;
        Ok(Some(Event { side, action: Action::Turn(turn, None) }))
    }

    /// Gives up. With both seats and no side named, it is the side that is to play.
    pub fn resign(&self, seats: Seats, side: Option<Side>) -> Result<Option<Event>, Refusal> {
        let side = side.or(seats.only()).or(self.resigned).or(self.waiting_for().sides().next());
        let side = side.ok_or(Refusal::GameOver)?;
        match self.outcome() {
            _ if !seats.holds(side) => Err(Refusal::NoSeat),
            Some(_) if self.resigned == Some(side) => Ok(None),
            Some(_) => Err(Refusal::GameOver),
            None => Ok(Some(Event { side, action: Action::Resignation })),
        }
    }

    /// Notes that the campaigns up to `round` have been watched, as far as they have been fought.
    pub fn watch(&self, seats: Seats, round: u32) -> Result<Option<Event>, Refusal> {
        let side = seats.sides().next().ok_or(Refusal::NoSeat)?;
        let round = u8::try_from(round).unwrap_or(u8::MAX).min(self.last_campaign());
        Ok((round > self.seen_by(seats)).then_some(Event { side, action: Action::Seen(round) }))
    }
}
