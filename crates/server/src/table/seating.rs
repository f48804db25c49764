//! Who gets a seat: by invitation, by a seat link, or in a rematch. And an invitation's end.

use feldzug_play::{Name, Refusal};

use super::Table;
use crate::error::ApiError;
use crate::secret::{GameId, Holder, random_seed};
use crate::store::{Change, SeatedGame};

/// How many devices and seat links a seat can have.
const MOST_HOLDERS: usize = 64;

impl Table {
    /// Lets `invitation` take the open seat.
    pub(crate) async fn invite(&self, invitation: Holder) -> Result<(), ApiError> {
        self.update(move |now| {
            now.game.setup().invited.ok_or(Refusal::SeatTaken)?;
            now.game.join()?;
            Ok(Change {
                invitation: Some(invitation).filter(|new| !now.invitations.contains(new)),
                ..Change::default()
            })
        })
        .await
    }

    /// Gives the open seat to `guest`, unless that has a seat already.
    pub(crate) async fn join(&self, invite: Option<Holder>, guest: Holder, name: Option<Name>) -> Result<(), ApiError> {
        self.update(move |now| {
            if !now.seats_of(Some(guest)).is_empty() {
                return Ok(Change::default());
            }
            invite.filter(|invite| now.invitations.contains(invite)).ok_or(Refusal::BadInvite)?;
            let join = now.game.join()?;
            let (holders, naming) = (vec![(join.side, guest)], now.game.rename(join.side, name));
            Ok(Change { holders, ..Change::of([join].into_iter().chain(naming)) })
        })
        .await
    }

    /// Gives `heir` the seats of `owner`, who keeps them. With `link`, the heir is a seat link.
    pub(crate) async fn share(&self, owner: Option<Holder>, heir: Holder, link: bool) -> Result<(), ApiError> {
        self.update(move |now| {
            let (given, held) = (now.seats_of(owner), now.seats_of(Some(heir)));
            let side = given.sides().next().ok_or(Refusal::NoSeat)?;
            if held == given {
                return Ok(Change::default());
            } else if !held.is_empty() {
                return Err(Refusal::OtherSeat.into());
            } else if now.holders.iter().filter(|seat| seat.0 == side).count() >= MOST_HOLDERS {
                return Err(Refusal::TooManyDevices(MOST_HOLDERS).into());
            }
            Ok(Change { holders: given.sides().map(|side| (side, heir)).collect(), link, ..Change::default() })
        })
        .await
    }

    /// The game's one rematch, which is made when it is first asked for, and again if it has been deleted.
    pub(crate) async fn rematch(&self) -> Result<Table, ApiError> {
        self.alone(|table| async move {
            let Some(id) = table.now().rematch.clone() else {
                return table.start_rematch().await;
            };
            match table.hub().open(id).await {
                Err(ApiError::NoSuchGame) => table.start_rematch().await,
                found => found,
            }
        })
        .await
    }

    async fn start_rematch(&self) -> Result<Table, ApiError> {
        let old = self.now();
        let (setup, events) = old.game.rematch(random_seed()?)?;
        let is_held = |side| old.holders.iter().any(|seat| seat.0 == side);
        if !old.game.is_untaken() && !old.game.setup().people().sides().all(is_held) {
            return Err(Refusal::FriendGone.into());
        }
        let holders = old.holders.iter().map(|&(side, holder)| (setup.side_in_rematch(side), holder)).collect();
        let opening = Change { holders, ..Change::of(events) };
        let new = self.hub().create(GameId::random()?, setup, opening, Some(old.id.clone())).await?;
        self.publish(SeatedGame { rematch: Some(new.now().id.clone()), ..SeatedGame::clone(&old) }, false);
        Ok(new)
    }

    /// Removes the game, unless a friend has joined at the last moment.
    pub(crate) async fn expire(&self) -> Result<(), ApiError> {
        self.alone(|table| async move {
            let now = table.now();
            if now.game.is_untaken() {
                table.hub().store.remove(now.id.clone()).await?;
                table.publish(SeatedGame::clone(&now), true);
            }
            Ok(())
        })
        .await
    }
}
