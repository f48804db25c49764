//! The games in which a clock runs: when each is due, and which are owed time because the server
//! was down, asleep or unable to store. All times here are milliseconds, and are handed in.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use crate::secret::GameId;

/// After a longer gap between two ticks, the machine has slept or its disk has hung.
const LONGEST_GAP: i64 = 3_000;
/// A beat stores that the server is up, so a kill gives a player at most the time between two.
const BEAT: i64 = 500;
/// Beats are rare while every clock that runs has more than [`PLENTY`].
const RARE_BEAT: i64 = 60_000;
const PLENTY: i64 = 60 * 60 * 1000;

#[derive(Default)]
pub(crate) struct ClockLedger {
    books: Mutex<Books>,
    first_game: Notify,
}

#[derive(Default)]
struct Books {
    games: HashMap<GameId, Running>,
    last_tick: i64,
    last_beat: i64,
}

#[derive(Default)]
struct Running {
    deadline: i64,
    /// The start of a downtime that the game's events do not have yet.
    down: Option<i64>,
}

impl Running {
    /// Of two downtimes that are both owed, the earlier start counts.
    fn halt(&mut self, down: i64) -> i64 {
        let earliest = self.down.map_or(down, |other| other.min(down));
        self.down = Some(earliest);
        earliest
    }
}

impl Books {
    fn halt_all(&mut self, down: i64) {
        for game in self.games.values_mut() {
            game.halt(down);
        }
    }
}

impl ClockLedger {
    fn books(&self) -> MutexGuard<'_, Books> {
        self.books.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whoever comes first after a sleep notices it, whether that is a tick or a request.
    fn books_at(&self, now: i64) -> MutexGuard<'_, Books> {
        let mut books = self.books();
        let last_tick = books.last_tick;
        if now - last_tick > LONGEST_GAP {
            books.halt_all(last_tick);
            books.last_tick = now;
        }
        books
    }

    /// Begins with the games whose clocks were running when the server went `down`.
    pub(crate) fn open(&self, ids: Vec<GameId>, down: i64, now: i64) {
        let mut books = self.books();
        let games = ids.into_iter().map(|id| (id, Running::default()));
        books.games = games.collect();
        books.halt_all(down);
        books.last_tick = now;
        books.last_beat = now;
    }

    /// Call it whenever a game is read or changed. Without a `deadline`, no clock runs in it.
    pub(crate) fn note(&self, id: &GameId, deadline: Option<i64>, now: i64) {
        let mut books = self.books();
        let Some(deadline) = deadline else {
            books.games.remove(id);
            return;
        };
        if books.games.is_empty() {
            books.last_tick = now;
            self.first_game.notify_one();
        }
        books.games.entry(id.clone()).or_default().deadline = deadline;
    }

    pub(crate) async fn until_a_clock_runs(&self) {
        while self.books().games.is_empty() {
            self.first_game.notified().await;
        }
    }

    /// Notes that the server is awake, and gives the games that are owed time or have run out of it.
    pub(crate) fn tick(&self, now: i64) -> Vec<GameId> {
        let mut books = self.books_at(now);
        books.last_tick = now;
        let games = books.games.iter();
        let due = games.filter(|(_, game)| game.down.is_some() || game.deadline <= now);
        due.map(|(id, _)| id.clone()).collect()
    }

    pub(crate) fn is_owed(&self, id: &GameId, now: i64) -> bool {
        let books = self.books_at(now);
        books.games.get(id).is_some_and(|game| game.down.is_some())
    }

    /// The start of the downtime that a game is owed. The caller must store it, or else hand it back
    /// through [`halt`](Self::halt).
    pub(crate) fn take_downtime(&self, id: &GameId, now: i64) -> Option<i64> {
        self.books_at(now).games.get_mut(id)?.down.take()
    }

    /// Notes that a game could not be played since `down`. Tells since when its clocks stand, unless
    /// none was running.
    pub(crate) fn halt(&self, id: &GameId, down: i64) -> Option<i64> {
        Some(self.books().games.get_mut(id)?.halt(down))
    }

    /// None is due while a game is owed time, because a launch gives back the time since the last
    /// beat.
    pub(crate) fn is_beat_due(&self, now: i64) -> bool {
        let books = self.books();
        let games = || books.games.values();
        let has_plenty = games().all(|game| game.deadline - now > PLENTY);
        let interval = if has_plenty { RARE_BEAT } else { BEAT };
        now - books.last_beat >= interval && games().all(|game| game.down.is_none())
    }

    /// When storing was last known to work.
    pub(crate) fn last_beat(&self) -> i64 {
        self.books().last_beat
    }

    pub(crate) fn note_beat(&self, at: i64) {
        self.books().last_beat = at;
    }

    pub(crate) fn note_failed_beat(&self) {
        let mut books = self.books();
        let down = books.last_beat;
        books.halt_all(down);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A clock has been running since 1000, and runs out at 60,000.
    fn ledger() -> (ClockLedger, GameId) {
        let ledger = ClockLedger::default();
        let id = GameId::parse(&"a".repeat(32)).unwrap();
        ledger.note(&id, Some(60_000), 1000);
        (ledger, id)
    }

    #[test]
    fn a_request_notices_a_sleep_before_the_next_tick_and_only_once() {
        let (ledger, id) = ledger();
        assert!(ledger.tick(4000).is_empty());
        assert_eq!(ledger.take_downtime(&id, 7000), None);
        assert_eq!(ledger.take_downtime(&id, 50_000), Some(4000));
        assert!(ledger.tick(50_100).is_empty());
    }

    #[test]
    fn a_failed_beat_is_owed_from_the_last_good_one_and_holds_back_the_next() {
        let (ledger, id) = ledger();
        ledger.tick(1500);
        ledger.note_beat(1500);
        assert!(!ledger.is_beat_due(1999));
        assert!(ledger.is_beat_due(2000));
        ledger.note_failed_beat();
        assert!(!ledger.is_beat_due(2500));
        assert_eq!(ledger.halt(&id, 2500), Some(1500));
        assert_eq!(ledger.take_downtime(&id, 50_000), Some(1500));
        assert!(ledger.is_beat_due(50_000));
    }
}
