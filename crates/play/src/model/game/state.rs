//! A game's state, and how each event changes it.

use std::collections::{BTreeMap, BTreeSet};

use feldzug_engine::{Challenge, Level};
use feldzug_rules::{Game, Order, Outcome, Position, Record, Side, Turn};
use serde::{Deserialize, Serialize};

#[cfg(feature = "live")]
use super::clocks::{Clocks, Moment};
use super::event::{Action, Event, Expectation};
use super::name::Name;
use super::setup::Setup;
use super::take_back::{Decision, Settled, Undone};
use crate::base::protocol::Refusal;
use crate::base::sides::{PerSide, Seats};
use crate::model::lots::Lots;
use crate::model::variant::Variant;

/// All that a host keeps of a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredGame {
    pub setup: Setup,
    pub events: Vec<Event>,
}

/// A [`Setup`] with the events so far applied to it.
#[derive(Debug, Clone, PartialEq)]
pub struct GameState {
    setup: Setup,
    /// The turns that everyone may see. In hidden order, that is whole rounds only.
    pub(crate) revealed: Game,
    /// In hidden order, the turn that waits for the other side's.
    pub(crate) sealed: Option<Turn>,
    /// By round and side, what came with the turn that was played there last.
    expectations: BTreeMap<(u8, usize), Option<Expectation>>,
    /// The side that gave up or ran out of time.
    pub(crate) resigned: Option<Side>,
    /// Whether a clock has ended the game.
    pub(crate) on_time: bool,
    #[cfg(feature = "live")]
    pub(crate) clocks: Option<Clocks>,
    /// The side that waits for the friend to allow a take-back.
    pub(crate) asking: Option<Side>,
    /// How the last such question ended.
    pub(crate) answer: Option<Settled>,
    pub(crate) called_off: bool,
    /// Whether the invited side has been taken.
    pub(crate) joined: bool,
    pub(crate) names: [Name; 2],
    /// Those that a side had once it had played, and has changed since.
    pub(crate) former_names: Vec<(Side, Name)>,
    /// In a game by post, whether a turn of the friend has arrived since the first event.
    pub(crate) has_had_post: bool,
    pub(crate) began_at: Option<i64>,
    pub(super) seen: [u8; 2],
    /// The rounds and sides whose turn has had a hint. A take-back does not undo that.
    pub(crate) hinted: BTreeSet<(u8, usize)>,
    /// The time of the last turn or resignation.
    pub(crate) played_at: i64,
    revision: u32,
    version: u32,
    /// The version after the last event that changed the play, which watching, hints, joining and
    /// names do not.
    pub(crate) last_play: u32,
}

