//! What a request gives its host to store.

use super::StoredDetails;
use crate::model::facts::FactRow;
use crate::model::finish::Finished;
use crate::model::game::{Event, Setup};
use crate::model::review::StoredVerdict;

#[derive(Default)]
pub struct Changes {
    pub games: Vec<AddedGame>,
    pub additions: Vec<Addition>,
    /// The results of games that the caller no longer has.
    pub results: Vec<Finished>,
    /// Facts that the caller does not have yet.
    pub facts: Vec<FactRow>,
    /// Whether all of the caller's facts are to be removed.
    pub erases_facts: bool,
    /// How many bytes of all this the request has brought along. A server charges for them.
    pub bytes: usize,
    /// New events of the game that the request names.
    pub events: Vec<Event>,
    /// A new verdict in that game, with the index of its turn.
    pub verdict: Option<(usize, StoredVerdict)>,
    /// Whether the caller deletes that game. Whoever else has a seat in it keeps it.
    pub is_released: bool,
    #[cfg(feature = "live")]
    pub room: super::RoomChanges,
}

/// A new game. It belongs to the caller, or, as a rematch, to all who have the game before it.
pub struct AddedGame {
    pub id: String,
    pub setup: Setup,
    pub details: StoredDetails,
    pub is_rematch: bool,
}

/// More events or verdicts for a game of the library.
pub struct Addition {
    pub id: String,
    /// The host refuses the addition as stale if the game no longer has this version.
    pub version: u32,
    pub events: Vec<Event>,
    /// If there are any, they replace those that the game has.
    pub verdicts: Vec<StoredVerdict>,
    pub record: Option<String>,
    pub updated_at: i64,
}
