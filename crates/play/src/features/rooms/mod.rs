//! What is asked of a room: by whoever opens it, by its players, and by its host.

mod attend;
mod direct;
mod files;
mod view;

pub(crate) use attend::Attendance;
pub(crate) use direct::Direction;
pub(crate) use files::Files;
use serde::Deserialize;
pub(crate) use view::Look;

use crate::base::catalogue::MOST_ROOM_ROUNDS;
use crate::base::protocol::{Refusal, RoomFault};
use crate::features::games::new_game::{FRIEND, NewGame};
use crate::host::{Context, Flow};
use crate::model::game::{Name, RoomId};
use crate::model::room::Room;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct NewRoom {
    name: String,
    /// Of each game, with its clock.
    settings: NewGame,
    rounds: i64,
}

impl NewRoom {
    /// The caller is its host.
    pub(crate) fn open(&self, (): (), context: &mut Context) -> Flow<RoomId> {
        let setup = NewGame {
            opponent: Some(FRIEND.into()),
            original: None,
            ..self.settings.clone()
        }
        .create(0)?
        .setup;
        let length = u8::try_from(self.rounds)
            .ok()
            .filter(|rounds| (1..=MOST_ROOM_ROUNDS).contains(rounds));
        let name: Name = self.name.parse()?;
        name.get().ok_or(RoomFault::Nameless)?;
        let room = Room {
            name,
            start: setup.start,
            clock: setup.clock,
            length: length.ok_or(Refusal::BadSettings(format!(
                "rounds: from 1 to {MOST_ROOM_ROUNDS}"
            )))?,
            host: context.given.visitor.device.ok_or(RoomFault::NotHost)?,
            is_open: true,
            is_ended: false,
            players: Vec::new(),
            pairings: Vec::new(),
            games: Vec::new(),
            claims: Vec::new(),
            claimed: 0,
        };
        let id = (context.given.new_id)()?
            .parse()
            .map_err(|_| Refusal::Internal("a room's id is malformed".into()))?;
        context.changes.room.room = Some((id, room));
        Ok(id)
    }
}
