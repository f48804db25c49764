//! The games in use. Each has one table, which leaves memory with its last user.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use feldzug_play::{Match, Setup};
use tokio::sync::OnceCell;

use crate::computer;
use crate::error::ApiError;
use crate::queue::EngineQueue;
use crate::secret::GameId;
use crate::store::{Change, SeatedGame, Store};
use crate::table::{State, Table};

const SWEEP: Duration = Duration::from_secs(60 * 60);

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
        table.check_alive()?;
        computer::wake(&table);
        Ok(table)
    }

    /// Starts a game, with the seats and events of `opening`.
    pub(crate) async fn create(
        self: &Arc<Self>,
        id: GameId,
        setup: Setup,
        opening: Change,
        rematch_of: Option<GameId>,
    ) -> Result<Table, ApiError> {
        let new = SeatedGame::new(id.clone(), Match::new(setup)?).with(opening.clone())?;
        self.store.insert(&new, opening, rematch_of).await?;
        self.open(id).await
    }

    /// Lets the computer play the turns that it owed when the server last stopped, and starts the sweeps.
    pub(crate) async fn resume(self: Arc<Self>) {
        tokio::spawn(Arc::clone(&self).sweep(SWEEP));
        for id in logged(self.store.games_with_computer_to_play().await).unwrap_or_default() {
            logged(self.open(id).await);
        }
    }

    /// Removes the invitations that have expired: at once, and again after each `pause`.
    async fn sweep(self: Arc<Self>, pause: Duration) {
        loop {
            for id in logged(self.store.expired_invitations().await).unwrap_or_default() {
                logged(async { self.open(id).await?.expire().await }.await);
            }
            tokio::time::sleep(pause).await;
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

fn logged<T>(outcome: Result<T, impl Display>) -> Option<T> {
    outcome.inspect_err(|error| tracing::error!("{error}")).ok()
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
        let first =
            hub.create(GameId::random().unwrap(), wishes.setup(1).unwrap(), Change::default(), None).await.unwrap();
        let second = hub.open(first.now().id.clone()).await.unwrap();
        assert!(Arc::ptr_eq(&first.now(), &second.now()));
        assert!(hub.open(GameId::random().unwrap()).await.is_err());
        drop(first);
        assert_eq!(hub.places().len(), 1);
        drop(second);
        assert_eq!(hub.places().len(), 0);
    }

    #[tokio::test]
    async fn later_sweeps_end_an_invitation_in_use_but_spare_one_that_has_just_been_taken() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games");
        let hub = Hub::new(Store::open(&path).unwrap());
        tokio::spawn(Arc::clone(&hub).sweep(Duration::from_millis(1)));
        let setup = serde_json::from_str::<Wishes>(r#"{"opponent": "friend"}"#).unwrap().setup(1).unwrap();
        let invite = || hub.create(GameId::random().unwrap(), setup, Change::default(), None);
        let (untaken, taken) = (invite().await.unwrap(), invite().await.unwrap());
        taken.change(|game| game.join().map(Some)).await.unwrap();
        taken.expire().await.unwrap();
        let mut changes = untaken.watch();
        rusqlite::Connection::open(&path).unwrap().execute("UPDATE games SET created_at = 0", []).unwrap();
        tokio::time::timeout(Duration::from_secs(60), changes.changed()).await.unwrap().unwrap();
        assert!(matches!(untaken.change(|game| game.join().map(Some)).await, Err(ApiError::NoSuchGame)));
        assert!(matches!(hub.open(untaken.now().id.clone()).await, Err(ApiError::NoSuchGame)));
        assert!(hub.store.game(taken.now().id.clone()).await.unwrap().is_some());
    }
}
