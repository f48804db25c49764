//! A room as files: its standings as CSV, and its games as records.

use feldzug_rules::{Record, Side};
use serde::{Deserialize, Serialize};

use crate::base::day::Zone;
use crate::base::protocol::Refusal;
use crate::base::sides::Seats;
use crate::host::{Context, Flow, LoadedRoom, WholeRoom};
use crate::model::records;
use crate::model::records::player_tag;
use crate::model::room::{Cause, Room, RoomGame, Winner};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Files {
    zone: Zone,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RoomFiles {
    standings: String,
    records: String,
}

/// Keeps a spreadsheet from taking a name for a formula. It does that with a cell that begins with
/// one of a few signs, and it may begin a new cell at any separator or quote.
fn no_formula(name: &str) -> String {
    let mut text = String::new();
    let mut may_begin_cell = true;
    for sign in name.chars() {
        if may_begin_cell && "=+-@＝＋－＠".contains(sign) {
            text.push('\'');
        }
        text.push(sign);
        may_begin_cell = ",;\"".contains(sign) || (may_begin_cell && sign.is_whitespace());
    }
    text
}

fn standings(room: &Room) -> Result<String, Box<dyn std::error::Error>> {
    // The byte order mark tells a spreadsheet that this is UTF-8.
    let mut file = csv::Writer::from_writer(Vec::from("\u{feff}"));
    file.write_record(["Rank", "Name", "Points", "Opponents' points", "Margin"])?;
    for standing in room.standings() {
        file.write_record([
            standing.rank.to_string(),
            no_formula(&standing.name),
            standing.points.to_string(),
            standing.opponents.to_string(),
            standing.margin.to_string(),
        ])?;
    }
    Ok(String::from_utf8(file.into_inner()?)?)
}

/// The comment on a game that the organiser has decided.
fn decision(winner: Winner) -> String {
    let points = |side| match winner.half_points(side) {
        0 => "0",
        1 => "½",
        _ => "1",
    };
    let left = points(Side::Left);
    let right = points(Side::Right);
    format!("Decided by the host: {left} for left, {right} for right")
}

impl Files {
    pub(crate) fn write(&self, WholeRoom(loaded): WholeRoom, _: &mut Context) -> Flow<RoomFiles> {
        let records = self.records(&loaded)?;
        let standings =
            standings(&loaded.room).map_err(|error| Refusal::Internal(error.to_string()))?;
        Ok(RoomFiles { standings, records })
    }

    fn records(&self, loaded: &LoadedRoom) -> Result<String, Refusal> {
        let room = &loaded.room;
        let mut text = String::new();
        for (index, (pairing, games)) in room.pairings.iter().zip(&room.games).enumerate() {
            let event = format!("{}, round {}", room.name, index + 1);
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
            records::set_tag(&mut record, player_tag(side), &player.name);
        }
        if let Some(result) = game.result
            && result.by == Cause::Organiser
        {
            record.add_comment(usize::MAX, &decision(result.winner));
        }
        Ok(record)
    }
}
