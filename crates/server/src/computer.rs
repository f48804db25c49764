//! Lets the computer take its turns, away from the threads that answer requests.

use std::time::Duration;

use feldzug_play::Task;

use crate::error::ApiError;
use crate::table::Table;

const PAUSE_AFTER_STORAGE_FAULT: Duration = Duration::from_secs(2);

/// Starts thinking if the computer is to play and is not at it already.
pub(crate) fn wake(table: &Table) {
    if table.now().game.task().is_none() {
        return;
    }
    let Some(seat) = table.computer_seat() else {
        return;
    };
    let table = table.clone();
    tokio::spawn(async move {
        if let Err(error) = play(&table).await {
            tracing::error!("the computer could not play: {error}");
            if !matches!(error, ApiError::Storage(_)) {
                return;
            }
            tokio::time::sleep(PAUSE_AFTER_STORAGE_FAULT).await;
        }
        // Whoever changed the game in the meantime found the seat taken, so look again.
        drop(seat);
        wake(&table);
    });
}

async fn play(table: &Table) -> Result<(), ApiError> {
    let core = table.hub().cores.acquire().await.map_err(ApiError::internal)?;
    let Some(task) = table.now().game.task() else {
        return Ok(());
    };
    let thinking = tokio::task::spawn_blocking(|| Task::think(task));
    let answer = thinking.await.map_err(ApiError::internal)?.map_err(ApiError::internal)?;
    drop(core);
    table.change(|game| Ok(game.accept(answer))).await
}
