//! Who is connected to a game.

use std::sync::Arc;

use feldzug_play::base::sides::{PerSide, Seats};

use super::{OpenGame, Snapshot};

/// A live connection. The sides that it holds count as present until it is dropped.
pub(crate) struct Presence {
    open: OpenGame,
    seats: Seats,
}

impl Presence {
    pub(crate) fn new(open: OpenGame) -> Self {
        Self {
            open,
            seats: Seats::default(),
        }
    }

    /// Tells whether these seats are new. Others hear of it only if it is a side's first
    /// connection, or was its last.
    pub(crate) fn hold(&mut self, seats: Seats) -> bool {
        let before = std::mem::replace(&mut self.seats, seats);
        if before == seats {
            return false;
        }
        self.open.state.current.send_if_modified(|now| {
            let count = |side| {
                now.connections.of(side) + usize::from(seats.holds(side))
                    - usize::from(before.holds(side))
            };
            let next = Snapshot::new(
                Arc::clone(&now.stored),
                PerSide::from_fn(count),
                now.gone,
                now.halted_at,
            );
            std::mem::replace(now, next).present() != now.present()
        });
        true
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        self.hold(Seats::default());
    }
}
