//! Arriving by a room's short address. While the door is closed, that shows nothing of the room but
//! its name, and only lets somebody ask for their seat.

use serde::{Deserialize, Serialize};

use super::claims::{self, ClaimView};
use crate::base::protocol::RoomFault;
use crate::host::{AtDoor, Context, Flow};
use crate::model::game::RoomId;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct Knock {
    /// Asks for the seat of the player with this name.
    name: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Doorway {
    name: String,
    /// Given if the door is open, or the visitor has a seat.
    id: Option<RoomId>,
    claims: Vec<ClaimView>,
    is_refused: bool,
}

impl Knock {
    pub(crate) fn answer(
        &self,
        AtDoor(mut loaded): AtDoor,
        context: &mut Context,
    ) -> Flow<Doorway> {
        let device = context.given.visitor.device.ok_or(RoomFault::Stranger)?;
        let room = &mut loaded.room;
        if let Some(name) = &self.name {
            match room.namesake(name) {
                Some(player) => claims::ask_for_seat(room, player, device)?,
                None => {
                    let removed = room.removed_at(Some(device)).ok_or(RoomFault::NoSuchName)?;
                    claims::ask_to_return(room, removed, name)?;
                }
            }
            context.changes.room.room = Some((loaded.id, room.clone()));
        }
        Ok(Doorway {
            name: room.name.to_string(),
            id: (room.is_open || room.has_seat_for(device)).then_some(loaded.id),
            claims: claims::shown_to(room, Some(device)),
            is_refused: room.refused.contains(&device),
        })
    }
}
