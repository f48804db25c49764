//! The queue through which all searches go, so that they leave room for requests.

mod slots;

use std::sync::Arc;
use std::time::Duration;

use feldzug_engine::{Level, Stop};
use feldzug_play::features::games::computer::TurnJob;
use feldzug_play::model::game::Event;
use tokio::sync::Semaphore;

use crate::error::ApiError;
pub(crate) use slots::Asker;
use slots::{Slots, Urgency};

/// How many requests for advice may run or wait at once.
const MOST_ADVICE: usize = 64;
const TOO_MUCH: &str = "the engine has too much to do; try again in a moment";

/// Runs a bounded number of jobs at a time.
pub(crate) struct EngineQueue {
    slots: Arc<Slots>,
    tickets: Semaphore,
    /// Whether a job is stopped at its cap on time.
    timed: bool,
}

struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl EngineQueue {
    /// Of several cores, one is left to the requests.
    pub(crate) fn new(cores: usize, timed: bool) -> Self {
        Self {
            slots: Slots::new(cores.saturating_sub(1).max(1)),
            tickets: Semaphore::new(MOST_ADVICE),
            timed,
        }
    }

    /// For work that no game depends on: it lets its asker's turns pass, and is refused past a
    /// limit.
    pub(crate) async fn advise<T: Send + 'static>(
        &self,
        asker: Asker,
        cap: Option<Duration>,
        job: impl FnOnce(Stop) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let _ticket = self
            .tickets
            .try_acquire()
            .map_err(|_| ApiError::Busy(TOO_MUCH))?;
        self.run((asker, Urgency::Advice), cap.filter(|_| self.timed), job)
            .await
    }

    pub(crate) async fn play(&self, asker: Asker, job: TurnJob) -> Result<Event, ApiError> {
        let cap = self.timed.then_some(Level::TIME_CAP);
        Ok(self
            .run((asker, Urgency::Turn), cap, move |stop| job.run(&stop))
            .await??)
    }

    /// Runs `job` on a thread of its own. Dropping the future, as a shutdown does too, withdraws
    /// a job that waits, and signals the `Stop` of one that runs.
    async fn run<T: Send + 'static>(
        &self,
        (asker, urgency): (Asker, Urgency),
        cap: Option<Duration>,
        job: impl FnOnce(Stop) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let slot = self
            .slots
            .take(asker, urgency)
            .await
            .map_err(ApiError::internal)?;
        let stop = Stop::default();
        let guard = StopOnDrop(stop.clone());
        let mut running = tokio::task::spawn_blocking(move || {
            // LoadedGame here, since a stopped job needs its core until it returns.
            let _slot = slot;
            job(stop)
        });
        let ended = tokio::time::timeout(cap.unwrap_or(Duration::MAX), &mut running).await;
        drop(guard);
        match ended {
            Ok(outcome) => outcome,
            Err(_) => running.await,
        }
        .map_err(ApiError::internal)
    }

    /// Keeps all jobs waiting until the result is dropped.
    #[cfg(test)]
    pub(crate) fn block(&self) -> impl Sized + use<> {
        Vec::from_iter(
            (0..self.slots.free()).map(|_| self.slots.take(Asker::default(), Urgency::Turn)),
        )
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    /// Only keeps a broken build from hanging.
    const PATIENCE: Duration = Duration::from_secs(60);
    const ANYONE: (Asker, Urgency) = (
        Asker {
            client: None,
            holder: None,
        },
        Urgency::Turn,
    );

    #[test]
    fn one_of_several_cores_is_left_free() {
        assert_eq!(
            [1, 2, 8].map(|cores| EngineQueue::new(cores, true).slots.free()),
            [1, 1, 7]
        );
    }

    #[test]
    fn a_dropped_job_is_stopped_and_keeps_its_slot_until_it_returns() {
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let queue = Arc::new(EngineQueue::new(1, true));
        let (started, has_started) = mpsc::channel();
        let (finish, may_finish) = mpsc::channel::<()>();
        let job = move |stop| started.send(stop).map(|()| may_finish.recv());
        let shared = Arc::clone(&queue);
        let waiter = runtime.spawn(async move { shared.run(ANYONE, None, job).await.is_ok() });
        let stop = has_started.recv_timeout(PATIENCE).unwrap();
        assert!(!stop.is_stopped());
        waiter.abort();
        runtime.block_on(waiter).unwrap_err();
        assert_eq!((stop.is_stopped(), queue.slots.free()), (true, 0));
        drop(finish);
        assert_eq!(
            runtime
                .block_on(queue.run(ANYONE, None, |stop| stop.is_stopped()))
                .ok(),
            Some(false)
        );
    }

    #[test]
    fn a_shutdown_stops_a_running_job() {
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let (started, has_started) = mpsc::channel();
        let (ended, has_ended) = mpsc::channel();
        let job = move |stop: Stop| {
            started.send(()).unwrap();
            let pause = Duration::from_millis(1);
            let stopped = (0..PATIENCE.as_millis())
                .inspect(|_| std::thread::sleep(pause))
                .any(|_| stop.is_stopped());
            ended.send(stopped).unwrap();
        };
        runtime.spawn(async {
            EngineQueue::new(1, true)
                .run(ANYONE, None, job)
                .await
                .is_ok()
        });
        has_started.recv_timeout(PATIENCE).unwrap();
        drop(runtime);
        assert_eq!(has_ended.try_recv(), Ok(true));
    }

    #[tokio::test]
    async fn advice_is_refused_past_the_limit_while_a_turn_is_taken_and_passes_the_pile() {
        let queue = Arc::new(EngineQueue::new(1, true));
        let blocked = queue.block();
        let (done, order) = mpsc::channel();
        let mut jobs = tokio::task::JoinSet::new();
        for name in ["advice"; MOST_ADVICE].into_iter().chain(["turn"]) {
            let (queue, done) = (Arc::clone(&queue), done.clone());
            jobs.spawn(async move {
                let job = move |_| done.send(name).is_ok();
                if name == "turn" {
                    queue
                        .run((ANYONE.0, Urgency::Turn), None, job)
                        .await
                        .is_ok()
                } else {
                    queue.advise(ANYONE.0, None, job).await.is_ok()
                }
            });
            tokio::task::yield_now().await;
        }
        assert!(matches!(
            queue.advise(ANYONE.0, None, drop).await,
            Err(ApiError::Busy(_))
        ));
        drop(blocked);
        assert!(jobs.join_all().await.into_iter().all(|ran| ran));
        assert_eq!(order.try_iter().position(|name| name == "turn"), Some(0));
        assert!(queue.advise(ANYONE.0, None, drop).await.is_ok());
    }

    #[tokio::test]
    async fn a_job_is_stopped_at_its_cap_and_still_answers() {
        let until_stopped =
            |stop: Stop| std::iter::repeat_with(std::thread::yield_now).any(|()| stop.is_stopped());
        let queue = EngineQueue::new(1, true);
        let answer = tokio::time::timeout(
            PATIENCE,
            queue.run(ANYONE, Some(Duration::ZERO), until_stopped),
        )
        .await;
        assert!(answer.unwrap().unwrap());
    }

    #[tokio::test]
    async fn a_job_that_panics_frees_its_slot() {
        let queue = EngineQueue::new(1, true);
        assert!(
            queue
                .run(ANYONE, None, |_| panic!("on purpose"))
                .await
                .is_err()
        );
        assert_eq!(queue.slots.free(), 1);
    }
}
