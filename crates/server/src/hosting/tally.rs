//! Counts what each client holds at the moment.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::client::Client;

pub(super) struct Tally {
    most: usize,
    counts: Mutex<HashMap<Client, usize>>,
}

/// Counts until it is dropped.
pub(super) struct Share {
    tally: Arc<Tally>,
    client: Client,
}

impl Tally {
    pub(super) fn new(most: usize) -> Arc<Self> {
        Arc::new(Self {
            most,
            counts: Mutex::default(),
        })
    }

    /// One more for `client`, unless it has all that it may.
    pub(super) fn take(self: &Arc<Self>, client: Client) -> Option<Share> {
        let mut counts = self.counts();
        let count = counts.entry(client).or_default();
        (*count < self.most).then(|| {
            *count += 1;
            Share {
                tally: Arc::clone(self),
                client,
            }
        })
    }

    fn counts(&self) -> MutexGuard<'_, HashMap<Client, usize>> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let mut counts = self.tally.counts();
        if let Some(count) = counts.get_mut(&self.client) {
            *count -= 1;
            if *count == 0 {
                counts.remove(&self.client);
            }
        }
    }
}
