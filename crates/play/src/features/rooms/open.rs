//! Opening a room.

use serde::Deserialize;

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
    /// The settings of each game, with its clock.
    settings: NewGame,
    rounds: i64,
}

impl NewRoom {
    /// Opens the room. The caller is its organiser.
    pub(crate) fn open(&self, (): (), context: &mut Context) -> Flow<RoomId> {
        let settings = NewGame {
            opponent: Some(FRIEND.into()),
            original: None,
            ..self.settings.clone()
        };
        let setup = settings.create(0)?.setup;
        let name: Name = self.name.parse()?;
        if name.get().is_none() {
            return Err(RoomFault::Nameless.into());
        }
        let room = Room {
            name,
            start: setup.start,
            clock: setup.clock,
            length: self.length()?,
            organiser: context
                .given
                .visitor
                .device
                .ok_or(RoomFault::NotOrganiser)?,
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

    fn length(&self) -> Result<u8, Refusal> {
        match u8::try_from(self.rounds) {
            Ok(rounds @ 1..=MOST_ROOM_ROUNDS) => Ok(rounds),
            _ => Err(Refusal::BadSettings(format!(
                "rounds: from 1 to {MOST_ROOM_ROUNDS}"
            ))),
        }
    }
}
