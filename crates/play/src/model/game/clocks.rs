//! The clocks of a live game. They follow from the times of its events alone. All times here are
//! milliseconds.

use feldzug_rules::Side;
use serde::Serialize;
use utoipa::ToSchema;

use super::event::Action;
use super::setup::{Setup, Times};
use crate::base::sides::{PerSide, Seats};

/// After a round's second turn no clock runs for so long, so that the campaign can be watched.
const PAUSE: i64 = 8_000;
/// In a room, a side's first turn may take so long, whatever the clock.
const PATIENCE: i64 = 120_000;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Clocks {
    times: Option<Times>,
    is_in_room: bool,
    /// What each side has, and what is left for a first turn, at `since`. No clock runs before
    /// that.
    remaining: [i64; 2],
    patience: i64,
    since: i64,
    last: Moment,
    /// What each side had when so many turns had been revealed.
    marks: Vec<[i64; 2]>,
}

/// A game just after an event.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Moment {
    pub(super) at: i64,
    pub(super) waiting: Seats,
    pub(super) revealed: usize,
    pub(super) campaigns: u8,
    /// Whether both sides have played a turn.
    pub(super) has_begun: bool,
}

/// The clocks as they stand at `since`. From then on those of the `running` sides run down.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ClockView {
    #[schema(inline)]
    times: Option<Times>,
    /// In milliseconds, for `left` and for `right`.
    #[schema(value_type = Object)]
    remaining: PerSide<i64>,
    #[schema(value_type = Vec<String>)]
    running: Vec<Side>,
    /// In milliseconds since 1970, by the server's time.
    since: i64,
    /// Whether that is a room's limit for a first turn.
    #[schema(ignore)]
    first_turn: bool,
}

impl Clocks {
    pub(super) fn of(setup: &Setup) -> Option<Self> {
        let (times, is_in_room) = (setup.clock, setup.room.is_some());
        let remaining = [times.map_or(0, |times| times.seconds * 1000); 2];
        let (patience, last, marks) = (PATIENCE, Moment::default(), vec![remaining]);
        (times.is_some() || is_in_room).then_some(Self {
            times,
            is_in_room,
            remaining,
            patience,
            since: 0,
            last,
            marks,
        })
    }

    fn awaits_first_turn(&self) -> bool {
        self.is_in_room && !self.last.has_begun
    }

    fn running(&self) -> Seats {
        let runs = self.awaits_first_turn() || self.last.has_begun && self.times.is_some();
        if runs {
            self.last.waiting
        } else {
            Seats::default()
        }
    }

    fn time_of(&self, side: Side) -> i64 {
        if self.awaits_first_turn() && self.running().holds(side) {
            self.patience
        } else {
            self.remaining[side.index()]
        }
    }

    fn run_until(&mut self, at: i64) {
        let spent = (at - self.since).max(0);
        let (running, spend) = (self.running(), |time: &mut i64| {
            *time = (*time - spent).max(0)
        });
        if !self.awaits_first_turn() {
            running
                .sides()
                .for_each(|side| spend(&mut self.remaining[side.index()]));
        } else if !running.is_empty() {
            spend(&mut self.patience);
        }
        self.since += spent;
    }

    /// The clocks once `side` has done `action`, which has led to `now`.
    pub(super) fn after(mut self, side: Side, action: &Action, now: Moment) -> Self {
        let up_until = if let Action::Outage(down) = *action {
            down.max(self.last.at).min(now.at)
        } else {
            now.at
        };
        self.run_until(up_until);
        self.since += now.at - up_until;
        match action {
            Action::Turn(_) => {
                self.remaining[side.index()] +=
                    self.times.map_or(0, |times| times.increment * 1000);
                self.marks.resize(now.revealed + 1, self.remaining);
                if now.revealed > self.last.revealed {
                    self.patience = PATIENCE;
                }
                if now.campaigns > self.last.campaigns {
                    self.since = now.at + PAUSE;
                }
            }
            Action::TakeBack => {
                self.marks.truncate(now.revealed + 1);
                (self.remaining, self.patience) = (
                    self.marks.last().copied().unwrap_or(self.remaining),
                    PATIENCE,
                );
                self.since = now.at;
            }
            _ => {}
        }
        Self { last: now, ..self }
    }

    /// When the first clock will have run out, and whose that is.
    pub(super) fn deadline(&self) -> Option<(i64, Seats)> {
        let least = self
            .running()
            .sides()
            .map(|side| self.time_of(side))
            .min()?;
        Some((
            self.since + least,
            self.running()
                .sides()
                .filter(|&side| self.time_of(side) == least)
                .collect(),
        ))
    }

    /// None in a room without a clock, once the game has begun.
    pub(crate) fn view(&self) -> Option<ClockView> {
        let (times, since, running) = (
            self.times,
            self.since,
            Vec::from_iter(self.running().sides()),
        );
        let (remaining, first_turn) = (
            PerSide::from_fn(|side| self.time_of(side)),
            !running.is_empty() && self.awaits_first_turn(),
        );
        (times.is_some() || first_turn).then_some(ClockView {
            times,
            remaining,
            running,
            since,
            first_turn,
        })
    }
}
