//! What passes between a host and a request: what the request needs, what the host gives it, and
//! what the host is to store. A player can state none of it.

mod answer;
mod changes;
mod context;
mod facts;
mod given;
mod guards;
#[cfg(feature = "live")]
mod rooms;

pub use answer::Response;
pub(crate) use answer::{Answer, Json, Shown};
pub use changes::{AddedGame, Addition, Changes};
pub use context::PackedJob;
pub(crate) use context::{Context, Flow, GameJob, Pause};
pub use facts::{FactSelection, StoredFacts};
pub(crate) use facts::{Known, Noting, SelectsFacts};
pub use given::{Given, Library, LoadedGame, StoredDetails, Unreadable};
pub(crate) use guards::{
    Adding, Asked, Games, Guard, Judging, Seated, SeatedOrAmong, Selects, Watched, WithDetails,
};
pub use guards::{Needs, Selection};
#[cfg(feature = "live")]
pub(crate) use rooms::{AtDoor, InRoom, Organiser, WholeRoom};
#[cfg(feature = "live")]
pub use rooms::{GameEvent, LoadedRoom, MovedSeat, PairedGame, RoomChanges, RoomPart, Visitor};
