//! Lets the computer take its turns, away from the threads that answer requests.

use std::sync::Arc;
use std::time::Duration;

use feldzug_engine::Stop;
use feldzug_play::game::Event;
use feldzug_play::jobs::{Job, TurnJob};

use crate::error::ApiError;
use crate::open_game::OpenGame;
use crate::queue::EngineQueue;

const PAUSE_AFTER_STORAGE_FAULT: Duration = Duration::from_secs(2);

/// Starts thinking if the computer is to play and is not at it already.
pub(crate) fn wake(engine: &Arc<EngineQueue>, open: &OpenGame) {
    let job = TurnJob::of(&open.now().game).filter(|_| !open.now().gone);
    let Some((job, right)) = job.and_then(|job| Some((job, open.right_to_think()?))) else { return };
    let (engine, open) = (Arc::clone(engine), open.clone());
    tokio::spawn(async move {
        if let Err(error) = play(&engine, &open, job).await {
            tracing::error!("the computer could not play: {error}");
            if !matches!(error, ApiError::Storage(_)) {
                return;
            }
            tokio::time::sleep(PAUSE_AFTER_STORAGE_FAULT).await;
        }
        // Whoever changed the game in the meantime found the right taken, so look again.
        drop(right);
        wake(&engine, &open);
    });
}

/// Plays one turn, or gives it up as soon as a take-back, a resignation or a deletion has overtaken it.
async fn play(engine: &EngineQueue, open: &OpenGame, job: TurnJob) -> Result<(), ApiError> {
    let mut changes = open.watch();
    let event = tokio::select! {
        event = think(engine, job) => event?,
        _ = changes.wait_for(|now| now.gone || TurnJob::of(&now.game) != Some(job)) => return Ok(()),
    };
    open.change(move |game| Ok(job.accept(game, event))).await
}

/// A level that does not search need not wait behind those that do.
async fn think(engine: &EngineQueue, job: TurnJob) -> Result<Event, ApiError> {
    if job.searches() {
        return engine.work(job).await;
    }
    Ok(tokio::task::spawn_blocking(move || job.run(&Stop::default())).await.map_err(ApiError::internal)??)
}
