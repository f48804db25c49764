//! The clocks of a live game. They follow from the times of its events alone. All times here are
//! milliseconds.

use feldzug_rules::Side;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Action, Event, GameState, Setup, Times};
use crate::base::sides::{PerSide, Seats};

/// After a round's second turn no clock runs for so long, so that the campaign can be watched.
const PAUSE: i64 = 8_000;
/// In a room, a side's first turn may take so long, whatever the clock.
const PATIENCE: i64 = 120_000;
/// After a downtime the clocks wait at most so long for the players.
const LONGEST_REST: i64 = 30_000;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Clocks {
    times: Option<Times>,
    is_in_room: bool,
    /// The time that each side has at `since`.
    remaining: PerSide<i64>,
    /// The time that is left for a first turn at `since`.
    patience: i64,
    /// No clock runs before this time.
    since: i64,
    rest: Option<Rest>,
    /// Whether a room's organiser has stopped them.
    is_stopped: bool,
    /// Whether each side has shown up at this game.
    has_opened: PerSide<bool>,
    last: Moment,
    /// By the number of revealed turns, the time that each side had. A take-back returns to it.
    marks: Vec<PerSide<i64>>,
}

/// After a downtime, no clock runs until both sides have returned.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Rest {
    /// The sides that have not returned yet.
    awaited: Vec<Side>,
    /// When it ends without them, in milliseconds since 1970.
    until: i64,
}

/// A game just after an event.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Moment {
    at: i64,
    waiting: Seats,
    revealed: usize,
    campaigns: u8,
    /// Whether both sides have played a turn, even if it was taken back since.
    has_begun: bool,
}

/// When the first clock will have run out.
struct Deadline {
    at: i64,
    /// Whose clock that is. In hidden order both may run out at once. Whoever has never opened a
    /// room's game is late too, and so cannot win it.
    late: Seats,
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
    #[schema(ignore)]
    rest: Option<Rest>,
    /// Whether the clocks stand still because the server cannot store anything.
    #[schema(ignore)]
    is_halted: bool,
    /// Whether a room's organiser has stopped them.
    #[schema(ignore)]
    is_stopped: bool,
}

impl Clocks {
    /// None for a game that has no clock and is in no room.
    pub(super) fn of(setup: &Setup) -> Option<Self> {
        if setup.clock.is_none() && setup.room.is_none() {
            return None;
        }
        let time = setup.clock.map_or(0, |times| times.seconds * 1000);
        let remaining = PerSide::from_fn(|_| time);
        Some(Self {
            times: setup.clock,
            is_in_room: setup.room.is_some(),
            remaining,
            patience: PATIENCE,
            since: 0,
            rest: None,
            is_stopped: false,
            has_opened: PerSide::default(),
            last: Moment::default(),
            marks: vec![remaining],
        })
    }

    fn awaits_first_turn(&self) -> bool {
        self.is_in_room && !self.last.has_begun
    }

    fn running(&self) -> Seats {
        if self.is_stopped {
            Seats::default()
        } else {
            self.due()
        }
    }

    /// The sides whose clocks run, unless they are stopped.
    fn due(&self) -> Seats {
        let is_timed = self.last.has_begun && self.times.is_some();
        if is_timed || self.awaits_first_turn() {
            self.last.waiting
        } else {
            Seats::default()
        }
    }

    fn time_of(&self, side: Side) -> i64 {
        if self.awaits_first_turn() && self.due().holds(side) {
            self.patience
        } else {
            *self.remaining.of(side)
        }
    }

    /// The time from which the running clocks run down.
    fn start(&self) -> i64 {
        match &self.rest {
            Some(rest) => self.since.max(rest.until),
            None => self.since,
        }
    }

