//! A game in use. Changes happen one at a time, and are on disk before anyone sees them.

mod leaving;
mod presence;
mod seating;
mod snapshot;

use std::sync::Arc;

use feldzug_play::{Event, Match, PerSide, Refusal};
use tokio::sync::{Mutex, MutexGuard, OwnedMutexGuard, watch};

use crate::computer;
use crate::error::ApiError;
use crate::hub::{Hub, Place};
use crate::store::{Change, SeatedGame};
pub(crate) use presence::Presence;
use snapshot::Snapshot;

/// What all users of a game share.
pub(crate) struct State {
    current: watch::Sender<Arc<Snapshot>>,
    changing: Mutex<()>,
    computer_seat: Arc<Mutex<()>>,
    reviewer_seat: Mutex<()>,
}

impl State {
    pub(crate) fn new(stored: SeatedGame) -> Arc<Self> {
        Arc::new(Self {
            current: watch::Sender::new(Snapshot::new(Arc::new(stored), PerSide::default(), false)),
            changing: Mutex::default(),
            computer_seat: Arc::default(),
            reviewer_seat: Mutex::default(),
        })
    }
}

/// A handle on a game, which keeps it in memory.
#[derive(Clone)]
pub(crate) struct Table {
    place: Arc<Place>,
    state: Arc<State>,
}

impl Table {
    pub(crate) fn new(place: Arc<Place>, state: Arc<State>) -> Self {
        Self { place, state }
    }

    pub(crate) fn hub(&self) -> &Arc<Hub> {
        &self.place.hub
    }

    pub(crate) fn now(&self) -> Arc<Snapshot> {
        Arc::clone(&self.state.current.borrow())
    }

    /// Signals each change from now on.
    pub(crate) fn watch(&self) -> watch::Receiver<Arc<Snapshot>> {
        self.state.current.subscribe()
    }

    /// The right to think for the computer, unless another task has it.
    pub(crate) fn computer_seat(&self) -> Option<OwnedMutexGuard<()>> {
        Arc::clone(&self.state.computer_seat).try_lock_owned().ok()
    }

    /// The right to judge the next turn, so that two reviewers share the work.
    pub(crate) async fn reviewer_seat(&self) -> MutexGuard<'_, ()> {
        self.state.reviewer_seat.lock().await
    }

    /// Adds the event, if any, that `decide` finds for the game as it stands.
    pub(crate) async fn change(
        &self,
        decide: impl FnOnce(&Match) -> Result<Option<Event>, Refusal> + Send + 'static,
    ) -> Result<(), ApiError> {
        self.update(|now| Ok(Change::of(decide(&now.game)?.map(|event| now.game.admit(event)).transpose()?))).await
    }

    async fn update(
        &self,
        decide: impl FnOnce(&SeatedGame) -> Result<Change, ApiError> + Send + 'static,
    ) -> Result<(), ApiError> {
        self.alone(|table| async move {
            let now = table.now();
            let change = decide(&now)?;
            if !change.is_empty() {
                let next = SeatedGame::clone(&now).with(change.clone())?;
                table.hub().store.append(&next, change).await?;
                table.publish(next, false);
                computer::wake(&table);
            }
            Ok(())
        })
        .await
    }

    /// Runs `work` while nothing else changes the game, and in a task of its own, so that a
    /// caller who hangs up cannot part memory from disk.
    async fn alone<T: Send + 'static, Work: Future<Output = Result<T, ApiError>> + Send>(
        &self,
        work: impl FnOnce(Self) -> Work + Send + 'static,
    ) -> Result<T, ApiError> {
        let table = self.clone();
        let task = tokio::spawn(async move {
            let _alone = table.state.changing.lock().await;
            table.check_alive()?;
            work(table.clone()).await
        });
        task.await.map_err(ApiError::internal)?
    }

    /// A game can expire or be deleted while it is in use.
    pub(crate) fn check_alive(&self) -> Result<(), ApiError> {
        if self.now().gone { Err(ApiError::NoSuchGame) } else { Ok(()) }
    }

    fn publish(&self, stored: SeatedGame, gone: bool) {
        self.state.current.send_modify(|now| *now = Snapshot::new(Arc::new(stored), now.connections, gone));
    }
}
