//! The next game between the same players.

use feldzug_rules::Side;
use serde::Deserialize;

use crate::base::protocol::{Refusal, RoomFault};
use crate::base::sides::PerSide;
use crate::features::post;
use crate::host::{
    Adding, Context, Flow, Games, LoadedGame, Seated, Selection, Selects, Shown, WithDetails,
};
use crate::model::game::{Action, Event, GameState, Post, Seed, Setup, StoredGame};
use crate::model::head_start;

/// Asks for the next game between the same players.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "unknown"))]
pub(crate) struct Rematch {}

impl Selects for Rematch {
    /// By post, the friend's link may have begun the rematch already.
    fn selection(&self) -> Result<Selection, Refusal> {
        Ok(post::ALL_BY_POST)
    }
}

impl Rematch {
    /// The rematch is made when it is first asked for, and again once it is over or deleted. With a
    /// friend there is only one, unless it was called off.
    pub(crate) fn start(
        &self,
        (WithDetails(loaded, details), by_post): (WithDetails<Seated>, Adding<Games>),
        context: &mut Context,
    ) -> Flow<Shown> {
        loaded.game.acting_side(loaded.seats)?;
        if let Some(next) = details.rematch {
            let is_the_only_one = next.game.setup().invited.is_some() && !next.game.is_called_off();
            if next.game.outcome().is_none() || is_the_only_one {
                return Ok(Shown(next.id));
            }
        }
        let next = next_game(&loaded, context.seed())?;
        if next.setup.post.is_some() {
            return post::begin_rematch(&GameState::new(&next)?, by_post, context);
        }
        let added = context.add_game(next, None)?;
        added.is_rematch = true;
        Ok(Shown(added.id.clone()))
    }
}

fn next_game(loaded: &LoadedGame, seed: Seed) -> Result<StoredGame, Refusal> {
    let game = &loaded.game;
    let old = game.setup();
    if game.outcome().is_none() {
        return Err(Refusal::NotFinished);
    }
    if old.room.is_some() {
        return Err(RoomFault::NotOrganiser.into());
    }
    if game.is_joined() && loaded.kept_by != old.people() {
        return Err(Refusal::FriendGone);
    }
    let setup = next_setup(game, seed);
    let mut events = Vec::new();
    if let Some(side) = setup.invited
        && game.is_joined()
    {
        events.push(Event::new(side, Action::Join));
    }
    for side in Side::ALL {
        let name = game.name(side).clone();
        events.extend(Event::naming(old.side_in_rematch(side), name));
    }
    Ok(StoredGame { setup, events })
}

/// The players swap sides unless the game keeps them, and take their points along.
fn next_setup(game: &GameState, seed: Seed) -> Setup {
    let old = game.setup();
    let swap = |side| old.side_in_rematch(side);
    let half_points = game.half_points();
    let start = if old.keeps_sides() || old.lead_stays {
        old.start
    } else {
        head_start::swapped(old.start)
    };
    Setup {
        seed,
        start,
        levels: PerSide::from_fn(|side| old.level(swap(side))),
        invited: old.invited.map(swap),
        carried: PerSide::from_fn(|side| *half_points.of(swap(side))),
        post: old.post.map(|post| Post {
            key: post::next_key(post.key),
            away: swap(post.away),
            chosen: false,
        }),
        ..*old
    }
}
