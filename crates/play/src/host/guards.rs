//! What a request needs. A guard in the signature of its function tells the host what to load, and
//! is the function's only way to get at it.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Given, Library, LoadedGame, StoredDetails};
use crate::base::protocol::Refusal;
use crate::model::game::Category;

/// What the host must load for a request, and what it must keep other requests from changing.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Needs {
    /// Load the game that the request names.
    pub game: bool,
    /// The request may change that game, so no other may until its changes are stored.
    pub seat: bool,
    /// Load that game's details.
    pub details: bool,
    /// The request adds to that game's review. Another one that does should wait, and not judge the
    /// same turn.
    pub judges: bool,
    /// Load these games of the caller.
    pub library: Option<Selection>,
    /// Load these facts of the caller.
    pub facts: Option<super::FactSelection>,
    /// The request adds what the caller lacks, so no other request of that caller may add anything
    /// meanwhile.
    pub adds: bool,
    /// Load the room that the request names, and let no other request change it meanwhile.
    #[cfg(feature = "live")]
    #[serde(skip)]
    pub room: Option<super::RoomPart>,
    /// The request names that room by the code of its short address.
    #[cfg(feature = "live")]
    #[serde(skip)]
    pub is_room_by_code: bool,
}

/// Some of the caller's games, and some results of deleted ones. A host finds them without reading
/// the others.
#[derive(Debug, Clone, Serialize)]
#[serde(tag = "by", rename_all = "camelCase")]
pub enum Selection {
    /// The games that changed last, the latest first. Their details may lack the record, the events
    /// and the verdicts. With `deleted`, all results come too.
    Latest {
        categories: &'static [Category],
        skip: u32,
        take: u32,
        deleted: bool,
    },
    /// Only the ids: first those of the games, the oldest first, and then those of the results.
    Contents,
    /// The games and results with these ids, the oldest first.
    Ids { ids: Vec<String> },
    /// The games whose identity or [twin key](crate::model::twin::key) is among `keys`, and the
    /// results whose id is. With `post`, all games by post come too.
    Keys { keys: BTreeSet<String>, post: bool },
}

/// A request, as its guard sees it. The fields are only parsed if the guard asks for them.
pub(crate) struct Asked<'a, Fields> {
    pub(crate) fields: &'a dyn Fn() -> Result<Fields, Refusal>,
    pub(crate) names_a_game: bool,
}

pub(crate) trait Guard<Fields>: Sized {
    /// Whether the page must give the id of a game or a room. The page's types follow from this.
    #[cfg(test)]
    const TAKES_ID: bool = true;

    /// Notes in `needs` what the host must supply.
    fn require(needs: &mut Needs, asked: &Asked<Fields>) -> Result<(), Refusal>;

    /// Takes that out of what the host has supplied.
    fn take(given: &mut Given) -> Result<Self, Refusal>;
}

/// For a request that needs nothing stored.
impl<Fields> Guard<Fields> for () {
    #[cfg(test)]
    const TAKES_ID: bool = false;

    fn require(_: &mut Needs, _: &Asked<Fields>) -> Result<(), Refusal> {
        Ok(())
    }

    fn take(_: &mut Given) -> Result<Self, Refusal> {
        Ok(())
    }
}

/// For a request that needs two things.
impl<Fields, A: Guard<Fields>, B: Guard<Fields>> Guard<Fields> for (A, B) {
    #[cfg(test)]
    const TAKES_ID: bool = A::TAKES_ID || B::TAKES_ID;

    fn require(needs: &mut Needs, asked: &Asked<Fields>) -> Result<(), Refusal> {
        A::require(needs, asked)?;
        B::require(needs, asked)
    }

    fn take(given: &mut Given) -> Result<Self, Refusal> {
        Ok((A::take(given)?, B::take(given)?))
    }
}

/// A game, for anyone who knows its id.
pub(crate) struct Watched(pub(crate) LoadedGame);

impl<Fields> Guard<Fields> for Watched {
    fn require(needs: &mut Needs, _: &Asked<Fields>) -> Result<(), Refusal> {
        needs.game = true;
        Ok(())
    }

