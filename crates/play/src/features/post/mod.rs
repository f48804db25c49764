//! Play by post: each player has a game of their own, and the other side's turns arrive in links.
//!
//! All links of a game have one key. An invitation that several people answer gives several games
//! with that key.

mod fit;

use feldzug_rules::{Record, Side};
use serde::{Deserialize, Serialize};

use crate::base::protocol::Refusal;
use crate::base::sides::Seats;
use crate::host::{
    Adding, Context, Flow, Games, Library, LoadedGame, Pause, Seated, SeatedOrAmong, Selection,
    Selects, Shown, StoredDetails, WithDetails,
};
use crate::model::game::{Action, Category, Event, GameState, Name, Post, Seed, Setup, StoredGame};
use crate::model::postmark::{Postmark, code, may_switch_sides};
use crate::model::{link, records};
use fit::{Fit, Receipt};

pub(crate) const ALL_BY_POST: Selection = Selection::Latest {
    categories: &[Category::Post],
    skip: 0,
    take: u32::MAX,
    deleted: false,
};

/// The key of a rematch. Both players find the same one, so it is one game whoever begins it.
pub(crate) fn next_key(key: u32) -> u32 {
    key.wrapping_mul(1_664_525).wrapping_add(1_013_904_223)
}

/// The game in a link, for the player of `side`. What has happened since that side's last turn is
/// yet to be watched. Its first two events are the names in the link.
fn join(record: &Record, post: Post, name: Name) -> StoredGame {
    let own = !post.away;
    let mut setup = Setup::new(record.game().start(), Seed(0));
    setup.post = Some(post);

    let mut events = Vec::new();
    for side in Side::ALL {
        events.push(Event::new(side, Action::Name(link::name(record, side))));
    }
    events.extend(Event::naming(own, name));
    events.extend(record.game().turns().iter().copied().map(Event::turn));
    let own_turns = record
        .game()
        .history()
        .filter(|(_, turn)| turn.side() == own);
    if let Some((before, _)) = own_turns.last() {
        events.push(Event::new(own, Action::Seen(before.round() - 1)));
    }
    if let Some(side) = records::resigned(record) {
        events.push(Event::new(side, Action::Resignation));
    }
    StoredGame { setup, events }
}

/// The player's games with the link's key, the one that it fits best first.
fn games_with_key(library: Library, record: &Record) -> Vec<(LoadedGame, Fit)> {
    let mut games = Vec::new();
    for (loaded, _) in library.games.flatten() {
        if let Some(fit) = Fit::of(&loaded.game, record) {
            games.push((loaded, fit));
        }
    }
    games.sort_by_key(|(_, fit)| fit.distance());
    games
}

/// A link of a game by post that has been opened.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Arrival {
    code: String,
}

/// The game that a link fits best.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Arrived {
    id: String,
    /// The player's own side, and their name.
    side: Side,
    name: Name,
    receipt: Receipt,
    /// If they differ: the friend's name in the game, and that in the link. Either may be empty.
    names: Option<(Name, Name)>,
    /// The name that the link has on the player's own side, if that is somebody else's.
    #[serde(rename = "inOwnSeat")]
    in_own_seat: Option<Name>,
}

impl Arrived {
    fn new(loaded: &LoadedGame, fit: Fit) -> Self {
        Self {
            id: loaded.id.clone(),
            side: fit.side,
            name: loaded.game.name(fit.side).clone(),
            receipt: fit.receipt,
            names: fit.names,
            in_own_seat: fit.in_own_seat,
        }
    }
}

impl Selects for Arrival {
    fn selection(&self) -> Result<Selection, Refusal> {
        Ok(ALL_BY_POST)
    }
}

impl Arrival {
    fn fit(&self, loaded: &Seated) -> Result<Fit, Refusal> {
        let record = link::read(&self.code)?;
        Fit::of(&loaded.game, &record)
            .ok_or(Refusal::BadRequest("this link is of another game".into()))
    }

