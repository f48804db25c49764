//! A game in use. Changes happen one at a time, and are on disk before anyone sees them.

mod presence;
mod seating;
mod snapshot;
mod timing;

use std::sync::Arc;

use feldzug_play::base::protocol::Refusal;
use feldzug_play::base::sides::PerSide;
use tokio::sync::{Mutex, OwnedMutexGuard, watch};

use crate::clock_ledger::ClockLedger;
use crate::error::ApiError;
use crate::registry::{Registry, Slot};
use crate::secret::GameId;
use crate::store::{Change, SeatedGame, Store};
use crate::time;
pub(crate) use presence::Presence;
use snapshot::Snapshot;

/// What all users of a game share.
pub(crate) struct Shared {
    current: watch::Sender<Arc<Snapshot>>,
    changing: Arc<Mutex<()>>,
    thinking: Arc<Mutex<()>>,
    reviewing: Arc<Mutex<()>>,
}

/// A handle on a game, which keeps it in memory.
#[derive(Clone)]
pub(crate) struct OpenGame {
    _slot: Arc<Slot<Shared>>,
    state: Arc<Shared>,
    store: Arc<Store>,
    clocks: Arc<ClockLedger>,
}

impl OpenGame {
    /// Finds a game in memory or on disk.
    pub(crate) async fn find(
        games: &Arc<Registry<Shared>>,
        store: &Arc<Store>,
        clocks: &Arc<ClockLedger>,
        id: GameId,
    ) -> Result<Self, ApiError> {
        let slot = games.slot(&id);
        let load = || async {
            let stored = store.game(id).await?.ok_or(Refusal::NoSuchGame)?;
            clocks.note(&stored.id, stored.game.deadline(), time::now());
            let first = Snapshot::new(Arc::new(stored), PerSide::default(), false, None);
            let current = watch::Sender::new(first);
            let (changing, thinking, reviewing) = Default::default();
            Ok::<_, ApiError>(Arc::new(Shared {
                current,
                changing,
                thinking,
                reviewing,
            }))
        };
        let state = Arc::clone(slot.value.get_or_try_init(load).await?);
        let open = Self {
            _slot: slot,
            state,
            store: Arc::clone(store),
            clocks: Arc::clone(clocks),
        };
        open.check_alive().map(|()| open)
    }

    pub(crate) fn now(&self) -> Arc<Snapshot> {
        Arc::clone(&self.state.current.borrow())
    }

    /// Signals each change from now on.
    pub(crate) fn watch(&self) -> watch::Receiver<Arc<Snapshot>> {
        self.state.current.subscribe()
    }

    /// The right to think for the computer, unless another task has it.
    pub(crate) fn right_to_think(&self) -> Option<OwnedMutexGuard<()>> {
        Arc::clone(&self.state.thinking).try_lock_owned().ok()
    }

    /// The right to work on the game's details, so that two reviewers share the work.
    pub(crate) async fn right_to_review(&self) -> OwnedMutexGuard<()> {
        Arc::clone(&self.state.reviewing).lock_owned().await
    }

    /// Makes the change that `decide` finds for the game as it stands.
    pub(crate) async fn update(
        &self,
        decide: impl FnOnce(&SeatedGame) -> Result<Change, ApiError> + Send + 'static,
    ) -> Result<(), ApiError> {
        self.alone(|open| async move {
            open.catch_up().await?;
            let change = decide(&open.now())?;
            open.commit(change).await
        })
        .await
    }

    /// Only while [`alone`](Self::alone), and after [`catch_up`](Self::catch_up).
    pub(crate) async fn commit(&self, change: Change) -> Result<(), ApiError> {
        self.commit_or_halt(change, self.clocks.last_beat()).await
    }

    /// If the change cannot be stored, the clocks stand as they did at `down`.
    async fn commit_or_halt(&self, change: Change, down: i64) -> Result<(), ApiError> {
        if !change.is_empty() {
            let next = SeatedGame::clone(&self.now()).with(change.clone())?;
            let stored = self.store.append(&next, change).await;
            stored.inspect_err(|_| self.halt(down))?;
            self.publish(next, false);
        }
        Ok(())
    }

    /// Runs `work` while nothing else changes the game, and in a task of its own, so that a
    /// caller who hangs up cannot part memory from disk.
    pub(crate) async fn alone<
        T: Send + 'static,
        Work: Future<Output = Result<T, ApiError>> + Send,
    >(
        &self,
        work: impl FnOnce(Self) -> Work + Send + 'static,
    ) -> Result<T, ApiError> {
        let open = self.clone();
        let task = tokio::spawn(async move {
            let _alone = open.state.changing.lock().await;
            open.check_alive()?;
            work(open.clone()).await
        });
        task.await.map_err(ApiError::internal)?
    }

    /// Keeps anything else from changing the game, for as long as the guard lives.
    pub(crate) async fn hold(&self) -> OwnedMutexGuard<()> {
        Arc::clone(&self.state.changing).lock_owned().await
    }

    /// A game can expire or be deleted while it is in use.
    fn check_alive(&self) -> Result<(), ApiError> {
        self.now().check_alive()
    }

    pub(crate) fn publish(&self, stored: SeatedGame, gone: bool) {
        let deadline = stored.game.deadline().filter(|_| !gone);
        self.clocks.note(&stored.id, deadline, time::now());
        self.state
            .current
            .send_modify(|now| *now = Snapshot::new(Arc::new(stored), now.connections, gone, None));
    }
}