    fn take(given: &mut Given) -> Result<Self, Refusal> {
        given.game.take().map(Self).ok_or(Refusal::NoSuchGame)
    }
}

/// A game in which the caller has a seat.
#[derive(derive_more::Deref)]
pub(crate) struct Seated(LoadedGame);

impl<Fields> Guard<Fields> for Seated {
    fn require(needs: &mut Needs, _: &Asked<Fields>) -> Result<(), Refusal> {
        needs.game = true;
        needs.seat = true;
        Ok(())
    }

    fn take(given: &mut Given) -> Result<Self, Refusal> {
        let loaded = given.game.take().ok_or(Refusal::NoSuchGame)?;
        if loaded.seats.is_empty() {
            return Err(Refusal::NoSeat);
        }
        Ok(Self(loaded))
    }
}

/// The game of the guard `G`, with its details.
pub(crate) struct WithDetails<G>(pub(crate) G, pub(crate) StoredDetails);

impl<Fields, G: Guard<Fields>> Guard<Fields> for WithDetails<G> {
    fn require(needs: &mut Needs, asked: &Asked<Fields>) -> Result<(), Refusal> {
        needs.details = true;
        G::require(needs, asked)
    }

    fn take(given: &mut Given) -> Result<Self, Refusal> {
        let game = G::take(given)?;
        Ok(Self(game, given.details.take().ok_or(Refusal::NoSuchGame)?))
    }
}

/// A game whose review the request carries on. Anyone who knows its id may do that.
pub(crate) struct Judging(pub(crate) LoadedGame, pub(crate) StoredDetails);

impl<Fields> Guard<Fields> for Judging {
    fn require(needs: &mut Needs, asked: &Asked<Fields>) -> Result<(), Refusal> {
        needs.judges = true;
        WithDetails::<Watched>::require(needs, asked)
    }

    fn take(given: &mut Given) -> Result<Self, Refusal> {
        let WithDetails(Watched(loaded), details) = Guard::<Fields>::take(given)?;
        Ok(Self(loaded, details))
    }
}

/// The fields of a request that needs some of the caller's games.
pub(crate) trait Selects {
    fn selection(&self) -> Result<Selection, Refusal>;
}

/// The games that the request's fields select.
pub(crate) struct Games(pub(crate) Library);

impl<Fields: Selects> Guard<Fields> for Games {
    #[cfg(test)]
    const TAKES_ID: bool = false;

    fn require(needs: &mut Needs, asked: &Asked<Fields>) -> Result<(), Refusal> {
        needs.library = Some((asked.fields)()?.selection()?);
        Ok(())
    }

    fn take(given: &mut Given) -> Result<Self, Refusal> {
        let missing = || Refusal::Internal("the host has given no library".into());
        given.library.take().map(Self).ok_or_else(missing)
    }
}

/// What the guard `G` gives, for a request that adds whatever is missing there.
pub(crate) struct Adding<G>(pub(crate) G);

impl<Fields, G: Guard<Fields>> Guard<Fields> for Adding<G> {
    #[cfg(test)]
    const TAKES_ID: bool = G::TAKES_ID;

    fn require(needs: &mut Needs, asked: &Asked<Fields>) -> Result<(), Refusal> {
        needs.adds = true;
        G::require(needs, asked)
    }

    fn take(given: &mut Given) -> Result<Self, Refusal> {
        G::take(given).map(Self)
    }
}

/// For a request that first looks for its game among the caller's, and is then asked again about
/// the one that it has found.
pub(crate) enum SeatedOrAmong {
    Seated(Seated),
    Among(Games),
}

impl<Fields: Selects> Guard<Fields> for SeatedOrAmong {
    #[cfg(test)]
    const TAKES_ID: bool = false;

    fn require(needs: &mut Needs, asked: &Asked<Fields>) -> Result<(), Refusal> {
        if asked.names_a_game {
            Seated::require(needs, asked)
        } else {
            Games::require(needs, asked)
        }
    }

    fn take(given: &mut Given) -> Result<Self, Refusal> {
        match given.library.take() {
            Some(library) => Ok(Self::Among(Games(library))),
            None => Guard::<Fields>::take(given).map(Self::Seated),
        }
    }
}