    /// Takes in an `event`, after which the game stands at `now`.
    fn advance(&mut self, event: &Event, mut now: Moment) {
        match event.action {
            Action::Outage(down) => self.skip_outage(down, now.at),
            Action::Downtime(down) => self.skip_downtime(down, now.at),
            _ => self.run_until(now.at),
        }
        match event.action {
            Action::Turn(_) => self.end_turn(event.side, now),
            Action::TakeBack => self.rewind(now),
            Action::Return => self.welcome(event.side),
            Action::StopClocks => self.is_stopped = true,
            Action::StartClocks => self.is_stopped = false,
            Action::Delay(until) => self.since = self.since.max(until),
            _ => {}
        }
        if let Action::Turn(_) | Action::Return = event.action {
            *self.has_opened.of_mut(event.side) = true;
        }
        if event.action != Action::TakeBack || event.clocks_run_on {
            now.has_begun |= self.last.has_begun;
        }
        self.last = now;
    }

    fn run_until(&mut self, at: i64) {
        let spent = (at - self.start()).max(0);
        let running = self.running();
        if !self.awaits_first_turn() {
            for side in running.sides() {
                let time = self.remaining.of_mut(side);
                *time = (*time - spent).max(0);
            }
        } else if !running.is_empty() {
            self.patience = (self.patience - spent).max(0);
        }
        self.since = self.since.max(at);
        self.rest.take_if(|rest| rest.until <= at);
    }

    /// The clocks ran until the host went `down`, and stood still until it was `up` again.
    fn skip_outage(&mut self, down: i64, up: i64) {
        let down = down.max(self.last.at).min(up);
        self.run_until(down);
        self.since += up - down;
    }

    /// The clocks ran until the host went `down`, and rest from when it was `up` again. The two
    /// times are never compared, because the system's clock may have been set between them.
    fn skip_downtime(&mut self, down: i64, up: i64) {
        let down = down.max(self.last.at);
        self.run_until(down);
        let pause_left = (self.since - down).min(PAUSE);
        self.since = up + pause_left;
        self.rest = Some(Rest {
            awaited: Side::ALL.to_vec(),
            until: up + LONGEST_REST,
        });
    }

    fn welcome(&mut self, side: Side) {
        if let Some(rest) = &mut self.rest {
            rest.awaited.retain(|&awaited| awaited != side);
        }
        self.rest.take_if(|rest| rest.awaited.is_empty());
    }

    /// Whether it matters `now` to hear from `side`: the clocks rest until it has returned, or it has
    /// yet to open a room's game.
    fn awaits(&self, side: Side, now: i64) -> bool {
        let rest = self.rest.as_ref().filter(|_| !self.running().is_empty());
        let is_resting = rest.is_some_and(|rest| now < rest.until && rest.awaited.contains(&side));
        is_resting || self.is_missing(side)
    }

    /// Whether a room's game is waiting for its first turns, and `side` has never opened it.
    fn is_missing(&self, side: Side) -> bool {
        self.awaits_first_turn() && !self.last.waiting.is_empty() && !self.has_opened.of(side)
    }

    fn end_turn(&mut self, side: Side, now: Moment) {
        if let Some(times) = self.times {
            *self.remaining.of_mut(side) += times.increment * 1000;
        }
        self.marks.resize(now.revealed + 1, self.remaining);
        if now.revealed > self.last.revealed {
            self.patience = PATIENCE;
        }
        if now.campaigns > self.last.campaigns {
            self.since = now.at + PAUSE;
        }
    }

    fn rewind(&mut self, now: Moment) {
        self.marks.truncate(now.revealed + 1);
        if let Some(&mark) = self.marks.last() {
            self.remaining = mark;
        }
        self.patience = PATIENCE;
        self.since = now.at;
    }

    /// None while no clock runs.
    fn deadline(&self) -> Option<Deadline> {
        let running = self.running();
        let least = running.sides().map(|side| self.time_of(side)).min()?;
        let has_run_out = |side| running.holds(side) && self.time_of(side) == least;
        Some(Deadline {
            at: self.start() + least,
            late: Seats::from_fn(|side| has_run_out(side) || self.is_missing(side)),
        })
    }

    fn view(&self) -> Option<ClockView> {
        let running = self.running();
        let first_turn = !self.due().is_empty() && self.awaits_first_turn();
        let is_stopped = self.is_stopped && !self.last.waiting.is_empty();
        if self.times.is_none() && !first_turn {
            return None;
        }
        Some(ClockView {
            times: self.times,
            remaining: PerSide::from_fn(|side| self.time_of(side)),
            running: running.sides().collect(),
            since: self.start(),
            first_turn,
            rest: self.rest.clone().filter(|_| !running.is_empty()),
            is_halted: false,
            is_stopped,
        })
    }

