//! What all requests share: the games, the database and the engine.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use feldzug_play::commands::Command;
use feldzug_play::game::StoredGame;
use feldzug_play::new_game;
use feldzug_play::protocol::Refusal;
use feldzug_play::sides::Seats;

use crate::computer::{self, Engines};
use crate::error::ApiError;
use crate::hosting::Client;
use crate::one_at_a_time::OneAtATime;
use crate::open_game::{OpenGame, Registry, Shared};
use crate::secret::{GameId, Secret};
use crate::store::{NewEntry, SeatedGame, Store};

const SWEEP: Duration = Duration::from_secs(60 * 60);

pub(crate) struct Hub {
    pub(crate) store: Arc<Store>,
    pub(crate) engine: Arc<Engines>,
    /// Two imports at once would each miss the other's games, and add them twice.
    pub(crate) imports: OneAtATime,
    games: Arc<Registry<Shared>>,
    fixed_seed: Option<u64>,
}

impl Hub {
    pub(crate) fn new(store: Store, fixed_seed: Option<u64>) -> Arc<Self> {
        // A fixed seed is to give the same game, however busy the machine is.
        let engine = Engines::new(fixed_seed.is_none());
        Arc::new(Self {
            store: Arc::new(store),
            engine,
            imports: OneAtATime::default(),
            games: Registry::new(),
            fixed_seed,
        })
    }

    /// The seed for a new game.
    pub(crate) fn seed(&self) -> Result<u64, getrandom::Error> {
        self.fixed_seed.map_or_else(getrandom::u64, Ok)
    }

    pub(crate) async fn open(&self, id: GameId) -> Result<OpenGame, ApiError> {
        OpenGame::find(&self.games, &self.store, id).await
    }

    /// None if the game has been deleted.
    pub(crate) async fn open_if_there(&self, id: Option<GameId>) -> Result<Option<OpenGame>, ApiError> {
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

    pub(crate) async fn create(
        &self,
        game: StoredGame,
        owner: &Secret,
        client: Option<Client>,
    ) -> Result<OpenGame, ApiError> {
        let invited = game.setup.invited;
        let mut new = NewEntry::new(GameId::random()?, game, Some(owner.holder()))?;
        new.opening.invitation = invited.map(|_| owner.invitation(&new.id).holder());
        self.insert(new).await.inspect(|open| self.wake(open, client))
    }

    async fn insert(&self, new: NewEntry) -> Result<OpenGame, ApiError> {
        let id = new.id.clone();
        self.store.insert(vec![new]).await?;
        self.open(id).await
    }

    /// In a task of its own, so that the computer answers even a caller who hangs up.
    pub(crate) async fn carry_out(
        &self,
        open: &OpenGame,
        seats: Seats,
        command: Command,
        client: Option<Client>,
    ) -> Result<(), ApiError> {
        let (engine, open) = (Arc::clone(&self.engine), open.clone());
        let task = tokio::spawn(async move {
            open.change(move |game| command.decide(game, seats))
                .await
                .inspect(|()| computer::wake(&engine, &open, client))
        });
        task.await.map_err(ApiError::internal)?
    }

    /// The game that follows `open`. It is made when it is first asked for, and again once it is finished or deleted.
    pub(crate) async fn rematch(self: Arc<Self>, open: &OpenGame) -> Result<OpenGame, ApiError> {
        let mut last = open.clone();
        loop {
            let hub = Arc::clone(&self);
            last = last.alone(|open| async move { hub.next_game(&open).await }).await?;
            if last.now().game.outcome().is_none() {
                return Ok(last);
            }
        }
    }

    async fn next_game(&self, open: &OpenGame) -> Result<OpenGame, ApiError> {
        match self.open_if_there(open.now().rematch.clone()).await? {
            Some(next) if !new_game::is_replaced(&next.now().game) => Ok(next),
            _ => self.start_rematch(open).await,
        }
    }

    async fn start_rematch(&self, open: &OpenGame) -> Result<OpenGame, ApiError> {
        let old = open.now();
        let game = new_game::rematch(&old.game, old.holders.iter().map(|seat| seat.0).collect(), self.seed()?)?;
        let holders = old.holders.iter().map(|&(side, holder)| (game.setup.side_in_rematch(side), holder)).collect();
        let mut new = NewEntry::new(GameId::random()?, game, None)?;
        (new.opening.holders, new.rematch_of) = (holders, Some(old.id.clone()));
        let new = self.insert(new).await?;
        open.publish(SeatedGame { rematch: Some(new.now().id.clone()), ..SeatedGame::clone(&old) }, false);
        Ok(new)
    }

    /// Lets the computer play the turns that it owed when the server last stopped, and starts the sweeps.
    pub(crate) async fn resume(self: Arc<Self>) {
        tokio::spawn(Arc::clone(&self).sweep(SWEEP));
        for id in logged(self.store.games_with_computer_to_play().await).unwrap_or_default() {
            logged(self.open(id).await).inspect(|open| self.wake(open, None));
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
}

fn logged<T>(outcome: Result<T, impl Display>) -> Option<T> {
    outcome.inspect_err(|error| tracing::error!("{error}")).ok()
}

#[cfg(test)]
mod tests;
