//! Deleting a game, which lasts for as long as anybody holds it.

use feldzug_play::Refusal;

use super::Table;
use crate::error::ApiError;
use crate::secret::Holder;
use crate::store::{Change, SeatedGame};

impl Table {
    /// Takes the game from `caller`. A running one between friends is resigned first, so that nobody waits in vain.
    pub(crate) async fn leave(&self, caller: Option<Holder>) -> Result<(), ApiError> {
        self.update(move |now| {
            let seats = Some(now.seats_of(caller)).filter(|seats| !seats.is_empty()).ok_or(Refusal::NoSeat)?;
            let runs_between_friends = now.game.setup().invited.is_some() && now.game.outcome().is_none();
            Ok(Change::of(if runs_between_friends { now.game.resign(seats, None)? } else { None }))
        })
        .await?;
        self.alone(move |table| async move { table.release(caller).await }).await
    }

    /// A seat's links go with its last device.
    async fn release(&self, caller: Option<Holder>) -> Result<(), ApiError> {
        let (now, store) = (self.now(), &self.hub().store);
        let links = store.seat_links(now.id.clone()).await?;
        let others = || now.holders.iter().filter(|seat| Some(seat.1) != caller);
        let has_device = |side| others().any(|seat| seat.0 == side && !links.contains(&seat.1));
        let holders: Vec<_> = others().filter(|seat| has_device(seat.0)).copied().collect();
        let gone = holders.is_empty();
        if gone {
            store.remove(now.id.clone()).await?;
        } else {
            let leaving = now.holders.iter().filter(|seat| !holders.contains(seat));
            store.release(now.id.clone(), leaving.map(|seat| seat.1).collect()).await?;
        }
        self.publish(SeatedGame { holders, ..SeatedGame::clone(&now) }, gone);
        Ok(())
    }
}
