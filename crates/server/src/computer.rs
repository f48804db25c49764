//! Lets the computer take its turns, away from the threads that answer requests.

use std::sync::Arc;
use std::time::Duration;

use feldzug_play::features::games::computer::TurnJob;

use crate::error::ApiError;
use crate::hosting::Client;
use crate::open_game::OpenGame;
use crate::queue::{Asker, EngineQueue};
use crate::store::Change;
use crate::time;

const PAUSE_AFTER_STORAGE_FAULT: Duration = Duration::from_secs(2);

/// Where the computer thinks. Cheap turns have a queue of their own, so that they never wait for a
/// long search.
pub(crate) struct Engines {
    pub(crate) searches: EngineQueue,
    pub(crate) cheap_turns: EngineQueue,
    pub(crate) puzzles: EngineQueue,
}

impl Engines {
    pub(crate) fn new(timed: bool) -> Arc<Self> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let [searches, cheap_turns, puzzles] =
            [cores, 1, 1].map(|cores| EngineQueue::new(cores, timed));
        Arc::new(Self {
            searches,
            cheap_turns,
            puzzles,
        })
    }
}

/// Starts thinking, in the name of `client`, if the computer is to play and is not at it already.
pub(crate) fn wake(engine: &Arc<Engines>, open: &OpenGame, client: Option<Client>) {
    let job = TurnJob::of(&open.now().game).filter(|_| !open.now().gone);
    let Some((job, right)) = job.and_then(|job| Some((job, open.right_to_think()?))) else {
        return;
    };
    let (engine, open) = (Arc::clone(engine), open.clone());
    tokio::spawn(async move {
        if let Err(error) = play(&engine, &open, job, client).await {
            tracing::error!("the computer could not play: {error}");
            if !matches!(error, ApiError::Storage(_)) {
                return;
            }
            tokio::time::sleep(PAUSE_AFTER_STORAGE_FAULT).await;
        }
        // Whoever changed the game in the meantime found the right taken, so look again.
        drop(right);
        wake(&engine, &open, client);
    });
}

/// Plays one turn, or gives it up as soon as a take-back, a resignation or a deletion has overtaken
/// it.
async fn play(
    engine: &Engines,
    open: &OpenGame,
    job: TurnJob,
    client: Option<Client>,
) -> Result<(), ApiError> {
    let queue = if job.is_cheap() {
        &engine.cheap_turns
    } else {
        &engine.searches
    };
    let asker = Asker {
        client,
        holder: open.now().holders.first().map(|seat| seat.1),
    };
    let mut changes = open.watch();
    let event = tokio::select! {
        event = queue.play(asker, job) => event?,
        _ = changes.wait_for(|now| now.gone || TurnJob::of(&now.game) != Some(job)) => return Ok(()),
    };
    open.update(move |now| Ok(Change::of(job.accept(&now.game, event, time::now()))))
        .await
}
