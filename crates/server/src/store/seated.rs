//! A game with those who sit at it, and how that changes.

use std::sync::Arc;

use feldzug_play::base::protocol::Refusal;
use feldzug_play::base::sides::Seats;
use feldzug_play::host::{AddedGame, LoadedGame, StoredDetails};
use feldzug_play::model::game::{Event, GameState, StoredGame};
use feldzug_play::model::review::StoredVerdict;
use feldzug_rules::Side;

use crate::secret::{GameId, Holder, Secret};

#[derive(Clone)]
pub(crate) struct SeatedGame {
    pub(crate) id: GameId,
    pub(crate) game: Arc<GameState>,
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
    /// These take the place of the game's own.
    pub(crate) record: Option<String>,
    pub(crate) verdicts: Vec<StoredVerdict>,
    /// When it happened, if not now.
    pub(crate) at: Option<i64>,
}

impl Change {
    pub(crate) fn of(events: impl IntoIterator<Item = Event>) -> Self {
        Self {
            events: events.into_iter().collect(),
            ..Self::default()
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.events.is_empty()
            && self.holders.is_empty()
            && self.invitation.is_none()
            && self.verdicts.is_empty()
    }
}

/// A game that is yet to be stored, with its first events and seats.
pub(crate) struct NewRows {
    pub(crate) id: GameId,
    pub(super) game: GameState,
    pub(super) opening: Change,
    pub(crate) rematch_of: Option<GameId>,
    pub(super) identity: String,
    pub(super) created_at: i64,
}

impl NewRows {
    /// `owner` gets every seat that is neither the computer's nor a friend's. A rematch goes to all
    /// who hold the game `before`.
    pub(crate) fn new(
        new: AddedGame,
        owner: &Secret,
        before: Option<&SeatedGame>,
    ) -> Result<Self, Refusal> {
        let (setup, before) = (new.setup, before.filter(|_| new.is_rematch));
        let holders = match before {
            Some(old) => old
                .holders
                .iter()
                .map(|&(side, holder)| (setup.side_in_rematch(side), holder))
                .collect(),
            None => setup
                .owned()
                .sides()
                .map(|side| (side, owner.holder()))
                .collect(),
        };
        let mut rows = Self {
            rematch_of: before.map(|old| old.id.clone()),
            ..Self::with_holders(new, holders)?
        };
        rows.opening.invitation = setup
            .invited
            .filter(|_| before.is_none())
            .map(|_| owner.invitation(&rows.id).holder());
        Ok(rows)
    }

    pub(crate) fn with_holders(
        new: AddedGame,
        holders: Vec<(Side, Holder)>,
    ) -> Result<Self, Refusal> {
        let id = GameId::parse(&new.id).ok_or(Refusal::NoSuchGame)?;
        let StoredDetails {
            identity,
            created_at,
            updated_at,
            record,
            events,
            verdicts,
            ..
        } = new.details;
        let stored = StoredGame {
            setup: new.setup,
            events,
        };
        let game = GameState::new(&stored)?;
        let opening = Change {
            holders,
            record,
            verdicts,
            at: Some(updated_at),
            ..Change::of(stored.events)
        };
        Ok(Self {
            id,
            game,
            opening,
            rematch_of: None,
            identity,
            created_at,
        })
    }
}

impl SeatedGame {
    pub(crate) fn seats_of(&self, caller: Option<Holder>) -> Seats {
        let own = self.holders.iter().filter(|seat| Some(seat.1) == caller);
        own.map(|seat| seat.0).collect()
    }

    pub(crate) fn loaded_for(&self, caller: Option<Holder>) -> LoadedGame {
        let (id, kept_by) = (
            self.id.as_str().to_owned(),
            self.holders.iter().map(|seat| seat.0).collect(),
        );
        LoadedGame {
            id,
            game: Arc::clone(&self.game),
            seats: self.seats_of(caller),
            kept_by,
        }
    }

    pub(crate) fn with(mut self, change: Change) -> Result<Self, Refusal> {
        change
            .events
            .into_iter()
            .try_for_each(|event| Arc::make_mut(&mut self.game).apply(event))?;
        self.holders.extend(change.holders);
        self.invitations.extend(change.invitation);
        Ok(self)
    }
}
