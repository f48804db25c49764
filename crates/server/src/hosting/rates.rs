//! How often each client may ask for something.

use std::convert::Infallible;
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, RateLimiter};

use super::Limits;
use super::client::Client;
use super::limits::quota;
use super::wrong_codes::WrongCodes;

/// Clients are spread over this many slots, which bounds the memory however many there are.
const SLOTS: u64 = 1 << 18;
const SWEEP: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Account {
    Requests,
    Games,
    Advice,
}

impl Account {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Requests => "requests",
            Self::Games => "new games",
            Self::Advice => "requests to the engine",
        }
    }
}

pub(super) struct Rates {
    spread: RandomState,
    /// One for each [`Account`].
    limiters: [DefaultKeyedRateLimiter<u64>; 3],
    wrong_codes: WrongCodes,
    warnings: DefaultDirectRateLimiter,
}

impl Rates {
    pub(super) fn new(limits: &Limits) -> Self {
        Self {
            spread: RandomState::new(),
            limiters: [limits.requests, limits.games, limits.advice].map(RateLimiter::keyed),
            wrong_codes: WrongCodes::default(),
            warnings: RateLimiter::direct(quota(10, 6)),
        }
    }

    /// Takes `count` from the client's allowance, or tells how long it takes until there are so
    /// many. More than a full allowance costs a full one.
    pub(super) fn charge(
        &self,
        client: Client,
        account: Account,
        count: NonZeroU32,
    ) -> Result<(), Duration> {
        let limiter = &self.limiters[account as usize];
        match limiter.check_key_n(&self.slot(client), count) {
            Ok(outcome) => outcome.map_err(|refusal| refusal.wait_time_from(limiter.clock().now())),
            Err(full) => self.charge(
                client,
                account,
                NonZeroU32::new(full.0).unwrap_or(NonZeroU32::MIN),
            ),
        }
    }

    fn slot(&self, client: Client) -> u64 {
        self.spread.hash_one(client) % SLOTS
    }

    /// Notes that the client has tried a room's code, or tells how long it takes until it may.
    pub(super) fn try_code(&self, client: Client, is_right: bool) -> Result<(), Duration> {
        self.wrong_codes
            .attempt(self.slot(client), is_right, Instant::now())
    }

    /// Logs that a limit was reached, but so seldom that a flood cannot fill the log.
    pub(super) fn warn(&self, limit: &str, client: Option<Client>) {
        if self.warnings.check().is_ok() {
            tracing::warn!(
                limit,
                client = client.map(tracing::field::display),
                "refused"
            );
        }
    }

    pub(super) async fn forget_the_idle(&self) -> Infallible {
        loop {
            tokio::time::sleep(SWEEP).await;
            self.wrong_codes.forget_the_idle(Instant::now());
            for limiter in &self.limiters {
                limiter.retain_recent();
                limiter.shrink_to_fit();
            }
        }
    }
}
