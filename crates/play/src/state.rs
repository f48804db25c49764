//! A game's state, and how each event changes it.

use std::collections::{BTreeMap, BTreeSet};

use feldzug_rules::{Game, Order, Outcome, Position, Record, Side, Turn};

use crate::{Action, Event, Expectation, Name, PerSide, Refusal, Seats, Setup};

/// A [`Setup`] with the events so far applied to it.
#[derive(Debug, Clone, PartialEq)]
pub struct Match {
    setup: Setup,
    /// The turns that everyone may see. In hidden order, that is whole rounds only.
    pub(crate) revealed: Game,
    /// In hidden order, the turn that waits for the other side's.
    sealed: Option<Turn>,
    /// By round and side, what came with the turn that was played there last.
    expectations: BTreeMap<(u8, usize), Option<Expectation>>,
    pub(crate) resigned: Option<Side>,
    /// The side that waits for the friend to allow a take-back.
    pub(crate) asking: Option<Side>,
    /// Whether the invited side has been taken.
    pub(crate) joined: bool,
    pub(crate) names: [Option<Name>; 2],
    seen: [u8; 2],
    /// The rounds and sides whose turn has had a hint. A take-back does not undo that.
    pub(crate) hinted: BTreeSet<(u8, usize)>,
    revision: u32,
    version: u32,
    /// The version after the last event that changed the play, which watching, hints, joining and names do not.
    pub(crate) last_play: u32,
}

impl Match {
    /// A game with no events yet. An unknown version of the rules is refused.
    pub fn new(setup: Setup) -> Result<Self, Refusal> {
        if setup.rules != Record::RULES_VERSION {
            return Err(Refusal::BadSettings(format!("version {} of the rules is unknown", setup.rules)));
        }
        Ok(Self {
            setup,
            revealed: Game::new(setup.start),
            sealed: None,
            expectations: BTreeMap::new(),
            resigned: None,
            asking: None,
            joined: false,
            names: [None, None],
            seen: [setup.start.round() - 1; 2],
            hinted: BTreeSet::new(),
            revision: 0,
            version: 0,
            last_play: 0,
        })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How many events there have been.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// How many take-backs there have been.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The result, by resignation or on points.
    pub fn outcome(&self) -> Option<Outcome> {
        self.resigned.map(|side| Outcome::Win(!side)).or(self.position().outcome())
    }

    /// The sides that may play now.
    pub fn waiting_for(&self) -> Seats {
        let may_play = |&side: &Side| {
            self.position().viewed_by(side).to_play() == Some(side)
                && self.sealed.is_none_or(|turn| turn.side() != side)
        };
        Side::ALL.into_iter().filter(|_| self.resigned.is_none()).filter(may_play).collect()
    }

    /// Adds an event. One that is not possible now changes nothing.
    pub fn apply(&mut self, Event { side, action }: Event) -> Result<(), Refusal> {
        let changes_play = !matches!(action, Action::Seen(_) | Action::Hint | Action::Join | Action::Name(_));
        let asks = action == Action::AskTakeBack;
        match action {
            Action::Seen(round) => self.seen[side.index()] = round.min(self.last_campaign()),
            Action::Name(name) => self.names[side.index()] = name,
            // A record may hold a resignation besides all its turns.
            Action::Resignation if self.setup.imported => self.resigned = Some(side),
            _ if self.outcome().is_some() => return Err(Refusal::GameOver),
            Action::Turn(turn, expectation) => {
                let round = self.position().round();
                self.play(side, turn)?;
                self.expectations.insert((round, side.index()), expectation);
            }
            Action::Hint => drop(self.hinted.insert((self.position().round(), side.index()))),
            Action::TakeBack => self.rewind(side)?,
            Action::AskTakeBack | Action::DropTakeBack => {}
            Action::Join => self.joined = true,
            Action::Resignation => self.resigned = Some(side),
        }
        self.version += 1;
        if changes_play {
            self.last_play = self.version;
            self.asking = asks.then_some(side);
        }
        Ok(())
    }

    fn play(&mut self, side: Side, turn: Turn) -> Result<(), Refusal> {
        if !self.waiting_for().holds(side) {
            return Err(Refusal::OutOfTurn { side, round: self.position().round().into() });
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
        let round = self.last_round_played(side).ok_or(Refusal::NothingToTakeBack)?;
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
    pub(crate) fn position(&self) -> Position {
        self.revealed.position()
    }

    fn is_hidden(&self) -> bool {
        self.setup.start.settings().order() == Order::Hidden
    }

    /// The turns that `seats` may see, each after the position that its player saw. This alone
    /// decides who sees a sealed turn: not two players at one screen, who would both see it.
    /// An imported game has no secrets.
    pub(crate) fn turns_shown_to(&self, seats: Seats) -> impl Iterator<Item = (Position, Turn)> {
        let own = self.sealed.filter(|turn| self.setup.imported || seats.only() == Some(turn.side()));
        self.revealed.history().chain(own.map(|turn| (self.position().viewed_by(turn.side()), turn)))
    }

    /// What came with a turn. It is as secret as the turn: ask only for one that is shown.
    pub(crate) fn expectation(&self, round: u8, side: Side) -> Option<&Expectation> {
        self.expectations.get(&(round, side.index()))?.as_ref()
    }

    /// The turns of `side` with their rounds, sealed or not.
    pub(crate) fn turns_of(&self, side: Side) -> impl Iterator<Item = (u8, Turn)> {
        let turns = self.turns_shown_to(Seats::from_iter([side]));
        turns.filter(move |(_, turn)| turn.side() == side).map(|(before, turn)| (before.round(), turn))
    }

    pub(crate) fn last_round_played(&self, side: Side) -> Option<u8> {
        self.turns_of(side).last().map(|(round, _)| round)
    }

    /// The last round whose campaign has been fought.
    pub(crate) fn last_campaign(&self) -> u8 {
        self.position().round() - u8::from(self.position().to_play().is_some())
    }

    /// The last campaign that `seats` have watched. An onlooker is taken to be up to date.
    pub(crate) fn seen_by(&self, seats: Seats) -> u8 {
        seats.sides().map(|side| self.seen[side.index()]).max().unwrap_or(self.last_campaign())
    }
}
