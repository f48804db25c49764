//! Taking a turn back: at once against the computer, and between friends only if both agree.

use feldzug_rules::Side;

use crate::{Action, Event, Match, Refusal, Seats};

impl Match {
    /// Takes back the person's last turn, or asks the friend for that, unless play has moved on since `version`.
    pub fn take_back(&self, seats: Seats, version: u32) -> Result<Option<Event>, Refusal> {
        if self.asking.is_some_and(|side| seats.holds(side)) {
            return Ok(None);
        }
        self.check_unchanged_since(version)?;
        let action = if self.setup().invited.is_some() { Action::AskTakeBack } else { Action::TakeBack };
        self.side_taking_back(seats).map(|side| Some(Event { side, action }))
    }

    /// The friend accepts or declines; the one who asked can only withdraw.
    pub fn answer_take_back(&self, seats: Seats, accept: bool, version: u32) -> Result<Event, Refusal> {
        let side = seats.only().ok_or(Refusal::NoOffer)?;
        let asker = self.asking.filter(|&asker| !accept || asker != side).ok_or(Refusal::NoOffer)?;
        self.check_unchanged_since(version)?;
        Ok(match accept {
            true => Event { side: asker, action: Action::TakeBack },
            false => Event { side, action: Action::DropTakeBack },
        })
    }

    /// Nothing is taken back at one screen, or once the game is over.
    pub(crate) fn side_taking_back(&self, seats: Seats) -> Result<Side, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let has_played = |&side: &Side| self.setup().people().holds(side) && self.last_round_played(side).is_some();
        seats.only().filter(has_played).ok_or(Refusal::NothingToTakeBack)
    }

    fn check_unchanged_since(&self, version: u32) -> Result<(), Refusal> {
        (self.last_play..=self.version()).contains(&version).then_some(()).ok_or(Refusal::Stale)
    }
}
