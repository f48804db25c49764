//! Shares a few slots out fairly: in turn between clients, and in turn between the browsers of one
//! client.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::oneshot;

use crate::hosting::Client;
use crate::secret::Holder;

/// For whom the engine works.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Asker {
    /// None for this machine, and for the server itself.
    pub(crate) client: Option<Client>,
    pub(crate) holder: Option<Holder>,
}

/// Of one asker's jobs, the turns go first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Urgency {
    Turn,
    Advice,
}

pub(super) struct Slots(Mutex<Waiting>);

struct Waiting {
    free: usize,
    /// The first waiter of an asker holds the place of them all.
    waiting: Vec<(Asker, Urgency, oneshot::Sender<Slot>)>,
}

impl Waiting {
    fn send_back(&mut self, served: Asker) {
        self.waiting
            .sort_by_key(|&(asker, ..)| (asker.client == served.client, asker == served));
    }

    fn next(&mut self) -> Option<(Asker, oneshot::Sender<Slot>)> {
        self.waiting.retain(|(.., waiter)| !waiter.is_closed());
        let asker = self.waiting.first()?.0;
        let own = self
            .waiting
            .iter()
            .enumerate()
            .filter(|(_, waiter)| waiter.0 == asker);
        let (.., waiter) = self
            .waiting
            .remove(own.min_by_key(|(_, waiter)| waiter.1)?.0);
        self.send_back(asker);
        Some((asker, waiter))
    }
}

/// Goes to the next in line when it is dropped.
pub(super) struct Slot(Arc<Slots>, Asker);

impl Slots {
    pub(super) fn new(free: usize) -> Arc<Self> {
        Arc::new(Self(Mutex::new(Waiting {
            free,
            waiting: Vec::new(),
        })))
    }

    pub(super) fn take(
        self: &Arc<Self>,
        asker: Asker,
        urgency: Urgency,
    ) -> oneshot::Receiver<Slot> {
        let (waiter, slot) = oneshot::channel();
        let mut line = self.line();
        if line.free > 0 {
            line.free -= 1;
            drop(line);
            waiter.send(Slot(Arc::clone(self), asker)).ok();
        } else {
            line.waiting.push((asker, urgency, waiter));
        }
        slot
    }

    #[cfg(test)]
    pub(super) fn free(&self) -> usize {
        self.line().free
    }

    fn line(&self) -> MutexGuard<'_, Waiting> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut line = self.0.line();
        // Whoever has come while this job ran goes before its asker's next.
        line.send_back(self.1);
        let Some((asker, waiter)) = line.next() else {
            return line.free += 1;
        };
        drop(line);
        waiter.send(Slot(Arc::clone(&self.0), asker)).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn asker(address: u8, browser: u8) -> Asker {
        Asker {
            client: Some(Client::at([192, 0, 2, address].into())),
            holder: Some(Holder([browser; 32])),
        }
    }

    /// The order in which the jobs get the one slot, which the first takes at once.
    fn order(jobs: &[(Asker, Urgency)]) -> Vec<usize> {
        let slots = Slots::new(1);
        let mut waiting: Vec<_> = jobs
            .iter()
            .map(|&(asker, urgency)| slots.take(asker, urgency))
            .collect();
        jobs.iter()
            .map(|_| {
                waiting
                    .iter_mut()
                    .position(|slot| slot.try_recv().is_ok())
                    .unwrap()
            })
            .collect()
    }

    #[test]
    fn another_client_waits_only_for_the_job_that_runs_however_many_tokens_the_pile_has() {
        let pile = (0..300).map(|game| (asker(1, game as u8), Urgency::Turn));
        let jobs: Vec<_> = pile.chain([(asker(2, 0), Urgency::Advice); 2]).collect();
        assert_eq!(order(&jobs)[..4], [0, 300, 1, 301]);
    }

    #[test]
    fn the_browsers_of_one_client_take_turns_and_a_turn_passes_its_askers_advice() {
        let [advice, turn] = [Urgency::Advice, Urgency::Turn].map(|urgency| (asker(1, 1), urgency));
        assert_eq!(
            order(&[advice, advice, advice, turn, (asker(1, 2), Urgency::Turn)]),
            [0, 4, 3, 1, 2]
        );
    }

    #[test]
    fn a_waiter_who_has_left_takes_no_slot() {
        let slots = Slots::new(1);
        let [running, left] = [1, 2].map(|address| slots.take(asker(address, 0), Urgency::Turn));
        drop((left, running));
        assert_eq!(slots.free(), 1);
    }
}
