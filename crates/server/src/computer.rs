//! Lets the computer take its turns, away from the threads that answer requests.

use std::time::Duration;

use feldzug_engine::Stop;
use feldzug_play::{Answer, Task};

use crate::error::ApiError;
use crate::table::Table;

const PAUSE_AFTER_STORAGE_FAULT: Duration = Duration::from_secs(2);

/// Starts thinking if the computer is to play and is not at it already.
pub(crate) fn wake(table: &Table) {
    if table.now().gone || table.now().game.task().is_none() {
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

/// Plays one turn, or gives it up as soon as a take-back, a resignation or a deletion has overtaken it.
async fn play(table: &Table) -> Result<(), ApiError> {
    let Some(task) = table.now().game.task() else {
        return Ok(());
    };
    let answer = tokio::select! {
        answer = think(table, task.clone()) => answer?,
        () = overtaken(table, &task) => return Ok(()),
    };
    table.change(|game| Ok(game.accept(answer))).await
}

/// A level that does not search need not wait behind those that do.
async fn think(table: &Table, task: Task) -> Result<Answer, ApiError> {
    let answer = if task.searches() {
        table.hub().engine.run(|stop| task.think(stop)).await?
    } else {
        tokio::task::spawn_blocking(|| task.think(Stop::default())).await.map_err(ApiError::internal)?
    };
    answer.map_err(ApiError::internal)
}

async fn overtaken(table: &Table, task: &Task) {
    table.watch().wait_for(|now| now.gone || now.game.task().as_ref() != Some(task)).await.ok();
}

#[cfg(test)]
mod tests {
    use feldzug_play::{Event, Match, Offer, Refusal, Wishes};

    use super::*;
    use crate::hub::Hub;
    use crate::secret::GameId;
    use crate::store::{Change, Store};

    type Request = fn(&Match) -> Result<Option<Event>, Refusal>;

    #[tokio::test]
    async fn a_take_back_or_a_resignation_ends_the_thinking_without_its_answer() {
        let folder = tempfile::tempdir().unwrap();
        let hub = Hub::new(Store::open(&folder.path().join("games")).unwrap());
        let _no_search_can_end = hub.engine.block();
        let requests: [Request; 2] = [
            |game| game.take_back(game.setup().people(), game.version()),
            |game| game.resign(game.setup().people(), None),
        ];
        for request in requests {
            let wishes: Wishes = serde_json::from_str(r#"{"opponent": "master"}"#).unwrap();
            let table =
                hub.create(GameId::random().unwrap(), wishes.setup(1).unwrap(), Change::default(), None).await.unwrap();
            let offer = Offer { round: 1, turn: "W@e1".into(), revision: None };
            table.change(move |game| game.submit(game.setup().people(), &offer)).await.unwrap();
            assert!(table.computer_seat().is_none());
            table.change(request).await.unwrap();
            let seat_is_free = async {
                while table.computer_seat().is_none() {
                    tokio::task::yield_now().await;
                }
            };
            tokio::time::timeout(Duration::from_secs(60), seat_is_free).await.unwrap();
            assert_eq!(table.now().game.version(), 2);
        }
    }
}
