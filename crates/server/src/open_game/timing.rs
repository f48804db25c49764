//! Keeps a game's clocks true. Before anything is decided in a game, it gets the time that it is
//! owed, and a clock that has run out ends it.

use std::sync::Arc;

use super::{OpenGame, Snapshot};
use crate::error::ApiError;
use crate::secret::Holder;
use crate::store::Change;
use crate::time;

impl OpenGame {
    /// Stores what has happened to the clocks, and gives the time up to which they are now right.
    /// Only while [`alone`](Self::alone).
    pub(crate) async fn catch_up(&self) -> Result<i64, ApiError> {
        let now = time::now();
        let current = self.now();
        if let Some(down) = self.clocks.take_downtime(&current.id, now) {
            let change = Change::of(current.game.downtime(down, now));
            self.commit_or_halt(change, down).await?;
        } else {
            self.commit(Change::of(current.game.timeout(now))).await?;
        }
        Ok(now)
    }

    /// Notes a request from `caller`, for which the clocks may be waiting after a downtime.
    pub(crate) async fn hear_from(&self, caller: Option<Holder>) {
        let now = time::now();
        let current = self.now();
        let seats = current.seats_of(caller);
        let is_awaited = !current.game.returns(seats, now).is_empty();
        if !is_awaited && !self.clocks.is_owed(&current.id, now) {
            return;
        }
        let noted = self.update(move |current| {
            let returns = current.game.returns(seats, time::now());
            Ok(Change::of(returns))
        });
        // If that cannot be stored, the clocks are halted, and the game can still be looked at.
        noted.await.ok();
    }

    /// Stops a running clock as of `down`, until the downtime can be stored, and shows that to all.
    pub(super) fn halt(&self, down: i64) {
        let halted_at = self.clocks.halt(&self.now().id, down);
        self.state.current.send_if_modified(|now| {
            let is_news = now.halted_at != halted_at;
            if is_news {
                let stored = Arc::clone(&now.stored);
                *now = Snapshot::new(stored, now.connections, now.gone, halted_at);
            }
            is_news
        });
    }
}
