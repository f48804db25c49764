//! The games or the rooms that are in memory. Each is there once, and leaves with its last user.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use tokio::sync::OnceCell;

use crate::secret::GameId;

pub(crate) struct Registry<T>(Mutex<HashMap<GameId, Weak<Entry<T>>>>);

/// It is taken before its value is read, so that two requests can never hold different copies.
pub(crate) struct Entry<T> {
    registry: Arc<Registry<T>>,
    id: GameId,
    pub(crate) value: OnceCell<Arc<T>>,
}

impl<T> Drop for Entry<T> {
    fn drop(&mut self) {
        let mut entries = self.registry.entries();
        // A successor may have taken its place already.
        if entries
            .get(&self.id)
            .is_some_and(|entry| entry.strong_count() == 0)
        {
            entries.remove(&self.id);
        }
    }
}

impl<T> Registry<T> {
    pub(crate) fn new() -> Arc<Self> {
        Arc::new(Self(Mutex::default()))
    }

    pub(crate) fn entry(self: &Arc<Self>, id: &GameId) -> Arc<Entry<T>> {
        let mut entries = self.entries();
        entries.get(id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let entry = Arc::new(Entry {
                registry: Arc::clone(self),
                id: id.clone(),
                value: OnceCell::new(),
            });
            entries.insert(id.clone(), Arc::downgrade(&entry));
            entry
        })
    }

    pub(crate) fn entries(&self) -> MutexGuard<'_, HashMap<GameId, Weak<Entry<T>>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
