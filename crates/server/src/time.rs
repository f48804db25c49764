//! The server's time, in milliseconds since 1970. It follows the system's clock forwards, but never
//! backwards: once that has been set back, this time goes on at a steady pace ahead of it.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, Instant, SystemTime};

static START: LazyLock<Instant> = LazyLock::new(Instant::now);
static TIME: ForwardTime = ForwardTime::new();

pub(crate) fn now() -> i64 {
    // This is read first, so that a delay between the two readings cannot put the time ahead.
    let system = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    TIME.read(milliseconds(system), milliseconds(START.elapsed()))
}

fn milliseconds(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

struct ForwardTime {
    /// The most by which the system's clock has been ahead of the steady one.
    offset: AtomicI64,
}

impl ForwardTime {
    const fn new() -> Self {
        Self {
            offset: AtomicI64::new(0),
        }
    }

    fn read(&self, system: i64, steady: i64) -> i64 {
        let offset = system - steady;
        let earlier = self.offset.fetch_max(offset, Ordering::Relaxed);
        steady + offset.max(earlier)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_goes_on_when_the_system_steps_back_and_follows_it_through_a_sleep() {
        let time = ForwardTime::new();
        assert_eq!(time.read(5000, 0), 5000);
        assert_eq!(time.read(1010, 10), 5010);
        assert_eq!(time.read(1030, 30), 5030);
        assert_eq!(time.read(9000, 40), 9000);
    }
}
