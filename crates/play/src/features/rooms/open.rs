//! Opening a room.

use serde::Deserialize;

use crate::base::catalogue::MOST_ROOM_ROUNDS;
use crate::base::protocol::{Refusal, RoomFault};
use crate::features::games::new_game::{FRIEND, NewGame};
use crate::host::{Context, Flow};
use crate::model::game::{Name, RoomId};
use crate::model::room::{Room, ShortCode};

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
            length: checked_length(self.rounds, 1)?,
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
            refused: Vec::new(),
            code: Some(new_code(context)?),
            has_first_ranking: false,
        };
        let id = (context.given.new_id)()?
            .parse()
            .map_err(|_| Refusal::Internal("a room's id is malformed".into()))?;
        context.changes.room.room = Some((id, room));
        Ok(id)
    }
}

/// The number of a room's rounds, which must be at least `least`.
pub(super) fn checked_length(rounds: i64, least: usize) -> Result<u8, Refusal> {
    let length = u8::try_from(rounds).ok();
    length
        .filter(|&length| least <= length.into() && length <= MOST_ROOM_ROUNDS)
        .ok_or_else(|| Refusal::BadSettings(format!("rounds: from {least} to {MOST_ROOM_ROUNDS}")))
}

/// It is made of a new id and not of the seed, since only an id is always random.
pub(super) fn new_code(context: &mut Context) -> Result<ShortCode, Refusal> {
    let random = u128::from_str_radix(&(context.given.new_id)()?, 16)
        .map_err(|_| Refusal::Internal("an id is malformed".into()))?;
    Ok(ShortCode::new(random, context.given.now))
}
