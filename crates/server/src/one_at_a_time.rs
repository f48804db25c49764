//! Work of which each browser may do only one piece at a time.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{Mutex as Lock, OwnedMutexGuard};

use crate::secret::Holder;

#[derive(Default)]
pub(crate) struct OneAtATime(Mutex<HashMap<Holder, Weak<Lock<()>>>>);

impl OneAtATime {
    /// Waits until this browser's earlier guards have been dropped.
    pub(crate) async fn enter(&self, holder: Holder) -> OwnedMutexGuard<()> {
        self.lock_of(holder).lock_owned().await
    }

    fn lock_of(&self, holder: Holder) -> Arc<Lock<()>> {
        let mut locks = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        locks.retain(|_, lock| lock.strong_count() > 0);
        let lock = locks
            .get(&holder)
            .and_then(Weak::upgrade)
            .unwrap_or_default();
        locks.insert(holder, Arc::downgrade(&lock));
        lock
    }
}
