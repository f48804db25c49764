//! What a host supplies for a request.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::protocol::Refusal;
use crate::base::sides::Seats;
use crate::model::finish::Finished;
use crate::model::game::{Event, GameState};
use crate::model::review::StoredVerdict;

/// All that a request gets from its host. It has no serde form, so it cannot come from the network.
///
/// ```compile_fail
/// serde_json::from_str::<feldzug_play::host::Given>("{}");
/// ```
pub struct Given {
    /// In milliseconds since 1970.
    pub now: i64,
    pub seed: u64,
    pub new_id: Box<dyn FnMut() -> Result<String, Refusal> + Send>,
    /// The game that the request names.
    pub game: Option<LoadedGame>,
    pub details: Option<StoredDetails>,
    pub library: Option<Library>,
    /// Empty unless the request needs some.
    pub facts: super::StoredFacts,
    #[cfg(feature = "live")]
    pub visitor: super::Visitor,
}

/// A game that has been loaded for one caller.
#[derive(Clone)]
pub struct LoadedGame {
    pub id: String,
    pub game: Arc<GameState>,
    /// The caller's.
    pub seats: Seats,
    /// The sides whose players have not deleted the game.
    pub kept_by: Seats,
}

/// What is stored with a game, and only loaded for requests that need it. Times are in milliseconds
/// since 1970.
#[derive(Clone, Default)]
pub struct StoredDetails {
    /// The id that the game was given first. It stays the same when the game is restored on another
    /// host.
    pub identity: String,
    pub created_at: i64,
    pub updated_at: i64,
    /// The text that an imported game was read from.
    pub record: Option<String>,
    pub events: Vec<Event>,
    /// The review so far, from the first turn on.
    pub verdicts: Vec<StoredVerdict>,
    pub rematch: Option<LoadedGame>,
}

/// What the host has found for a [`Selection`](super::Selection).
pub struct Library {
    pub ids: Vec<String>,
    /// Each game is read only when the iterator reaches it.
    pub games: Box<dyn Iterator<Item = Result<(LoadedGame, StoredDetails), Unreadable>> + Send>,
    /// The results of deleted games.
    pub deleted: Vec<Result<Finished, Unreadable>>,
}

/// Something that is stored and cannot be read. The host leaves it as it is.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Unreadable {
    pub id: String,
    /// All that is stored of it. That includes secrets, such as a sealed turn.
    pub remains: serde_json::Value,
}
