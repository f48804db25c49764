//! How a link fits a game by post that is kept.

use std::cmp::Reverse;

use feldzug_rules::{Game, Record, Side};
use serde::Serialize;

use crate::model::game::{Action, Event, GameState, Name};
use crate::model::postmark::Postmark;
use crate::model::{link, records};

/// How the turns compare.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "fit", rename_all = "lowercase")]
pub(super) enum Receipt {
    /// The link has the game's turns, and perhaps more of the friend's.
    Current,
    /// The game has gone on since, by so many turns.
    Older { turns: usize },
    /// The link has one's own side play or resign in this round, which did not happen here.
    Ahead { round: u8 },
    /// The link has another turn in this round, or another start.
    Changed { round: u8 },
}

impl Receipt {
    /// `game` and `record` begin with so many `shared` turns.
    fn of(game: &GameState, record: &Record, friend: Side, shared: usize) -> Self {
        let sent = record.game();
        let missing = game.revealed().turns().len() - shared;
        let news = &sent.turns()[shared..];
        let resigned = records::resigned(record);

        let has_parted = missing > 0 && !news.is_empty();
        if has_parted || game.revealed().start() != sent.start() {
            return Self::Changed {
                round: round_of(sent, shared),
            };
        }

        // A friend may resign without waiting for one's turn, so such a link may lack turns.
        let ended_otherwise = game.outcome().is_some() && game.resigned().is_none();
        let is_resignation = resigned == Some(friend) && !ended_otherwise;
        if missing > 0 && !is_resignation {
            return Self::Older { turns: missing };
        }

        if game.outcome().is_some() {
            return Self::Current;
        }
        let own = !friend;
        match news.iter().position(|turn| turn.side() == own) {
            Some(index) => Self::Ahead {
                round: round_of(sent, shared + index),
            },
            None if resigned == Some(own) => Self::Ahead {
                round: sent.position().round(),
            },
            None => Self::Current,
        }
    }
}

/// How badly a link fits. The fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Distance {
    is_another_game: bool,
    has_another_name: bool,
    is_changed: bool,
    shared: Reverse<usize>,
    needs_a_question: bool,
}

pub(super) struct Fit {
    /// The player's own side.
    pub(super) side: Side,
    pub(super) receipt: Receipt,
    /// The friend's name in the game and in the link, if the link may be somebody else's.
    pub(super) names: Option<(Name, Name)>,
    /// The name that the link has on the player's own side, if that is somebody else's.
    pub(super) in_own_seat: Option<Name>,
    /// All that the link would add to the game, including the friend's new name.
    pub(super) events: Vec<Event>,
    /// How many turns the two have in common.
    shared: usize,
}

impl Fit {
    /// None unless the link has the game's key.
    pub(super) fn of(game: &GameState, record: &Record) -> Option<Self> {
        let post = game.setup().post?;
        if Postmark::of(record)?.key != post.key {
            return None;
        }
        let friend = post.away;
        let shared = shared_turns(game.revealed(), record.game());
        let mut fit = Self {
            side: !friend,
            receipt: Receipt::of(game, record, friend, shared),
            names: None,
            in_own_seat: stranger_on(!friend, game, record),
            events: Vec::new(),
            shared,
        };
        fit.add_name(game, record);
        fit.add_play(game, record);
        Some(fit)
    }

    /// Takes the friend's name from the link, if it is a new one.
    fn add_name(&mut self, game: &GameState, record: &Record) {
        let friend = !self.side;
        let known = game.name(friend);
        let name = link::name(record, friend);
        let is_new = name != *known && !game.was_called(friend, &name);
        if !is_new || !has_appeared(friend, &name, record.game()) {
            return;
        }
        self.events
            .push(Event::new(friend, Action::Name(name.clone())));
        if has_appeared(friend, known, game.revealed()) {
            self.names = Some((known.clone(), name));
        }
    }

    /// Takes the new turns and a resignation from the link, if it continues the game.
    fn add_play(&mut self, game: &GameState, record: &Record) {
        let continues = matches!(self.receipt, Receipt::Current | Receipt::Ahead { .. });
        if !continues || game.outcome().is_some() {
            return;
        }
        for &turn in &record.game().turns()[self.shared..] {
            self.events.push(Event::turn(turn));
        }
        if let Some(side) = records::resigned(record) {
            self.events.push(Event::new(side, Action::Resignation));
        }
    }

    /// Whether the link goes into the game with no question.
    pub(super) fn is_current(&self) -> bool {
        self.receipt == Receipt::Current && self.names.is_none()
    }

    pub(super) fn is_same_game(&self) -> bool {
        matches!(self.receipt, Receipt::Current | Receipt::Older { .. }) && self.names.is_none()
    }

    /// The smaller, the better the link fits.
    pub(super) fn distance(&self) -> Distance {
        Distance {
            is_another_game: !self.is_same_game(),
            has_another_name: self.names.is_some(),
            is_changed: matches!(self.receipt, Receipt::Changed { .. }),
            shared: Reverse(self.shared),
            needs_a_question: !self.is_current(),
        }
    }
}

/// With how many equal turns both games begin. Games with different starts share none.
fn shared_turns(kept: &Game, sent: &Game) -> usize {
    if kept.start() != sent.start() {
        return 0;
    }
    let pairs = kept.turns().iter().zip(sent.turns());
    pairs.take_while(|(kept, sent)| kept == sent).count()
}

/// The round of the turn with this `index`, or the present round if there is no such turn.
fn round_of(game: &Game, index: usize) -> u8 {
    match game.history().nth(index) {
        Some((before, _)) => before.round(),
        None => game.position().round(),
    }
}

/// Whether somebody has taken the `friend`'s side: they have given a `name`, or played a turn.
fn has_appeared(friend: Side, name: &Name, game: &Game) -> bool {
    name.get().is_some() || game.turns().iter().any(|turn| turn.side() == friend)
}

/// The link's name for `side`, unless the game has or had the same one there.
fn stranger_on(side: Side, game: &GameState, record: &Record) -> Option<Name> {
    let name = link::name(record, side);
    let is_known = name == *game.name(side) || game.was_called(side, &name);
    (name.get().is_some() && !is_known).then_some(name)
}
