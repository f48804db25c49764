//! A game in use. Changes happen one at a time, and are on disk before anyone sees them.

use std::sync::Arc;

use feldzug_play::view::GameView;
use feldzug_play::{Event, Match, Refusal};
use tokio::sync::{Mutex, MutexGuard, OwnedMutexGuard, watch};

use crate::computer;
use crate::error::ApiError;
use crate::hub::{Hub, Place};
use crate::secret::Holder;
use crate::store::SeatedGame;

/// What all users of a game share.
pub(crate) struct State {
    current: watch::Sender<Arc<SeatedGame>>,
    changing: Mutex<()>,
    computer_seat: Arc<Mutex<()>>,
    reviewer_seat: Mutex<()>,
}

impl State {
    pub(crate) fn new(stored: SeatedGame) -> Arc<Self> {
        Arc::new(Self {
            current: watch::Sender::new(Arc::new(stored)),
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

    pub(crate) fn now(&self) -> Arc<SeatedGame> {
        Arc::clone(&self.state.current.borrow())
    }

    pub(crate) fn view(&self, caller: Option<Holder>) -> GameView {
        let now = self.now();
        now.game.view(now.id.as_str(), now.seats_of(caller))
    }

    /// Signals each change from now on.
    pub(crate) fn watch(&self) -> watch::Receiver<Arc<SeatedGame>> {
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
        let table = self.clone();
        // A task of its own, so that a caller who hangs up cannot part memory from disk.
        let task = tokio::spawn(async move {
            let _alone = table.state.changing.lock().await;
            match decide(&table.now().game)? {
                Some(event) => table.add(event).await,
                None => Ok(()),
            }
        });
        task.await.map_err(ApiError::internal)?
    }

    async fn add(&self, event: Event) -> Result<(), ApiError> {
        let mut next = SeatedGame::clone(&self.now());
        next.game.apply(event.clone())?;
        self.hub().store.append(&next, event).await?;
        self.state.current.send_replace(Arc::new(next));
        computer::wake(self);
        Ok(())
    }
}
