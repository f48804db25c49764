//! Hints. As with the computer's turns, thinking is parted from the game, which may move on meanwhile.

use feldzug_engine::{Error, Level, Stop, hint};
use feldzug_rules::{Position, Side, Step};
use serde::Deserialize;

use crate::view::HintView;
use crate::{Action, Event, Match, Refusal, Seats, parse};

/// A request for a hint, as it was sent.
#[derive(Debug, Clone, Deserialize)]
pub struct HintWish {
    #[serde(default)]
    steps: Vec<String>,
}

/// All that a hint may rest on. Neither a sealed turn nor the game's seed is part of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HintTask {
    side: Side,
    position: Position,
    steps: Vec<Step>,
    against_classic: bool,
}

impl HintTask {
    pub fn think(&self, stop: &Stop) -> Result<HintView, Error> {
        let found = hint::hint(&self.position, &self.steps, self.against_classic, stop)?;
        Ok(HintView::new(found, self.steps.len()))
    }
}

impl Match {
    /// Hints are for the person who is to play against the computer.
    pub fn hint_task(&self, seats: Seats, wish: &HintWish) -> Result<HintTask, Refusal> {
        let (side, level) = self.setup().challenge().ok_or(Refusal::NoHints)?;
        if !seats.holds(side) {
            return Err(Refusal::NoSeat);
        }
        let position = self.position_to_play(side)?;
        let steps = parse::draft(&position, &wish.steps)?.steps().to_vec();
        Ok(HintTask { side, position, steps, against_classic: level == Level::Classic })
    }

    /// The event that marks the turn before its hint is shown; none if it has had one already.
    pub fn grant(&self, &HintTask { side, position, .. }: &HintTask) -> Result<Option<Event>, Refusal> {
        if self.position_to_play(side) != Ok(position) {
            return Err(Refusal::Stale);
        }
        let is_first = !self.hinted.contains(&(position.round(), side.index()));
        Ok(is_first.then_some(Event { side, action: Action::Hint }))
    }

    fn position_to_play(&self, side: Side) -> Result<Position, Refusal> {
        match self.outcome() {
            Some(_) => Err(Refusal::GameOver),
            None if self.waiting_for().holds(side) => Ok(self.position().viewed_by(side)),
            None => Err(Refusal::OutOfTurn { side, round: self.position().round().into() }),
        }
    }
}
