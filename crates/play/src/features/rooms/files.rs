//! A room as files: its standings as CSV, and its games as records.

use feldzug_rules::{Record, Side};
use serde::{Deserialize, Serialize};

use super::table::{self, TableLanguage};
use crate::base::day::Zone;
use crate::base::protocol::Refusal;
use crate::base::sides::Seats;
use crate::host::{Context, Flow, LoadedRoom, WholeRoom};
use crate::model::records;
use crate::model::records::player_tag;
use crate::model::room::{RoomGame, Status};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Files {
    zone: Zone,
    #[serde(default)]
    language: TableLanguage,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RoomFiles {
    standings: String,
    records: String,
}

impl Files {
    pub(crate) fn write(&self, WholeRoom(loaded): WholeRoom, _: &mut Context) -> Flow<RoomFiles> {
        let records = self.records(&loaded)?;
        let standings = table::write(&loaded.room, self.language)
            .map_err(|error| Refusal::Internal(error.to_string()))?;
        Ok(RoomFiles { standings, records })
    }

    fn records(&self, loaded: &LoadedRoom) -> Result<String, Refusal> {
        let room = &loaded.room;
        let mut text = String::new();
        for (index, (pairing, games)) in room.pairings.iter().zip(&room.games).enumerate() {
            let event = format!("{}, heat {}", room.name, index + 1);
            for (&pair, game) in pairing.pairs.iter().zip(games) {
                let mut record = self.record(loaded, pair, game)?;
                records::set_tag(&mut record, "Event", &event);
                text += &records::file_part(&record.to_string(), text.is_empty());
            }
        }
        Ok(text)
    }

    /// The record of one game, with the names that its players have in the room now.
    fn record(
        &self,
        loaded: &LoadedRoom,
        pair: [usize; 2],
        game: &RoomGame,
    ) -> Result<Record, Refusal> {
        let state = loaded.games.get(&game.id).ok_or(Refusal::NoSuchGame)?;
        let began = state.began_at().map(|at| self.zone.day(at));
        let mut record = records::record(state, Seats::default(), began);
        for side in Side::ALL {
            let player = &loaded.room.players[pair[side.index()]];
            if player.status != Status::Removed {
                records::set_tag(&mut record, player_tag(side), &player.name);
            }
        }
        Ok(record)
    }
}
