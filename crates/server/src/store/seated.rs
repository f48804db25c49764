//! A game with those who sit at it, and how that changes.

use feldzug_play::{Event, Match, Refusal, Seats};
use feldzug_rules::Side;

use crate::secret::{GameId, Holder};

#[derive(Clone)]
pub(crate) struct SeatedGame {
    pub(crate) id: GameId,
    pub(crate) game: Match,
    pub(crate) holders: Vec<(Side, Holder)>,
    /// They outlast the join, so that a latecomer can be told that the seat is taken.
    pub(crate) invitations: Vec<Holder>,
    pub(crate) rematch: Option<GameId>,
}

/// What is added to a game, all of it or nothing.
#[derive(Clone, Default)]
pub(crate) struct Change {
    pub(crate) events: Vec<Event>,
    pub(crate) holders: Vec<(Side, Holder)>,
    /// Whether holders that are new to the database are seat links.
    pub(crate) link: bool,
    pub(crate) invitation: Option<Holder>,
}

impl Change {
    pub(crate) fn of(events: impl IntoIterator<Item = Event>) -> Self {
        Self { events: events.into_iter().collect(), ..Self::default() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.events.is_empty() && self.holders.is_empty() && self.invitation.is_none()
    }
}

impl SeatedGame {
    /// With nobody seated yet.
    pub(crate) fn new(id: GameId, game: Match) -> Self {
        Self { id, game, holders: Vec::new(), invitations: Vec::new(), rematch: None }
    }

    pub(crate) fn seats_of(&self, caller: Option<Holder>) -> Seats {
        let held = self.holders.iter().filter(|seat| Some(seat.1) == caller);
        held.map(|seat| seat.0).collect()
    }

    pub(crate) fn with(mut self, change: Change) -> Result<Self, Refusal> {
        change.events.into_iter().try_for_each(|event| self.game.apply(event))?;
        self.holders.extend(change.holders);
        self.invitations.extend(change.invitation);
        Ok(self)
    }
}