    /// What is new goes into the game that the link continues, if nothing about it is in doubt.
    pub(crate) fn arrive(
        &self,
        found: SeatedOrAmong,
        context: &mut Context,
    ) -> Flow<Option<Arrived>> {
        match found {
            SeatedOrAmong::Seated(loaded) => {
                let mut fit = self.fit(&loaded)?;
                if fit.is_current() {
                    context.add_events(&loaded, std::mem::take(&mut fit.events));
                }
                Ok(Some(Arrived::new(&loaded, fit)))
            }
            SeatedOrAmong::Among(Games(library)) => {
                let record = link::read(&self.code)?;
                match games_with_key(library, &record).into_iter().next() {
                    Some((loaded, fit)) if fit.is_current() => Err(Pause::ForGame(loaded.id)),
                    Some((loaded, fit)) => Ok(Some(Arrived::new(&loaded, fit))),
                    None => Ok(None),
                }
            }
        }
    }

    /// The player says that the link is of this game with this friend. If their turns differ, the
    /// link becomes a second game, so that the first loses nothing.
    pub(crate) fn accept(
        &self,
        (loaded, by_post): (Seated, Adding<Games>),
        context: &mut Context,
    ) -> Flow<Shown> {
        let fit = self.fit(&loaded)?;
        if let Receipt::Changed { .. } = fit.receipt {
            let entrance = Entrance {
                code: self.code.clone(),
                side: fit.side,
                name: loaded.game.name(fit.side).clone(),
                beside: true,
            };
            return entrance.take_part(by_post, context);
        }
        context.add_events(&loaded, fit.events);
        Ok(Shown(loaded.id.clone()))
    }
}

/// The player takes a side in the game of a link.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Entrance {
    code: String,
    side: Side,
    name: Name,
    /// Whether it is meant to stand beside other games with its key.
    beside: bool,
}

impl Selects for Entrance {
    fn selection(&self) -> Result<Selection, Refusal> {
        Ok(ALL_BY_POST)
    }
}

impl Entrance {
    /// Adds the game, unless the player has it already, perhaps from another tab.
    pub(crate) fn take_part(
        &self,
        Adding(Games(library)): Adding<Games>,
        context: &mut Context,
    ) -> Flow<Shown> {
        let record = link::read(&self.code)?;
        let mark = Postmark::of(&record)
            .ok_or(Refusal::BadSettings("link: this is no game by post".into()))?;
        for (loaded, fit) in games_with_key(library, &record) {
            let is_this_game = fit.side == self.side && fit.is_same_game();
            if is_this_game || !self.beside {
                return Ok(Shown(loaded.id));
            }
        }
        let post = Post {
            key: mark.key,
            away: !self.side,
            chosen: !self.beside,
        };
        let game = join(&record, post, self.name.clone());
        let added = context.add_game(game, None)?;
        Ok(Shown(added.id.clone()))
    }
}

/// Gives the player this rematch, unless the friend's link to it has done so already.
pub(crate) fn begin_rematch(
    game: &GameState,
    by_post: Adding<Games>,
    context: &mut Context,
) -> Flow<Shown> {
    let entrance = Entrance {
        code: code(game).unwrap_or_default(),
        side: game.acting_side(game.setup().owned())?,
        name: Name::default(),
        beside: true,
    };
    entrance.take_part(by_post, context)
}

/// Replaces the game with the one in the link that began it, played from the other side. A name
/// that the player has typed goes along.
pub(crate) fn switch_sides(
    WithDetails(loaded, details): WithDetails<Seated>,
    context: &mut Context,
) -> Flow<Shown> {
    let game = &loaded.game;
    let mut post = match game.setup().post {
        Some(post) if may_switch_sides(game) => post,
        _ => return Err(Refusal::Stale.into()),
    };
    let own = !post.away;
    let linked = GameState::new(&StoredGame {
        setup: *game.setup(),
        events: events_of_first_link(&details),
    })?;
    let typed_name = if game.name(own) == linked.name(own) {
        Name::default()
    } else {
        game.name(own).clone()
    };
    let record = records::record(&linked, Seats::default(), None);
    post.away = own;
    context.changes.is_released = true;
    let added = context.add_game(join(&record, post, typed_name), None)?;
    Ok(Shown(added.id.clone()))
}

/// The events with which [`join`] began a game, without the name that the player typed then.
fn events_of_first_link(details: &StoredDetails) -> Vec<Event> {
    let mut events = Vec::new();
    for (index, event) in details.events.iter().enumerate() {
        if event.at != details.created_at {
            break;
        }
        let is_typed_name = index >= Side::ALL.len() && matches!(event.action, Action::Name(_));
        if !is_typed_name {
            events.push(event.clone());
        }
    }
    events
}
