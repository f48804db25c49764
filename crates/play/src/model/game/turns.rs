//! The turns of a game: playing one, sealing it, taking it back, and who may see it.

use std::collections::BTreeMap;

use feldzug_rules::{Game, Order, Position, Side, Turn};

use super::{Expectation, GameState};
use crate::base::protocol::Refusal;
use crate::base::sides::{PerSide, Seats};

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Turns {
    /// The turns that everyone may see. In hidden order, that is whole rounds only.
    revealed: Game,
    /// In hidden order, the turn that waits for the other side's.
    sealed: Option<Turn>,
    /// By round, what came with the turn that was played there last.
    expectations: PerSide<BTreeMap<u8, Option<Expectation>>>,
    take_backs: u32,
}

impl Turns {
    pub(super) fn new(start: Position) -> Self {
        Self {
            revealed: Game::new(start),
            sealed: None,
            expectations: PerSide::default(),
            take_backs: 0,
        }
    }

    /// In hidden order a round's first turn is sealed, and its second reveals both.
    pub(super) fn play(
        &mut self,
        side: Side,
        turn: Turn,
        expectation: Option<Expectation>,
    ) -> Result<(), Refusal> {
        let round = self.position().round();
        if !self.may_play(side) {
            return Err(Refusal::OutOfTurn {
                side,
                round: round.into(),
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
        self.expectations.of_mut(side).insert(round, expectation);
        Ok(())
    }

    /// Goes back to where `side` played last. In hidden order that is the round's start, so
    /// that the other side's turn, which may have been revealed, is played anew.
    pub(super) fn rewind(&mut self, side: Side) -> Result<(), Refusal> {
        let (round, _) = self.of(side).last().ok_or(Refusal::NothingToTakeBack)?;
        let is_hidden = self.is_hidden();
        let first_undone = self.revealed.history().position(|(before, turn)| {
            before.round() == round && (is_hidden || turn.side() == side)
        });
        if let Some(first) = first_undone {
            for _ in first..self.revealed.turns().len() {
                self.revealed.undo();
            }
        }
        self.sealed = None;
        self.take_backs += 1;
        Ok(())
    }

    /// Withdraws the sealed turn of `side`, if it has one.
    pub(super) fn unseal(&mut self, side: Side) {
        if self.has_sealed(side) {
            self.sealed = None;
        }
    }

    pub(super) fn position(&self) -> Position {
        self.revealed.position()
    }

    /// The turns of `side` with their rounds, sealed or not.
    pub(super) fn of(&self, side: Side) -> impl Iterator<Item = (u8, Turn)> {
        self.revealed_and(self.sealed)
            .filter(move |(_, turn)| turn.side() == side)
            .map(|(before, turn)| (before.round(), turn))
    }

    pub(super) fn last_campaign(&self) -> u8 {
        let position = self.position();
        match position.to_play() {
            Some(_) => position.round() - 1,
            None => position.round(),
        }
    }

    /// The revealed turns and then `sealed`, each after the position that its player saw.
    fn revealed_and(&self, sealed: Option<Turn>) -> impl Iterator<Item = (Position, Turn)> {
        let sealed = sealed.map(|turn| (self.position().viewed_by(turn.side()), turn));
        self.revealed.history().chain(sealed)
    }

    fn may_play(&self, side: Side) -> bool {
        self.position().viewed_by(side).to_play() == Some(side) && !self.has_sealed(side)
    }

    fn has_sealed(&self, side: Side) -> bool {
        self.sealed.is_some_and(|turn| turn.side() == side)
    }

    fn is_hidden(&self) -> bool {
        self.position().settings().order() == Order::Hidden
    }
}

impl GameState {
    /// The position as far as everyone may know it.
    pub fn position(&self) -> Position {
        self.turns.position()
    }

    /// The turns that everyone may see. In hidden order, that is whole rounds only.
    pub(crate) fn revealed(&self) -> &Game {
        &self.turns.revealed
    }

    /// In hidden order, the turn that waits for the other side's. It is a secret.
    pub(crate) fn sealed(&self) -> Option<Turn> {
        self.turns.sealed
    }

    pub(crate) fn is_hidden(&self) -> bool {
        self.turns.is_hidden()
    }

    /// How many take-backs there have been.
    pub fn revision(&self) -> u32 {
        self.turns.take_backs
    }

    /// The last round whose campaign has been fought.
    pub(crate) fn last_campaign(&self) -> u8 {
        self.turns.last_campaign()
    }

    /// The sides that may play now.
    pub fn waiting_for(&self) -> Seats {
        if self.outcome().is_some() {
            return Seats::default();
        }
        Seats::from_fn(|side| self.turns.may_play(side))
    }

    /// The position for the holder of `seats`. In hidden order it names their side while that may
    /// play, and otherwise a side that is waited for.
    pub fn position_shown_to(&self, seats: Seats) -> Position {
        let waiting = self.waiting_for();
        let own = waiting.sides().find(|&side| seats.holds(side));
        let side = own.or(waiting.sides().next()).unwrap_or(Side::Left);
        self.position().viewed_by(side)
    }

    /// The sealed turn, if `seats` may see it. Only its own player may, and not two players who
    /// share a screen. An imported game has no secrets.
    pub(crate) fn sealed_shown_to(&self, seats: Seats) -> Option<Turn> {
        self.sealed()
            .filter(|turn| self.setup.imported || seats.only() == Some(turn.side()))
    }

    /// The turns that `seats` may see, each after the position that its player saw.
    pub fn turns_shown_to(&self, seats: Seats) -> impl Iterator<Item = (Position, Turn)> {
        self.turns.revealed_and(self.sealed_shown_to(seats))
    }

    /// The turns of `side` with their rounds, sealed or not.
    pub(crate) fn turns_of(&self, side: Side) -> impl Iterator<Item = (u8, Turn)> {
        self.turns.of(side)
    }

    /// Whether `side` has a turn in the game, sealed or not.
    pub(crate) fn has_played(&self, side: Side) -> bool {
        self.turns.of(side).next().is_some()
    }

    /// What came with a turn. It is as secret as the turn: ask only for one that is shown.
    pub(crate) fn expectation(&self, round: u8, side: Side) -> Option<&Expectation> {
        self.turns.expectations.of(side).get(&round)?.as_ref()
    }
}
