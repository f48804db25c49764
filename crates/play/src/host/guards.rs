//! What a request needs. Its function gets at a game or a library only through one of these guards.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Given, Held, Library, Papers};
use crate::game::Shelf;
use crate::protocol::Refusal;

#[derive(Debug, Clone, Default, Serialize)]
pub struct Needs {
    /// The game that the request names.
    pub game: bool,
    /// The request may change that game, so nothing else may until its changes are stored.
    pub seat: bool,
    pub papers: bool,
    pub library: Option<Selection>,
    /// The room that the request names. Nothing else may change it meanwhile.
    #[cfg(feature = "live")]
    #[serde(skip)]
    pub room: Option<super::RoomPart>,
}

/// Some of the caller's games, and some results of deleted ones. A host finds them without reading
/// the others.
#[derive(Debug, Clone, Serialize)]
#[serde(tag = "by", rename_all = "camelCase")]
pub enum Selection {
    /// The last changed first, with no record, events or verdicts in their papers; and all results
    /// if `deleted`.
    Latest {
        shelves: &'static [Shelf],
        skip: u32,
        take: u32,
        deleted: bool,
    },
    /// Only the ids: of the games, the first made first, and then of the results.
    Contents,
    /// The games and results with these ids, the first made first.
    Ids { ids: Vec<String> },
    /// The games whose identity or [twin key](crate::twin::key) is among `keys`, and the results
    /// whose id is.
    Keys { keys: BTreeSet<String> },
}

pub(crate) trait Guard<Fields>: Sized {
    /// What the page must give besides the fields, in TypeScript.
    #[cfg(test)]
    const GAME: &str = "{ id: string }";

    fn needs(
        fields: impl FnOnce() -> Result<Fields, Refusal>,
        has_game: bool,
    ) -> Result<Needs, Refusal>;

    fn take(given: &mut Given) -> Result<Self, Refusal>;
}

impl<Fields> Guard<Fields> for () {
    #[cfg(test)]
    const GAME: &str = "unknown";

    fn needs(_: impl FnOnce() -> Result<Fields, Refusal>, _: bool) -> Result<Needs, Refusal> {
        Ok(Needs::default())
    }

    fn take(_: &mut Given) -> Result<Self, Refusal> {
        Ok(())
    }
}

/// A game, for anyone who knows its id.
pub(crate) struct Watched(pub(crate) Held);

impl<Fields> Guard<Fields> for Watched {
    fn needs(_: impl FnOnce() -> Result<Fields, Refusal>, _: bool) -> Result<Needs, Refusal> {
        Ok(Needs {
            game: true,
            ..Needs::default()
        })
    }

    fn take(given: &mut Given) -> Result<Self, Refusal> {
        given.game.take().map(Self).ok_or(Refusal::NoSuchGame)
    }
}

/// A game in which the caller has a seat.
#[derive(derive_more::Deref)]
pub(crate) struct Seated(Held);

impl<Fields> Guard<Fields> for Seated {
    fn needs(_: impl FnOnce() -> Result<Fields, Refusal>, _: bool) -> Result<Needs, Refusal> {
        Ok(Needs {
            game: true,
            seat: true,
            ..Needs::default()
        })
    }

    fn take(given: &mut Given) -> Result<Self, Refusal> {
        let held = given.game.take().ok_or(Refusal::NoSuchGame)?;
        if held.seats.is_empty() {
            Err(Refusal::NoSeat)
        } else {
            Ok(Self(held))
        }
    }
}

pub(crate) struct WithPapers<G>(pub(crate) G, pub(crate) Papers);

impl<Fields, G: Guard<Fields>> Guard<Fields> for WithPapers<G> {
    fn needs(
        fields: impl FnOnce() -> Result<Fields, Refusal>,
        has_game: bool,
    ) -> Result<Needs, Refusal> {
        Ok(Needs {
            papers: true,
            ..G::needs(fields, has_game)?
        })
    }

    fn take(given: &mut Given) -> Result<Self, Refusal> {
        Ok(Self(
            G::take(given)?,
            given.papers.take().ok_or(Refusal::NoSuchGame)?,
        ))
    }
}

/// The fields of a request that needs some of the caller's games.
pub(crate) trait Selects {
    fn selection(&self) -> Result<Selection, Refusal>;
}

pub(crate) struct Games(pub(crate) Library);

impl<Fields: Selects> Guard<Fields> for Games {
    #[cfg(test)]
    const GAME: &str = "unknown";

    fn needs(fields: impl FnOnce() -> Result<Fields, Refusal>, _: bool) -> Result<Needs, Refusal> {
        Ok(Needs {
            library: Some(fields()?.selection()?),
            ..Needs::default()
        })
    }

    fn take(given: &mut Given) -> Result<Self, Refusal> {
        given
            .library
            .take()
            .map(Self)
            .ok_or(Refusal::Internal("the host has given no library".into()))
    }
}

/// For a request that first looks for its game, and is then asked of that.
pub(crate) enum SeatedOrAmong {
    Seated(Seated),
    Among(Games),
}

impl<Fields: Selects> Guard<Fields> for SeatedOrAmong {
    #[cfg(test)]
    const GAME: &str = "unknown";

    fn needs(
        fields: impl FnOnce() -> Result<Fields, Refusal>,
        has_game: bool,
    ) -> Result<Needs, Refusal> {
        if has_game {
            Seated::needs(fields, has_game)
        } else {
            Games::needs(fields, has_game)
        }
    }

    fn take(given: &mut Given) -> Result<Self, Refusal> {
        let among = given
            .library
            .take()
            .map(|library| Ok(Self::Among(Games(library))));
        among.unwrap_or_else(|| <Seated as Guard<Fields>>::take(given).map(Self::Seated))
    }
}
