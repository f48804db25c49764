//! Shows a player as present: in a game, and in the one that it is the rematch of, where the friend
//! may still be.

use std::time::Duration;

use axum::response::Response;

use super::extract::Visit;
use crate::error::ApiError;
use crate::open_game::{OpenGame, Presence};
use crate::secret::Holder;

/// A page without a WebSocket asks again well within this time.
const LEASE: Duration = Duration::from_secs(20);

/// The caller's presence in the game before this one.
pub(super) async fn in_earlier_game(
    Visit {
        hub, open, caller, ..
    }: &Visit,
) -> Option<Presence> {
    let now = open.now();
    let earlier = hub
        .open_if_there(
            now.earlier
                .clone()
                .filter(|_| now.game.setup().invited.is_some()),
        )
        .await
        .ok()??;
    Some(in_game(&earlier, caller.holder()))
}

fn in_game(open: &OpenGame, caller: Option<Holder>) -> Presence {
    let mut presence = Presence::new(open.clone());
    presence.hold(open.now().seats_of(caller));
    presence
}

/// Shows the game to a page that has to poll.
pub(super) async fn poll(visit: Visit) -> Result<Response, ApiError> {
    if !visit.open.now().seats_of(visit.caller.holder()).is_empty() {
        let presences = (
            in_game(&visit.open, visit.caller.holder()),
            in_earlier_game(&visit).await,
        );
        tokio::spawn(async move {
            tokio::time::sleep(LEASE).await;
            drop(presences);
        });
    }
    visit.shown()
}
