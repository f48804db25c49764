//! How a link fits a game by post that is kept.

use feldzug_rules::{Record, Side};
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

pub(super) struct Fit {
    /// The player's own.
    pub(super) side: Side,
    pub(super) receipt: Receipt,
    /// The friend's name in the game and in the link, if the link may be somebody else's.
    pub(super) names: Option<(Name, Name)>,
    /// All that the link would add, with that name.
    pub(super) events: Vec<Event>,
    /// How many turns the two have in common.
    shared: usize,
}

impl Fit {
    /// None unless the link has the game's key.
    pub(super) fn of(game: &GameState, record: &Record) -> Option<Self> {
        let friend = game
            .setup()
            .post
            .filter(|post| Postmark::of(record).is_some_and(|it| it.key == post.key))?
            .away;
        let (side, kept, sent, resigned) = (
            !friend,
            &game.revealed,
            record.game(),
            records::resigned(record),
        );
        let is_alike = kept.start() == sent.start();
        let shared = kept
            .turns()
            .iter()
            .zip(sent.turns())
            .take_while(|(kept, sent)| is_alike && kept == sent)
            .count();
        let (missing, news) = (kept.turns().len() - shared, &sent.turns()[shared..]);
        let round_of = |index| {
            sent.history()
                .nth(index)
                .map_or(sent.position(), |(before, _)| before)
                .round()
        };
        let in_own_name = news
            .iter()
            .position(|turn| turn.side() == side)
            .or((resigned == Some(side)).then_some(news.len()));
        let receipt = match in_own_name {
            _ if !is_alike || missing > 0 && !news.is_empty() => Receipt::Changed {
                round: round_of(shared),
            },
            // A friend may resign without waiting for one's turn.
            _ if missing > 0
                && (resigned != Some(friend)
                    || game.resigned.is_none() && game.outcome().is_some()) =>
            {
                Receipt::Older { turns: missing }
            }
            Some(index) if game.outcome().is_none() => Receipt::Ahead {
                round: round_of(shared + index),
            },
            _ => Receipt::Current,
        };

        let (known, name) = (&game.names[friend.index()], link::name(record, friend));
        let has_friend = |game: &feldzug_rules::Game, name: &Name| {
            name.get().is_some() || game.turns().iter().any(|turn| turn.side() == friend)
        };
        let is_new = has_friend(sent, &name)
            && name != *known
            && !game.former_names.contains(&(friend, name.clone()));
        let mut events =
            Vec::from_iter(is_new.then(|| Event::new(friend, Action::Name(name.clone()))));
        if matches!(receipt, Receipt::Current | Receipt::Ahead { .. }) && game.outcome().is_none() {
            events.extend(news.iter().copied().map(Event::turn));
            events.extend(resigned.map(|side| Event::new(side, Action::Resignation)));
        }
        let names = (is_new && has_friend(kept, known)).then(|| (known.clone(), name));
        Some(Self {
            side,
            receipt,
            names,
            events,
            shared,
        })
    }

    /// Whether the link goes into the game with no question.
    pub(super) fn is_current(&self) -> bool {
        self.receipt == Receipt::Current && self.names.is_none()
    }

    pub(super) fn is_same_game(&self) -> bool {
        matches!(self.receipt, Receipt::Current | Receipt::Older { .. }) && self.names.is_none()
    }

    /// The smaller, the better the link fits.
    pub(super) fn distance(&self) -> impl Ord {
        let is_changed = matches!(self.receipt, Receipt::Changed { .. });
        (
            !self.is_same_game(),
            self.names.is_some(),
            is_changed,
            std::cmp::Reverse(self.shared),
            !self.is_current(),
        )
    }
}
