//! Who plays: joining, names, and the rematches of the same two players.

use feldzug_rules::{Outcome, Side};

use crate::{Action, Event, Match, Name, PerSide, Refusal, Setup};

impl Match {
    /// The side that waits for a friend to join.
    pub fn open_seat(&self) -> Option<Side> {
        self.setup().invited.filter(|_| !self.joined && self.outcome().is_none())
    }

    /// Takes the open seat.
    pub fn join(&self) -> Result<Event, Refusal> {
        let side = self.open_seat().ok_or(if self.joined { Refusal::SeatTaken } else { Refusal::GameOver })?;
        Ok(Event { side, action: Action::Join })
    }

    /// Whether this is an invitation that nobody has taken, be it still open or given up.
    pub fn is_untaken(&self) -> bool {
        self.setup().invited.is_some() && !self.joined
    }

    /// Gives `side` a name, or removes it.
    pub fn rename(&self, side: Side, name: Option<Name>) -> Option<Event> {
        (self.names[side.index()] != name).then_some(Event { side, action: Action::Name(name) })
    }

    /// The half points of the players who sit left and right, from this game and those that led to it.
    pub(crate) fn half_points(&self) -> PerSide<u32> {
        let here = |side| match self.outcome().filter(|_| !self.is_untaken()) {
            Some(Outcome::Win(winner)) if winner == side => 2,
            Some(Outcome::Draw) => 1,
            _ => 0,
        };
        PerSide::from_fn(|side| self.setup().carried.of(side).saturating_add(here(side)))
    }

    /// The next game between the same players, and the events that seat and name them.
    pub fn rematch(&self, seed: u64) -> Result<(Setup, Vec<Event>), Refusal> {
        self.outcome().ok_or(Refusal::NotFinished)?;
        let (old, score) = (self.setup(), self.half_points());
        let swap = |side| old.side_in_rematch(side);
        let setup = Setup {
            seed,
            players: PerSide::from_fn(|side| *old.players.of(swap(side))),
            invited: old.invited.map(swap),
            carried: PerSide::from_fn(|side| *score.of(swap(side))),
            ..*old
        };
        let join = setup.invited.filter(|_| self.joined).map(|side| Event { side, action: Action::Join });
        let names = Side::ALL.into_iter().filter_map(|side| {
            let name = self.names[side.index()].clone()?;
            Some(Event { side: swap(side), action: Action::Name(Some(name)) })
        });
        Ok((setup, join.into_iter().chain(names).collect()))
    }
}
