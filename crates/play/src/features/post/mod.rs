//! Play by post: each player has a game of their own, and the other side's turns arrive in links.
//!
//! All links of a game have one key. An invitation that several people answer gives several games
//! with that key.

mod fit;

use feldzug_rules::{Record, Side};
use serde::{Deserialize, Serialize};

use crate::base::protocol::Refusal;
use crate::base::sides::Seats;
use crate::host::Adding;
use crate::host::{
    Context, Flow, Games, Library, LoadedGame, Pause, Seated, SeatedOrAmong, Selection, Selects,
    Shown, WithDetails,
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
    let (side, setup) = (
        !post.away,
        Setup {
            post: Some(post),
            ..Setup::new(record.game().start(), Seed(0))
        },
    );
    let mut events =
        Vec::from(Side::ALL.map(|side| Event::new(side, Action::Name(link::name(record, side)))));
    events.extend(Event::naming(side, name));
    events.extend(record.game().turns().iter().copied().map(Event::turn));
    let last = record
        .game()
        .history()
        .filter(|(_, turn)| turn.side() == side)
        .last();
    events.extend(last.map(|(before, _)| Event::new(side, Action::Seen(before.round() - 1))));
    events.extend(records::resigned(record).map(|side| Event::new(side, Action::Resignation)));
    StoredGame { setup, events }
}

/// The player's games with the link's key, the one that it fits best first.
fn kin(library: Library, record: &Record) -> Vec<(LoadedGame, Fit)> {
    let mut kin = Vec::new();
    for (loaded, _) in library.games.flatten() {
        if let Some(fit) = Fit::of(&loaded.game, record) {
            kin.insert(
                kin.partition_point(|(_, better): &(_, Fit)| better.distance() <= fit.distance()),
                (loaded, fit),
            );
        }
    }
    kin
}

/// Puts `game` in the place of the one that the request names.
fn replace(game: StoredGame, context: &mut Context) -> Flow<Shown> {
    context.changes.is_released = true;
    Ok(Shown(context.add_game(game, None)?.id.clone()))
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
}

impl Selects for Arrival {
    fn selection(&self) -> Result<Selection, Refusal> {
        Ok(ALL_BY_POST)
    }
}

impl Arrival {
    fn fit(&self, loaded: &Seated) -> Result<(Record, Fit), Refusal> {
        let record = link::read(&self.code)?;
        let fit = Fit::of(&loaded.game, &record)
            .ok_or(Refusal::BadRequest("this link is of another game".into()))?;
        Ok((record, fit))
    }

    /// What is new goes into the game that the link continues, if nothing about it is in doubt.
    pub(crate) fn arrive(
        &self,
        found: SeatedOrAmong,
        context: &mut Context,
    ) -> Flow<Option<Arrived>> {
        let arrived = |loaded: &LoadedGame,
                       Fit {
                           side,
                           receipt,
                           names,
                           ..
                       }: Fit| Arrived {
            id: loaded.id.clone(),
            side,
            name: loaded.game.names[side.index()].clone(),
            receipt,
            names,
        };
        match found {
            SeatedOrAmong::Seated(loaded) => {
                let (_, mut fit) = self.fit(&loaded)?;
                if fit.is_current() {
                    context.add_events(&loaded, std::mem::take(&mut fit.events));
                }
                Ok(Some(arrived(&loaded, fit)))
            }
            SeatedOrAmong::Among(Games(library)) => {
                match kin(library, &link::read(&self.code)?).into_iter().next() {
                    Some((loaded, fit)) if fit.is_current() => Err(Pause::ForGame(loaded.id)),
                    best => Ok(best.map(|(loaded, fit)| arrived(&loaded, fit))),
                }
            }
        }
    }

    /// The player says that the link is of this game with this friend. Where the turns part, those
    /// of the link hold.
    pub(crate) fn accept(&self, loaded: Seated, context: &mut Context) -> Flow<Shown> {
        let (record, fit) = self.fit(&loaded)?;
        if let (Receipt::Changed { .. }, Some(post)) = (fit.receipt, loaded.game.setup().post) {
            let name = loaded.game.names[fit.side.index()].clone();
            return replace(
                join(
                    &record,
                    Post {
                        chosen: false,
                        ..post
                    },
                    name,
                ),
                context,
            );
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
    /// A game that is there already, be it from another tab, is given as it is.
    pub(crate) fn take_part(
        &self,
        Adding(Games(library)): Adding<Games>,
        context: &mut Context,
    ) -> Flow<Shown> {
        let record = link::read(&self.code)?;
        let mark = Postmark::of(&record)
            .ok_or(Refusal::BadSettings("link: this is no game by post".into()))?;
        let is_it = |fit: &Fit| !self.beside || fit.side == self.side && fit.is_same_game();
        if let Some((loaded, _)) = kin(library, &record)
            .into_iter()
            .find(|(_, fit)| is_it(fit))
        {
            return Ok(Shown(loaded.id));
        }
        let post = Post {
            key: mark.key,
            away: !self.side,
            chosen: !self.beside,
        };
        Ok(Shown(
            context
                .add_game(join(&record, post, self.name.clone()), None)?
                .id
                .clone(),
        ))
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

/// The game as it was in the link that began it, for the other side. A name that the player has
/// typed goes along.
pub(crate) fn switch_sides(
    WithDetails(loaded, details): WithDetails<Seated>,
    context: &mut Context,
) -> Flow<Shown> {
    let post = loaded
        .game
        .setup()
        .post
        .filter(|_| may_switch_sides(&loaded.game))
        .ok_or(Refusal::Stale)?;
    let first = details
        .events
        .iter()
        .take_while(|event| event.at == details.created_at)
        .cloned()
        .enumerate();
    let events =
        first.filter(|(index, event)| *index < 2 || !matches!(event.action, Action::Name(_)));
    let linked = GameState::new(&StoredGame {
        setup: *loaded.game.setup(),
        events: events.map(|it| it.1).collect(),
    })?;
    let [typed, in_link] =
        [&*loaded.game, &linked].map(|game| game.names[(!post.away).index()].clone());
    let name = if typed == in_link {
        Name::default()
    } else {
        typed
    };
    let record = records::record(&linked, Seats::default(), None);
    replace(
        join(
            &record,
            Post {
                away: !post.away,
                ..post
            },
            name,
        ),
        context,
    )
}