impl GameState {
    /// Replays a game. An unknown version of the rules is refused.
    pub fn new(&StoredGame { setup, ref events }: &StoredGame) -> Result<Self, Refusal> {
        if setup.rules != Record::RULES_VERSION {
            return Err(Refusal::BadSettings(format!(
                "version {} of the rules is unknown",
                setup.rules
            )));
        }
        let mut game = Self {
            setup,
            revealed: Game::new(setup.start),
            sealed: None,
            expectations: BTreeMap::new(),
            resigned: None,
            on_time: false,
            #[cfg(feature = "live")]
            clocks: Clocks::of(&setup),
            asking: None,
            answer: None,
            called_off: false,
            joined: false,
            names: Default::default(),
            former_names: Vec::new(),
            has_had_post: false,
            began_at: None,
            seen: [setup.start.round() - 1; 2],
            hinted: BTreeSet::new(),
            played_at: 0,
            revision: 0,
            version: 0,
            last_play: 0,
        };
        events
            .iter()
            .try_for_each(|event| game.apply(event.clone()))?;
        Ok(game)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The level that plays `side`, if the computer does. A record has it in place of a name.
    pub fn level(&self, side: Side) -> Option<Level> {
        let named = || self.names[side.index()].get()?.parse().ok();
        if self.setup.imported {
            named()
        } else {
            self.setup.level(side)
        }
    }

    /// The ratings of the opponent of `side`, if that is the classic one and so can be foreseen.
    pub fn faces(&self, side: Side) -> Option<Variant> {
        let is_classic = |side| self.level(side) == Some(Level::Classic);
        (is_classic(!side) && !is_classic(side)).then(|| self.setup.variant.unwrap_or_default())
    }

    /// Of an attempt at a challenge. A hint in it is help too.
    pub(crate) fn lots(&self) -> Option<Lots> {
        self.setup.challenge.map(|lots| Lots {
            helped: lots.helped || !self.hinted.is_empty(),
            ..lots
        })
    }

    /// None unless the game has lots, one classic side and an open order.
    pub(crate) fn challenge(&self) -> Option<Challenge> {
        let (number, start) = (self.setup.challenge?.number, self.setup.start);
        start.to_play().and(start.last_word())?;
        let against = |side: Side| {
            Some(Challenge {
                number,
                start,
                classic: !side,
                ratings: self.faces(side)?.0,
            })
        };
        Side::ALL.into_iter().find_map(against)
    }

    /// How many events there have been.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// How many take-backs there have been.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The result, by resignation or on points. A game that was called off has no winner.
    pub fn outcome(&self) -> Option<Outcome> {
        self.resigned
            .map(|side| Outcome::Win(!side))
            .or(self.position().outcome())
            .or(self.called_off.then_some(Outcome::Draw))
    }

    /// The sides that may play now.
    pub fn waiting_for(&self) -> Seats {
        let may_play = |&side: &Side| {
            self.position().viewed_by(side).to_play() == Some(side)
                && self.sealed.is_none_or(|turn| turn.side() != side)
        };
        Side::ALL
            .into_iter()
            .filter(|_| self.outcome().is_none())
            .filter(may_play)
            .collect()
    }

    /// The side that waits for a friend to join.
    pub fn open_seat(&self) -> Option<Side> {
        self.setup
            .invited
            .filter(|_| !self.joined && self.outcome().is_none())
    }

    /// Whether this is an invitation that nobody has taken, be it still open or given up.
    pub fn is_untaken(&self) -> bool {
        self.setup.invited.is_some() && !self.joined
    }

    /// The first of `seats`, if their holder may act in this game.
    pub fn acting_side(&self, seats: Seats) -> Result<Side, Refusal> {
        let side = seats.sides().next().ok_or(Refusal::NoSeat)?;
        if self.setup.imported {
            Err(Refusal::Imported)
        } else {
            Ok(side)
        }
    }

    /// The side whose last turn `seats` may take back. With both seats, it would be unclear whose.
    pub(crate) fn side_taking_back(&self, seats: Seats) -> Result<Side, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let has_played =
            |&side: &Side| self.setup.people().holds(side) && self.turns_of(side).next().is_some();
        seats
            .only()
            .filter(|_| !self.is_untaken() && self.setup.post.is_none())
            .filter(has_played)
            .ok_or(Refusal::NothingToTakeBack)
    }

    /// What the take-back that is asked for would undo.
    pub(crate) fn at_stake(&self) -> Option<Undone> {
        let (side, mut after) = (self.asking?, self.clone());
        after
            .rewind(side)
            .ok()
            .map(|()| Undone::between(self, &after))
    }

    /// The side of `seats`, if this is a friend's rematch that it can leave without losing.
    pub(crate) fn side_calling_off(&self, seats: Seats) -> Option<Side> {
        let is_running_rematch =
            self.joined && self.setup.carried != PerSide::default() && self.outcome().is_none();
        seats
            .only()
            .filter(|&side| is_running_rematch && self.turns_of(side).next().is_none())
    }

    /// The half points of the players who sit left and right, from this game and those that led to
    /// it.
    pub(crate) fn half_points(&self) -> PerSide<u32> {
        let here = |side| match self
            .outcome()
            .filter(|_| !self.is_untaken() && !self.called_off)
        {
            Some(Outcome::Win(winner)) if winner == side => 2,
            Some(Outcome::Draw) => 1,
            _ => 0,
        };
        PerSide::from_fn(|side| self.setup.carried.of(side).saturating_add(here(side)))
    }

