//! Keeps the clocks whether or not anybody watches: it brings each game that is due up to the
//! present, and stores that the server is up.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;

use crate::error::ApiError;
use crate::hub::Hub;
use crate::secret::GameId;
use crate::time::now;

const TICK: Duration = Duration::from_millis(100);
const PAUSE_AFTER_STORAGE_FAULT: Duration = Duration::from_secs(1);

/// Gives the clocks back the time for which the server was down, and keeps them from then on.
pub(crate) async fn start(hub: &Arc<Hub>) {
    match hub.store.games_with_running_clocks().await {
        Ok((ids, last_beat)) => hub.clocks.open(ids, last_beat, now()),
        Err(error) => tracing::error!("{error}"),
    }
    tick(hub).await;
    tokio::spawn(keep(Arc::clone(hub)));
}

async fn keep(hub: Arc<Hub>) {
    loop {
        hub.clocks.until_a_clock_runs().await;
        tokio::time::sleep(TICK).await;
        if !tick(&hub).await {
            tokio::time::sleep(PAUSE_AFTER_STORAGE_FAULT).await;
        }
    }
}

/// Tells whether every game that was due could be stored.
async fn tick(hub: &Arc<Hub>) -> bool {
    let time = now();
    let mut tasks = JoinSet::new();
    for id in hub.clocks.tick(time) {
        tasks.spawn(catch_up(Arc::clone(hub), id));
    }
    let stored = tasks.join_all().await;
    if hub.clocks.is_beat_due(time) {
        match hub.store.beat(time).await {
            Ok(()) => hub.clocks.note_beat(time),
            Err(_) => hub.clocks.note_failed_beat(),
        }
    }
    !stored.contains(&false)
}

/// Tells whether the storage has worked.
async fn catch_up(hub: Arc<Hub>, id: GameId) -> bool {
    // A game that is gone or cannot be read must not hold up the others.
    let Ok(open) = hub.open(id.clone()).await else {
        hub.clocks.note(&id, None, now());
        return true;
    };
    let outcome = open.alone(|open| async move { open.catch_up().await });
    let Err(error) = outcome.await else {
        return true;
    };
    tracing::error!("a clock: {error}");
    !matches!(error, ApiError::Storage(_))
}
