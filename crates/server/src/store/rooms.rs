//! Rooms on disk. Each is stored whole, in the serde form of `play`.

use feldzug_play::model::room::Room;

use super::read::{failed, ids, json, rows};
use super::remove::{LIFETIME, remove};
use super::write::{Json, insert};
use super::{NewRows, Store, StoreError};
use crate::secret::GameId;
use crate::time::now;

const PUT: &str = "INSERT INTO rooms (id, room, unused, created_at) VALUES (?1, ?2, ?3, ?4)
    ON CONFLICT DO UPDATE SET room = ?2, unused = ?3";

impl Store {
    pub(crate) async fn room(&self, id: GameId) -> Result<Option<Room>, StoreError> {
        let sql = "SELECT room FROM rooms WHERE id = ?1";
        self.read(move |db| Ok(rows(db, sql, [id.as_str()], json).map_err(failed)?.pop()))
            .await
    }

    /// Stores the room and its new games, or nothing.
    pub(crate) async fn put_room(
        &self,
        id: String,
        room: Room,
        games: Vec<NewRows>,
    ) -> Result<(), StoreError> {
        let written = self.writer.write(move |db| {
            db.prepare_cached(PUT)?
                .execute((id, Json(&room), room.is_unused(), now()))?;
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