    /// Adds an event. One that is not possible now changes nothing.
    pub fn apply(
        &mut self,
        Event {
            side,
            at,
            action,
            analysis,
        }: Event,
    ) -> Result<(), Refusal> {
        let changes_play = !matches!(
            action,
            Action::Seen(_) | Action::Hint | Action::Join | Action::Name(_) | Action::Outage(_)
        );
        #[cfg(feature = "live")]
        let cause = self.clocks.is_some().then(|| action.clone());
        let played_at = if matches!(
            action,
            Action::Turn(_) | Action::Resignation | Action::OutOfTime
        ) {
            at
        } else {
            self.played_at
        };
        let asks = action == Action::AskTakeBack;
        let answer = self.asking.filter(|_| changes_play).and_then(|asker| {
            let reply = match action {
                Action::TakeBack => Decision::Allowed,
                _ if side == asker => Decision::Withdrawn,
                _ => Decision::Declined,
            };
            Some(Settled {
                version: self.version + 1,
                asker,
                reply,
                undone: self.at_stake()?,
            })
        });
        match action {
            Action::Seen(round) => self.seen[side.index()] = round.min(self.last_campaign()),
            Action::Name(name) if self.setup.imported && name.get() == Some(Name::NONE) => {}
            Action::Name(name) => {
                let former = std::mem::replace(&mut self.names[side.index()], name);
                if self.setup.post.is_some() && self.turns_of(side).next().is_some() {
                    self.former_names.push((side, former));
                }
            }
            // A record may hold a resignation besides all its turns.
            Action::Resignation | Action::OutOfTime if self.setup.imported => {
                self.give_up(side, &action)
            }
            _ if self.outcome().is_some() => return Err(Refusal::GameOver),
            Action::Turn(turn) => {
                let round = self.position().round();
                self.play(side, turn)?;
                self.expectations.insert((round, side.index()), analysis);
            }
            Action::Hint => drop(self.hinted.insert((self.position().round(), side.index()))),
            Action::TakeBack => self.rewind(side)?,
            Action::Unseal => drop(self.sealed.take_if(|turn| turn.side() == side)),
            Action::AskTakeBack | Action::DropTakeBack | Action::Outage(_) => {}
            Action::Join => self.joined = true,
            Action::CallOff => self.called_off = true,
            Action::BothOutOfTime => (self.called_off, self.on_time) = (true, true),
            Action::Resignation | Action::OutOfTime => self.give_up(side, &action),
        }
        #[cfg(feature = "live")]
        if let Some((cause, clocks)) = cause.zip(self.clocks.take()) {
            let (waiting, revealed) = (self.waiting_for(), self.revealed.turns().len());
            let has_begun = Side::ALL
                .into_iter()
                .all(|side| self.turns_of(side).next().is_some());
            let moment = Moment {
                at,
                waiting,
                revealed,
                has_begun,
                campaigns: self.last_campaign(),
            };
            self.clocks = Some(clocks.after(side, &cause, moment));
        }
        (self.version, self.played_at) = (self.version + 1, played_at);
        let is_later = *self.began_at.get_or_insert(at) != at;
        if changes_play {
            self.has_had_post |= is_later && self.setup.post.is_some_and(|post| post.away == side);
            self.last_play = self.version;
            self.asking = asks.then_some(side);
            self.answer = answer.or(self.answer);
        }
        Ok(())
    }

    fn give_up(&mut self, side: Side, how: &Action) {
        (self.resigned, self.on_time) = (Some(side), *how == Action::OutOfTime);
    }

    fn play(&mut self, side: Side, turn: Turn) -> Result<(), Refusal> {
        if !self.waiting_for().holds(side) {
            return Err(Refusal::OutOfTurn {
                side,
                round: self.position().round().into(),
            });
        }
        self.position().viewed_by(side).check(turn)?;
        match self.sealed.take() {
            Some(other) => {
                let turns = PerSide::from_fn(|seat| if seat == side { turn } else { other });
                self.revealed.play(turns.left)?;
                self.revealed.play(turns.right)?;
            }
            None if self.is_hidden() => self.sealed = Some(turn),
            None => self.revealed.play(turn)?,
        }
        Ok(())
    }

