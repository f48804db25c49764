//! The games or the rooms that are in memory. Each is there once, and leaves with its last user.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use tokio::sync::OnceCell;

use crate::secret::GameId;

pub(crate) struct Registry<T>(Mutex<HashMap<GameId, Weak<Slot<T>>>>);

/// It is taken before its value is read, so that two requests can never hold different copies.
pub(crate) struct Slot<T> {
    registry: Arc<Registry<T>>,
    id: GameId,
    pub(crate) value: OnceCell<Arc<T>>,
}

impl<T> Drop for Slot<T> {
    fn drop(&mut self) {
        let mut slots = self.registry.slots();
        // A successor may have taken its place already.
        if slots
            .get(&self.id)
            .is_some_and(|slot| slot.strong_count() == 0)
        {
            slots.remove(&self.id);
        }
    }
}

impl<T> Registry<T> {
    pub(crate) fn new() -> Arc<Self> {
        Arc::new(Self(Mutex::default()))
    }

    pub(crate) fn slot(self: &Arc<Self>, id: &GameId) -> Arc<Slot<T>> {
        let mut slots = self.slots();
        slots.get(id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let slot = Arc::new(Slot {
                registry: Arc::clone(self),
                id: id.clone(),
                value: OnceCell::new(),
            });
            slots.insert(id.clone(), Arc::downgrade(&slot));
            slot
        })
    }

    pub(crate) fn slots(&self) -> MutexGuard<'_, HashMap<GameId, Weak<Slot<T>>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
