//! Counts what each client holds at the moment.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::client::Client;

pub(super) struct Tally {
    most: usize,
    held: Mutex<HashMap<Client, usize>>,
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
            held: Mutex::default(),
        })
    }

    /// One more for `client`, unless it has all that it may.
    pub(super) fn take(self: &Arc<Self>, client: Client) -> Option<Share> {
        let mut held = self.held();
        let count = held.entry(client).or_default();
        (*count < self.most).then(|| {
            *count += 1;
            Share {
                tally: Arc::clone(self),
                client,
            }
        })
    }

    fn held(&self) -> MutexGuard<'_, HashMap<Client, usize>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        if let Entry::Occupied(mut count) = self.tally.held().entry(self.client) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}
