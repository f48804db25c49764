//! What all requests share: the games, the database and the engine.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use feldzug_play::base::protocol::Refusal;
use feldzug_play::model::room::Room;
use tokio::sync::Mutex;

use crate::clock_ledger::ClockLedger;
use crate::computer::{self, Engines};
use crate::error::ApiError;
use crate::hosting::Client;
use crate::one_at_a_time::OneAtATime;
use crate::open_game::{OpenGame, Shared};
use crate::registry::Registry;
use crate::secret::GameId;
use crate::store::Store;

const SWEEP: Duration = Duration::from_secs(60 * 60);

/// A room in use, and the games of its present round.
pub(crate) struct OpenRoom {
    /// None once it has been removed.
    pub(crate) room: Option<Room>,
    pub(crate) games: Vec<OpenGame>,
}

pub(crate) struct Hub {
    pub(crate) store: Arc<Store>,
    pub(crate) engine: Arc<Engines>,
    /// Two requests that add to one library at once would each miss the other's games, and add them
    /// twice.
    pub(crate) libraries: OneAtATime,
    games: Arc<Registry<Shared>>,
    pub(crate) rooms: Arc<Registry<Mutex<OpenRoom>>>,
    pub(crate) clocks: Arc<ClockLedger>,
    fixed_seed: Option<u64>,
}

impl Hub {
    pub(crate) fn new(store: Store, fixed_seed: Option<u64>) -> Arc<Self> {
        // A fixed seed is to give the same game, however busy the machine is.
        let engine = Engines::new(fixed_seed.is_none());
        Arc::new(Self {
            store: Arc::new(store),
            engine,
            libraries: OneAtATime::default(),
            games: Registry::new(),
            rooms: Registry::new(),
            clocks: Arc::default(),
            fixed_seed,
        })
    }

    /// The seed for a new game.
    pub(crate) fn seed(&self) -> Result<u64, getrandom::Error> {
        self.fixed_seed.map_or_else(getrandom::u64, Ok)
    }

    pub(crate) async fn open(&self, id: GameId) -> Result<OpenGame, ApiError> {
        OpenGame::find(&self.games, &self.store, &self.clocks, id).await
    }

    /// None if the game has been deleted.
    pub(crate) async fn open_if_there(
        &self,
        id: Option<GameId>,
    ) -> Result<Option<OpenGame>, ApiError> {
        let Some(id) = id else { return Ok(None) };
        match self.open(id).await {
            Err(ApiError::Refused(Refusal::NoSuchGame)) => Ok(None),
            found => found.map(Some),
        }
    }

    /// If the computer is to play in the game, it starts thinking.
    pub(crate) fn wake(&self, open: &OpenGame, client: Option<Client>) {
        computer::wake(&self.engine, open, client);
    }

    /// Lets the computer play the turns that it owed when the server last stopped, and starts the
    /// sweeps.
    pub(crate) async fn resume(self: Arc<Self>) {
        tokio::spawn(Arc::clone(&self).sweep(SWEEP));
        for id in logged(self.store.games_with_computer_to_play().await).unwrap_or_default() {
            logged(self.open(id).await).inspect(|open| self.wake(open, None));
        }
    }

    /// Removes the invitations and the rooms that have expired: at once, and again after each
    /// `pause`.
    async fn sweep(self: Arc<Self>, pause: Duration) {
        loop {
            for id in logged(self.store.expired_invitations().await).unwrap_or_default() {
                logged(async { self.open(id).await?.expire().await }.await);
            }
            for id in logged(self.store.expired_rooms().await).unwrap_or_default() {
                logged(self.expire_room(id).await);
            }
            tokio::time::sleep(pause).await;
        }
    }
}

fn logged<T>(outcome: Result<T, impl Display>) -> Option<T> {
    outcome.inspect_err(|error| tracing::error!("{error}")).ok()
}

#[cfg(test)]
mod tests;