    /// The clocks as they have stood since the host went `down`.
    fn halted_view(&self, down: i64) -> Option<ClockView> {
        let mut clocks = self.clone();
        clocks.run_until(down);
        Some(ClockView {
            running: Vec::new(),
            rest: None,
            is_halted: true,
            ..clocks.view()?
        })
    }
}

impl GameState {
    /// Call this once `event` has been carried out.
    pub(super) fn advance_clocks(&mut self, event: &Event) {
        if let Some(mut clocks) = self.clocks.take() {
            clocks.advance(event, self.moment(event.at));
            self.clocks = Some(clocks);
        }
    }

    fn moment(&self, at: i64) -> Moment {
        Moment {
            at,
            waiting: self.waiting_for(),
            revealed: self.revealed().turns().len(),
            campaigns: self.last_campaign(),
            has_begun: self.has_played(Side::Left) && self.has_played(Side::Right),
        }
    }

    /// None for a game without a clock, except while a room waits for a first turn.
    /// `halted_at` is the start of a downtime that the host cannot store yet.
    pub(crate) fn clock_view(&self, halted_at: Option<i64>) -> Option<ClockView> {
        let clocks = self.clocks.as_ref()?;
        match halted_at {
            Some(down) => clocks.halted_view(down),
            None => clocks.view(),
        }
    }

    /// The time that each side has `now`. None without a clock, as for [`clock_view`](Self::clock_view).
    pub(crate) fn times_at(&self, now: i64) -> Option<PerSide<Option<i64>>> {
        let mut clocks = self.clocks.clone()?;
        clocks.run_until(now);
        let is_timed = |side| clocks.times.is_some() || clocks.due().holds(side);
        clocks
            .view()
            .map(|view| PerSide::from_fn(|side| is_timed(side).then_some(*view.remaining.of(side))))
    }

    /// No clock runs before this time.
    pub(crate) fn clocks_start(&self) -> i64 {
        self.clocks.as_ref().map_or(0, |clocks| clocks.since)
    }

    pub(crate) fn are_clocks_stopped(&self) -> bool {
        self.clocks.as_ref().is_some_and(|clocks| clocks.is_stopped)
    }

    /// Whether a clock runs, or may start with the next turn.
    pub fn is_timed(&self) -> bool {
        self.outcome().is_none() && self.clock_view(None).is_some()
    }

    /// When the first clock that runs will have run out, in milliseconds since 1970.
    pub fn deadline(&self) -> Option<i64> {
        let deadline = self.clocks.as_ref()?.deadline()?;
        Some(deadline.at)
    }

    /// The event that ends the game, if a clock has run out by `now`.
    pub fn timeout(&self, now: i64) -> Option<Event> {
        let deadline = self.clocks.as_ref()?.deadline()?;
        if now < deadline.at {
            return None;
        }
        let event = match deadline.late.only() {
            Some(side) => Event::new(side, Action::OutOfTime),
            None => Event::new(Side::Left, Action::BothOutOfTime),
        };
        Some(Event { at: now, ..event })
    }

    /// The event that gives back the time since the host went `down`, if a clock was running.
    pub fn downtime(&self, down: i64, now: i64) -> Option<Event> {
        let was_running = self.deadline().is_some();
        let event = Event::new(Side::Left, Action::Downtime(down));
        was_running.then_some(Event { at: now, ..event })
    }

    /// The events that note a request from `seats`, as far as the clocks are waiting for one.
    pub fn returns(&self, seats: Seats, now: i64) -> Vec<Event> {
        let Some(clocks) = &self.clocks else {
            return Vec::new();
        };
        let awaited = seats.sides().filter(|&side| clocks.awaits(side, now));
        let events = awaited.map(|side| Event::new(side, Action::Return));
        events.map(|event| Event { at: now, ..event }).collect()
    }
}
