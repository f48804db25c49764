//! Ends the games whose clock has run out, whether or not anybody watches. Time for which the
//! server was down is given back.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use feldzug_play::model::game::{Event, GameState};
use tokio::sync::watch;
use tokio::task::JoinSet;

use crate::error::ApiError;
use crate::open_game::{OpenGame, Shared};
use crate::registry::Registry;
use crate::secret::GameId;
use crate::store::{Change, Store, now};

const TICK: Duration = Duration::from_millis(100);
const PAUSE_AFTER_STORAGE_FAULT: Duration = Duration::from_secs(2);

/// The rest are milliseconds. After a longer gap between two ticks, the machine has slept.
const LONGEST_GAP: i64 = 3_000;
/// A kill gives a player at most one beat. Beats are rare while every clock that runs has more than
/// [`PLENTY`].
const BEATS: [i64; 2] = [500, 60_000];
const PLENTY: i64 = 60 * 60 * 1000;

#[derive(Clone)]
pub(crate) struct Timekeeper {
    games: Arc<Registry<Shared>>,
    store: Arc<Store>,
    /// Of each game in which a clock runs.
    deadlines: watch::Sender<HashMap<GameId, i64>>,
    /// When the clocks were last looked at.
    seen: watch::Sender<i64>,
}

impl Timekeeper {
    pub(crate) fn new(games: Arc<Registry<Shared>>, store: Arc<Store>) -> Self {
        Self {
            games,
            store,
            deadlines: watch::Sender::default(),
            seen: watch::Sender::new(now()),
        }
    }

    /// Call it after each change of a game.
    pub(crate) fn note(&self, open: &OpenGame) {
        self.deadlines.send_if_modified(|deadlines| {
            let game = open.now();
            match game.game.deadline().filter(|_| !game.gone) {
                Some(deadline) => deadlines.insert(game.id.clone(), deadline).is_none(),
                None => deadlines.remove(&game.id).is_some(),
            }
        });
    }

    /// After a sleep of the machine, nothing may happen in a game before its clocks have had that
    /// time back.
    pub(crate) async fn caught_up(&self, open: &OpenGame) {
        if open.now().game.deadline().is_some() {
            self.seen
                .subscribe()
                .wait_for(|seen| now() - seen <= LONGEST_GAP)
                .await
                .map(drop)
                .ok();
        }
    }

    /// Gives the clocks back the time for which the server was down, and keeps them from then on.
    pub(crate) async fn start(&self) {
        let found = self.store.games_with_running_clocks().await;
        let (ids, beat) = found
            .inspect_err(|error| tracing::error!("{error}"))
            .unwrap_or_default();
        self.deadlines
            .send_replace(ids.into_iter().map(|id| (id, 0)).collect());
        let is_owed = !self.give_back(beat).await;
        tokio::spawn(self.clone().keep(is_owed.then_some(beat)));
    }

    /// While nothing can be stored, no turn can be played, so that counts as being `down` too.
    async fn keep(self, mut down: Option<i64>) {
        let (mut changes, mut beat) = (self.deadlines.subscribe(), 0);
        self.seen.send_replace(now());
        loop {
            if self.deadlines.borrow().is_empty() {
                changes
                    .wait_for(|deadlines| !deadlines.is_empty())
                    .await
                    .map(drop)
                    .ok();
                self.seen.send_replace(now());
            }
            tokio::time::sleep(if down.is_some() {
                PAUSE_AFTER_STORAGE_FAULT
            } else {
                TICK
            })
            .await;
            let (time, seen) = (now(), *self.seen.borrow());
            down = down.or((time - seen > LONGEST_GAP).then_some(seen));
            if let Some(since) = down {
                down = (!self.give_back(since).await).then_some(since);
                self.seen.send_replace(now());
                continue;
            }
            self.seen.send_replace(time);
            let has_plenty = self
                .deadlines
                .borrow()
                .values()
                .all(|deadline| deadline - time > PLENTY);
            let is_kept = self.update(time, |game| game.timeout(now())).await;
            if (time - beat).abs() >= BEATS[usize::from(has_plenty)] || !is_kept {
                (down, beat) = (
                    (self.store.beat(time).await.is_err() || !is_kept).then_some(time),
                    time,
                );
            }
        }
    }

    async fn give_back(&self, down: i64) -> bool {
        self.update(i64::MAX, move |game| game.outage(down, now()))
            .await
    }

    /// Adds an `event` to each game whose deadline is `due`. Tells whether all could be stored.
    async fn update(
        &self,
        due: i64,
        event: impl Fn(&GameState) -> Option<Event> + Copy + Send + 'static,
    ) -> bool {
        let mut tasks = JoinSet::new();
        for (id, _) in self
            .deadlines
            .borrow()
            .iter()
            .filter(|(_, deadline)| **deadline <= due)
        {
            tasks.spawn(self.clone().add(id.clone(), event));
        }
        tasks
            .join_all()
            .await
            .into_iter()
            .all(|is_stored| is_stored)
    }

    async fn add(
        self,
        id: GameId,
        event: impl Fn(&GameState) -> Option<Event> + Send + 'static,
    ) -> bool {
        // A game that is gone or cannot be read must not hold up the others.
        let Ok(open) = OpenGame::find(&self.games, &self.store, id.clone()).await else {
            self.deadlines
                .send_modify(|deadlines| deadlines.retain(|other, _| *other != id));
            return true;
        };
        let outcome = open
            .update(move |now| Ok(Change::of(event(&now.game))))
            .await;
        self.note(&open);
        !matches!(
            outcome.inspect_err(|error| tracing::error!("a clock: {error}")),
            Err(ApiError::Storage(_))
        )
    }
}
