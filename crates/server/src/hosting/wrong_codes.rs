//! How many wrong codes of rooms each client may try. Right codes cost nothing, but a client that is
//! over its limit is not told of those either. That needs a look at the allowance without spending
//! it, which the other [rates](super::rates) cannot give.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

const BURST: u32 = 300;
/// The allowance gains one code in this time, which makes 30 a minute.
const REFILL: Duration = Duration::from_secs(2);

/// For each slot of clients, when its allowance will be whole again.
#[derive(Default)]
pub(super) struct WrongCodes(Mutex<HashMap<u64, Instant>>);

impl WrongCodes {
    fn slots(&self) -> MutexGuard<'_, HashMap<u64, Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes an attempt, or tells how long it takes until one is allowed.
    pub(super) fn attempt(&self, slot: u64, is_right: bool, now: Instant) -> Result<(), Duration> {
        let mut slots = self.slots();
        let whole_at = slots.get(&slot).map_or(now, |&at| at.max(now));
        let wait = (whole_at - now).saturating_sub(REFILL * (BURST - 1));
        if !wait.is_zero() {
            return Err(wait);
        }
        if !is_right {
            slots.insert(slot, whole_at + REFILL);
        }
        Ok(())
    }

    pub(super) fn forget_the_idle(&self, now: Instant) {
        self.slots().retain(|_, whole_at| *whole_at > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_300_wrong_codes_30_a_minute_are_answered_and_right_ones_are_free() {
        let (codes, start) = (WrongCodes::default(), Instant::now());
        let answered = |count, is_right, seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..count)
                .filter(|_| codes.attempt(1, is_right, now).is_ok())
                .count()
        };
        assert_eq!(answered(1000, true, 0), 1000);
        assert_eq!(answered(1000, false, 0), 300);
        assert_eq!(answered(1, true, 0), 0);
        assert_eq!(answered(1000, false, 60), 30);
        assert_eq!(codes.attempt(2, false, start), Ok(()));
    }
}
