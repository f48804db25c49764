//! Who plays a game: people with their names and seats, and the computer.

use feldzug_engine::{Challenge, Level};
use feldzug_rules::Side;

use super::{GameState, Name};
use crate::base::protocol::Refusal;
use crate::base::sides::{PerSide, Seats};
use crate::model::variant::Variant;

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Players {
    names: PerSide<Name>,
    has_friend_joined: bool,
}

impl Players {
    pub(super) fn join(&mut self) {
        self.has_friend_joined = true;
    }

    /// Returns the name that `side` had before.
    pub(super) fn rename(&mut self, side: Side, name: Name) -> Name {
        std::mem::replace(self.names.of_mut(side), name)
    }
}

impl GameState {
    pub(crate) fn name(&self, side: Side) -> &Name {
        self.players.names.of(side)
    }

    /// Whether the invited side has been taken.
    pub(crate) fn is_joined(&self) -> bool {
        self.players.has_friend_joined
    }

    /// Whether this is an invitation that nobody has taken, be it still open or given up.
    pub fn is_untaken(&self) -> bool {
        self.setup.invited.is_some() && !self.is_joined()
    }

    /// The side that waits for a friend to join.
    pub fn open_seat(&self) -> Option<Side> {
        if self.is_joined() || self.outcome().is_some() {
            return None;
        }
        self.setup.invited
    }

    /// The first of `seats`, if their holder may act in this game.
    pub fn acting_side(&self, seats: Seats) -> Result<Side, Refusal> {
        let side = seats.sides().next().ok_or(Refusal::NoSeat)?;
        if self.setup.imported {
            return Err(Refusal::Imported);
        }
        Ok(side)
    }

    /// The level that plays `side`, if the computer does. A record has it in place of a name.
    pub fn level(&self, side: Side) -> Option<Level> {
        if self.setup.imported {
            self.name(side).get()?.parse().ok()
        } else {
            self.setup.level(side)
        }
    }

    /// The ratings of the opponent of `side`, if that is the classic one and so can be foreseen.
    pub fn faces(&self, side: Side) -> Option<Variant> {
        let is_classic = |side| self.level(side) == Some(Level::Classic);
        if is_classic(side) || !is_classic(!side) {
            return None;
        }
        Some(self.setup.variant.unwrap_or_default())
    }

    /// The challenge that this game is an attempt at. That takes lots, one classic side and an open
    /// order.
    pub(crate) fn challenge(&self) -> Option<Challenge> {
        let lots = self.setup.challenge?;
        let start = self.setup.start;
        if start.to_play().is_none() || start.last_word().is_none() {
            return None;
        }
        Side::ALL.into_iter().find_map(|side| {
            let Variant(ratings) = self.faces(side)?;
            Some(Challenge {
                number: lots.number,
                start,
                classic: !side,
                ratings,
            })
        })
    }
}
