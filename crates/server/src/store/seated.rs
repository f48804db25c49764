//! A game with those who sit at it, and how that changes.

use feldzug_play::game::{Event, GameState, StoredGame};
use feldzug_play::protocol::Refusal;
use feldzug_play::sides::Seats;
use feldzug_rules::Side;

use crate::secret::{GameId, Holder};

#[derive(Clone)]
pub(crate) struct SeatedGame {
    pub(crate) id: GameId,
    pub(crate) game: GameState,
    pub(crate) holders: Vec<(Side, Holder)>,
    /// They outlast the join, so that a latecomer can be told that the seat is taken.
    pub(crate) invitations: Vec<Holder>,
    pub(crate) rematch: Option<GameId>,
    /// The game that this is the rematch of.
    pub(crate) earlier: Option<GameId>,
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

/// A game that is yet to be stored.
pub(crate) struct NewEntry {
    pub(crate) id: GameId,
    pub(super) game: GameState,
    /// Its first events and seats.
    pub(crate) opening: Change,
    pub(crate) rematch_of: Option<GameId>,
    /// What an imported game is exported as.
    pub(crate) record: Option<String>,
    /// When an imported game was played.
    pub(crate) played: Option<i64>,
}

impl NewEntry {
    /// `owner` gets every seat that is neither the computer's nor a friend's.
    pub(crate) fn new(id: GameId, stored: StoredGame, owner: Option<Holder>) -> Result<Self, Refusal> {
        let (game, owned) = (GameState::new(&stored)?, stored.setup.owned());
        let holders = owned.sides().filter_map(|side| Some((side, owner?))).collect();
        Ok(Self {
            id,
            game,
            opening: Change { holders, ..Change::of(stored.events) },
            rematch_of: None,
            record: None,
            played: None,
        })
    }
}

impl SeatedGame {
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
