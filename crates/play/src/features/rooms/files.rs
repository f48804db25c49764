//! A room as files: its standings as CSV, and its games as records.

use feldzug_rules::Side;
use serde::{Deserialize, Serialize};

use crate::base::day::Zone;
use crate::base::protocol::Refusal;
use crate::base::sides::Seats;
use crate::host::{Context, Flow, LoadedRoom, WholeRoom};
use crate::model::records;
use crate::model::records::player_tag;
use crate::model::room::{Cause, Decided, Room};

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

/// A spreadsheet takes a cell for a formula by its first sign, and may begin a cell at any
/// separator or quote.
fn no_formula(name: &str) -> String {
    let (mut text, mut may_begin) = (String::new(), true);
    for sign in name.chars() {
        text.extend(
            (may_begin && "=+-@＝＋－＠".contains(sign))
                .then_some('\'')
                .into_iter()
                .chain([sign]),
        );
        may_begin = ",;\"".contains(sign) || may_begin && sign.is_whitespace();
    }
    text
}

/// The byte order mark tells a spreadsheet that this is UTF-8.
fn standings(room: &Room) -> Result<String, Box<dyn std::error::Error>> {
    let mut file = csv::Writer::from_writer(Vec::from("\u{feff}"));
    file.write_record(["Rank", "Name", "Points", "Opponents' points", "Margin"])?;
    for it in room.standings() {
        let figures = [it.points, it.opponents, it.margin.into()].map(|figure| figure.to_string());
        file.write_record(
            [it.rank.to_string(), no_formula(&it.name)]
                .into_iter()
                .chain(figures),
        )?;
    }
    Ok(String::from_utf8(file.into_inner()?)?)
}

impl Files {
    pub(crate) fn write(
        &self,
        WholeRoom(LoadedRoom { room, games, .. }): WholeRoom,
        _: &mut Context,
    ) -> Flow<RoomFiles> {
        let mut text = String::new();
        for (round, (pairing, entries)) in (1..).zip(room.pairings.iter().zip(&room.games)) {
            for (pair, entry) in pairing.pairs.iter().zip(entries) {
                let game = games.get(&entry.id).ok_or(Refusal::NoSuchGame)?;
                let mut record = records::record(
                    game,
                    Seats::default(),
                    game.began_at.map(|at| self.zone.day(at)),
                );
                let names = Side::ALL.map(|side| {
                    (
                        player_tag(side),
                        room.players[pair[side.index()]].name.to_string(),
                    )
                });
                for (tag, value) in names
                    .into_iter()
                    .chain([("Event", format!("{}, round {round}", room.name))])
                {
                    // Only a tag's name can be refused, and these are sound.
                    record.set_tag(tag, &value).ok();
                }
                if let Some(Decided {
                    winner,
                    by: Cause::Host,
                    ..
                }) = entry.result
                {
                    let [left, right] =
                        Side::ALL.map(|side| ["0", "½", "1"][winner.half_points(side) as usize]);
                    record.add_comment(
                        usize::MAX,
                        &format!("Decided by the host: {left} for left, {right} for right"),
                    );
                }
                text += &records::file_part(&record.to_string(), text.is_empty());
            }
        }
        let standings = standings(&room).map_err(|error| Refusal::Internal(error.to_string()))?;
        Ok(RoomFiles {
            standings,
            records: text,
        })
    }
}
