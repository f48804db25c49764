//! The games in use. Each has one table, which leaves memory with its last user.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use feldzug_play::{Match, Setup};
use feldzug_rules::Side;
use tokio::sync::OnceCell;

use crate::computer;
use crate::error::ApiError;
use crate::queue::EngineQueue;
use crate::secret::{GameId, Holder};
use crate::store::{SeatedGame, Store};
use crate::table::{State, Table};

pub(crate) struct Hub {
    pub(crate) store: Store,
    pub(crate) engine: EngineQueue,
    /// Puzzles take a moment only, so they do not wait behind searches.
    pub(crate) puzzles: EngineQueue,
    places: Mutex<HashMap<GameId, Weak<Place>>>,
}

/// A game's entry in the hub. It is taken before the game is read, so that two requests
/// can never hold different copies.
pub(crate) struct Place {
    pub(crate) hub: Arc<Hub>,
    id: GameId,
    game: OnceCell<Arc<State>>,
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut places = self.hub.places();
        // A successor may have taken the entry already.
        if places.get(&self.id).is_some_and(|place| place.strong_count() == 0) {
            places.remove(&self.id);
        }
    }
}

impl Hub {
    pub(crate) fn new(store: Store) -> Arc<Self> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let (engine, puzzles) = (EngineQueue::for_cores(cores), EngineQueue::for_cores(1));
        Arc::new(Self { store, engine, puzzles, places: Mutex::default() })
    }

    /// Finds a game in memory or on disk. If the computer is to play in it, it starts thinking.
    pub(crate) async fn open(self: &Arc<Self>, id: GameId) -> Result<Table, ApiError> {
        let place = self.place(&id);
        let load = || async {
            let stored = self.store.game(id).await?.ok_or(ApiError::NoSuchGame)?;
            Ok::<_, ApiError>(State::new(stored))
        };
        let state = Arc::clone(place.game.get_or_try_init(load).await?);
        let table = Table::new(place, state);
        computer::wake(&table);
        Ok(table)
    }

    /// Starts a game, or finds the rematch that `rematch_of` has already.
    pub(crate) async fn create(
        self: &Arc<Self>,
        setup: Setup,
        holders: Vec<(Side, Holder)>,
        rematch_of: Option<GameId>,
    ) -> Result<Table, ApiError> {
        let id = GameId::random()?;
        let new = SeatedGame { id: id.clone(), game: Match::new(setup).map_err(ApiError::internal)?, holders };
        self.store.insert(new, rematch_of.clone()).await?;
        let rematch = match rematch_of {
            Some(earlier) => self.store.rematch_of(earlier).await?,
            None => None,
        };
        self.open(rematch.unwrap_or(id)).await
    }

    /// Lets the computer play the turns that it owed when the server last stopped.
    pub(crate) async fn resume(self: Arc<Self>) {
        let owed = self.store.games_with_computer_to_play().await;
        for id in owed.inspect_err(|error| tracing::error!("{error}")).unwrap_or_default() {
            if let Err(error) = self.open(id).await {
                tracing::error!("{error}");
            }
        }
    }

    fn place(self: &Arc<Self>, id: &GameId) -> Arc<Place> {
        let mut places = self.places();
        places.get(id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let place = Arc::new(Place { hub: Arc::clone(self), id: id.clone(), game: OnceCell::new() });
            places.insert(id.clone(), Arc::downgrade(&place));
            place
        })
    }

    fn places(&self) -> MutexGuard<'_, HashMap<GameId, Weak<Place>>> {
        self.places.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use feldzug_play::Wishes;

    use super::*;

    #[tokio::test]
    async fn users_share_one_copy_of_a_game_which_leaves_memory_with_the_last() {
        let folder = tempfile::tempdir().unwrap();
        let hub = Hub::new(Store::open(&folder.path().join("games")).unwrap());
        let wishes: Wishes = serde_json::from_str(r#"{"opponent": "local"}"#).unwrap();
        let first = hub.create(wishes.setup(1).unwrap(), Vec::new(), None).await.unwrap();
        let second = hub.open(first.now().id.clone()).await.unwrap();
        assert!(Arc::ptr_eq(&first.now(), &second.now()));
        assert!(hub.open(GameId::random().unwrap()).await.is_err());
        drop(first);
        assert_eq!(hub.places().len(), 1);
        drop(second);
        assert_eq!(hub.places().len(), 0);
    }
}
