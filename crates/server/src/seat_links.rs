//! A seat link holds in its game and in all rematches after it, until it is withdrawn.

use feldzug_play::base::protocol::Refusal;

use crate::error::ApiError;
use crate::hub::Hub;
use crate::open_game::OpenGame;
use crate::secret::{Holder, Secret};

/// The link to the seat of `owner`. It stays the same until a link is withdrawn.
pub(crate) async fn make(hub: &Hub, open: OpenGame, owner: &Secret) -> Result<Secret, ApiError> {
    let id = open.now().id.clone();
    let link = owner.seat_link(&id, hub.store.withdrawals(id.clone()).await?);
    share_onwards(hub, open, Some(owner.holder()), link.holder(), true)
        .await
        .map(|_| link)
}

/// Gives `heir` the seats of `owner`, here and in the rematches, and returns the last of these
/// games.
pub(crate) async fn share_onwards(
    hub: &Hub,
    first: OpenGame,
    owner: Option<Holder>,
    heir: Holder,
    link: bool,
) -> Result<OpenGame, ApiError> {
    first.share(owner, heir, link).await?;
    let (mut open, mut last) = (first.clone(), first);
    while let Some(next) = hub.open_if_there(open.now().rematch.clone()).await? {
        match next.share(owner, heir, link).await {
            // The owner has deleted that game.
            Err(ApiError::Refused(Refusal::NoSeat | Refusal::NoSuchGame)) => {}
            shared => last = shared.map(|()| next.clone())?,
        }
        open = next;
    }
    Ok(last)
}

/// Ends every link to the seat of `owner` in this game and its rematches, in whichever game it was
/// made.
pub(crate) async fn withdraw(hub: &Hub, first: OpenGame, owner: Holder) -> Result<(), ApiError> {
    let mut next = Some(first);
    while let Some(open) = next {
        let now = open.now();
        let is_own = |link: &Holder| now.seats_of(Some(*link)) == now.seats_of(Some(owner));
        for link in hub
            .store
            .seat_links(now.id.clone())
            .await?
            .into_iter()
            .filter(is_own)
        {
            for id in hub.store.ids_of(link).await? {
                if let Some(game) = hub.open_if_there(Some(id)).await? {
                    game.withdraw(link).await?;
                }
            }
        }
        next = hub.open_if_there(open.now().rematch.clone()).await?;
    }
    Ok(())
}
