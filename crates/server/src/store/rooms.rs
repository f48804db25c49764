//! Rooms on disk. Each is stored whole, in the serde form of `play`.

use feldzug_play::model::room::Room;
use rusqlite::Connection;

use super::read::{failed, ids, json, rebuild, rows};
use super::remove::{LIFETIME, remove};
use super::write::{Json, insert};
use super::{NewRows, Store, StoreError};
use crate::secret::GameId;
use crate::time::now;

const PUT: &str =
    "INSERT INTO rooms (id, room, unused, created_at, code) VALUES (?1, ?2, ?3, ?4, ?5)
    ON CONFLICT DO UPDATE SET room = ?2, unused = ?3, code = ?5";
/// A room that was last stored by database version 5 or 6 lacks this field.
const FROM_EARLIER_VERSIONS: &str =
    "SELECT id, room FROM rooms WHERE json_valid(room) AND room ->> 'has_first_ranking' IS NULL";

/// Part of an upgrade. A room or a game that cannot be read is left as it is.
pub(super) fn keep_earlier_ends(db: &Connection) -> rusqlite::Result<()> {
    let mut query = db.prepare(FROM_EARLIER_VERSIONS)?;
    let rooms = query.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;
    for (id, text) in rooms.collect::<Result<Vec<(String, String)>, _>>()? {
        let Ok(mut room) = serde_json::from_str::<Room>(&text) else {
            continue;
        };
        let read = |id| rebuild(db, &GameId::parse(id)?).ok()?;
        let games: Vec<_> = room.game_ids(false).filter_map(read).collect();
        room.keep_earlier_end(|id| {
            let found = games.iter().find(|stored| stored.id.as_str() == id)?;
            Some(&*found.game)
        });
        db.execute(
            "UPDATE rooms SET room = ?2 WHERE id = ?1",
            (id, Json(&room)),
        )?;
    }
    Ok(())
}

impl Store {
    pub(crate) async fn room(&self, id: GameId) -> Result<Option<Room>, StoreError> {
        let sql = "SELECT room FROM rooms WHERE id = ?1";
        self.read(move |db| Ok(rows(db, sql, [id.as_str()], json).map_err(failed)?.pop()))
            .await
    }

    /// The room that last had this `code`, in upper case.
    pub(crate) async fn room_with_code(&self, code: String) -> Result<Option<GameId>, StoreError> {
        let sql = "SELECT id FROM rooms WHERE code = ?1 ORDER BY created_at";
        self.read(move |db| Ok(ids(db, sql, [code])?.pop())).await
    }

    /// Stores the room and its new games, or nothing.
    pub(crate) async fn put_room(
        &self,
        id: String,
        room: Room,
        games: Vec<NewRows>,
    ) -> Result<(), StoreError> {
        let written = self.writer.write(move |db| {
            db.prepare_cached(PUT)?.execute((
                id,
                Json(&room),
                room.is_unused(),
                now(),
                room.last_code(),
            ))?;
            games.into_iter().try_for_each(|new| insert(db, new))
        });
        written.await
    }

    pub(crate) async fn remove_room(
        &self,
        id: GameId,
        games: Vec<GameId>,
    ) -> Result<(), StoreError> {
        let written = self.writer.write(move |db| {
            db.execute("DELETE FROM rooms WHERE id = ?1", [id.as_str()])?;
            games.iter().try_for_each(|game| remove(db, game))
        });
        written.await
    }

    pub(crate) async fn expired_rooms(&self) -> Result<Vec<GameId>, StoreError> {
        self.read(|db| {
            ids(
                db,
                "SELECT id FROM rooms WHERE unused AND created_at < ?1",
                [now() - LIFETIME],
            )
        })
        .await
    }
}