    /// Goes back to where `side` played last. In hidden order that is the round's start, so
    /// that the other side's turn, which may have been revealed, is played anew.
    fn rewind(&mut self, side: Side) -> Result<(), Refusal> {
        let (round, _) = self
            .turns_of(side)
            .last()
            .ok_or(Refusal::NothingToTakeBack)?;
        let hidden = self.is_hidden();
        let first_undone = self
            .revealed
            .history()
            .position(|(before, turn)| before.round() == round && (hidden || turn.side() == side));
        for _ in first_undone.map_or(0..0, |first| first..self.revealed.turns().len()) {
            self.revealed.undo();
        }
        self.sealed = None;
        self.seen = self.seen.map(|seen| seen.min(self.last_campaign()));
        self.revision += 1;
        Ok(())
    }

    /// The position as far as everyone may know it.
    pub fn position(&self) -> Position {
        self.revealed.position()
    }

    /// In hidden order it names the viewer's side while that may play, and else one that is waited
    /// for.
    pub fn position_shown_to(&self, seats: Seats) -> Position {
        let waiting = self.waiting_for();
        let side = waiting
            .sides()
            .find(|&side| seats.holds(side))
            .or(waiting.sides().next());
        self.position().viewed_by(side.unwrap_or(Side::Left))
    }

    pub(crate) fn is_hidden(&self) -> bool {
        self.position().settings().order() == Order::Hidden
    }

    /// The turns that `seats` may see, each after the position that its player saw. This alone
    /// decides who sees a sealed turn: not two players at one screen, who would both see it.
    /// An imported game has no secrets.
    pub fn turns_shown_to(&self, seats: Seats) -> impl Iterator<Item = (Position, Turn)> {
        let own = self
            .sealed
            .filter(|turn| self.setup.imported || seats.only() == Some(turn.side()));
        self.revealed
            .history()
            .chain(own.map(|turn| (self.position().viewed_by(turn.side()), turn)))
    }

    /// What came with a turn. It is as secret as the turn: ask only for one that is shown.
    pub(crate) fn expectation(&self, round: u8, side: Side) -> Option<&Expectation> {
        self.expectations.get(&(round, side.index()))?.as_ref()
    }

    /// The turns of `side` with their rounds, sealed or not.
    pub(crate) fn turns_of(&self, side: Side) -> impl Iterator<Item = (u8, Turn)> {
        let turns = self.turns_shown_to(Seats::of(side));
        turns
            .filter(move |(_, turn)| turn.side() == side)
            .map(|(before, turn)| (before.round(), turn))
    }

    /// The last round whose campaign has been fought.
    pub(crate) fn last_campaign(&self) -> u8 {
        self.position().round() - u8::from(self.position().to_play().is_some())
    }

    /// Whether a campaign waits for `seats`, whose points must not be given away.
    pub(crate) fn has_unwatched(&self, seats: Seats) -> bool {
        !self.setup.imported
            && self.resigned.is_none()
            && !self.called_off
            && self.seen_by(seats) < self.last_campaign()
    }

    /// The last campaign that `seats` have watched. An onlooker is taken to be up to date.
    pub(crate) fn seen_by(&self, seats: Seats) -> u8 {
        seats
            .sides()
            .map(|side| self.seen[side.index()])
            .max()
            .unwrap_or(self.last_campaign())
    }
}

/// What a host needs to keep a game's time.
#[cfg(feature = "live")]
impl GameState {
    /// When the first clock that runs will have run out, in milliseconds since 1970.
    pub fn deadline(&self) -> Option<i64> {
        self.clocks.as_ref()?.deadline().map(|(at, _)| at)
    }

    /// The event that ends the game, if a clock has run out by `now`.
    pub fn timeout(&self, now: i64) -> Option<Event> {
        let (_, late) = self
            .clocks
            .as_ref()?
            .deadline()
            .filter(|&(at, _)| at <= now)?;
        let (side, action) = late
            .only()
            .map_or((Side::Left, Action::BothOutOfTime), |side| {
                (side, Action::OutOfTime)
            });
        Some(Event {
            at: now,
            ..Event::new(side, action)
        })
    }

    /// The event that gives back the time since the host went `down`, if a clock was running.
    pub fn outage(&self, down: i64, now: i64) -> Option<Event> {
        self.deadline().map(|_| Event {
            at: now,
            ..Event::new(Side::Left, Action::Outage(down))
        })
    }
}
