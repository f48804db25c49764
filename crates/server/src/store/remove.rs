//! What is removed: invitations that nobody has taken, seats that are given up, and games that
//! nobody holds.

use feldzug_rules::Side;
use rusqlite::Connection;

use super::read::ids;
use super::{Store, StoreError};
use crate::secret::{GameId, Holder};
use crate::time::now;

/// 14 days, in milliseconds.
pub(super) const LIFETIME: i64 = 14 * 24 * 60 * 60 * 1000;

pub(super) const EXPIRED: &str = "SELECT id FROM games WHERE untaken AND created_at < ?1";

pub(super) const RELEASE: &str = "DELETE FROM seats WHERE game = ?1 AND holder = ?2";
/// In this order no row outlives the one that it refers to.
pub(super) const REMOVALS: [&str; 6] = [
    "DELETE FROM events WHERE game = ?1",
    "DELETE FROM seats WHERE game = ?1",
    "DELETE FROM invitations WHERE game = ?1",
    "DELETE FROM verdicts WHERE game = ?1",
    "DELETE FROM imports WHERE game = ?1",
    "DELETE FROM games WHERE id = ?1",
];

impl Store {
    pub(crate) async fn expired_invitations(&self) -> Result<Vec<GameId>, StoreError> {
        self.read(|db| ids(db, EXPIRED, [now() - LIFETIME])).await
    }

    pub(crate) async fn release(&self, id: GameId, holders: Vec<Holder>) -> Result<(), StoreError> {
        self.writer
            .write(move |db| release(db, &id, &holders))
            .await
    }

    /// Releases seat links, for good.
    pub(crate) async fn withdraw(&self, id: GameId, links: Vec<Holder>) -> Result<(), StoreError> {
        let written = self.writer.write(move |db| {
            db.execute(
                "UPDATE games SET withdrawals = withdrawals + 1 WHERE id = ?1",
                [id.as_str()],
            )?;
            release(db, &id, &links)
        });
        written.await
    }

    pub(crate) async fn remove(&self, id: GameId) -> Result<(), StoreError> {
        self.writer.write(move |db| remove(db, &id)).await
    }

    /// Takes a side from all who hold it, but for a room, and gives it to `heir`.
    pub(crate) async fn reseat(
        &self,
        id: GameId,
        side: Side,
        heir: Holder,
    ) -> Result<(), StoreError> {
        let written = self.writer.write(move |db| {
            let seat = |holder: Holder| (id.as_str(), side.name(), holder.0);
            db.execute(
                "DELETE FROM seats WHERE game = ?1 AND side = ?2 AND holder != ?3",
                seat(Holder::ROOM),
            )?;
            release(db, &id, &[heir])?;
            db.execute(
                "INSERT INTO seats (game, side, holder) VALUES (?1, ?2, ?3)",
                seat(heir),
            )
            .map(drop)
        });
        written.await
    }
}

pub(super) fn remove(db: &Connection, id: &GameId) -> rusqlite::Result<()> {
    REMOVALS
        .iter()
        .try_for_each(|sql| db.prepare_cached(sql)?.execute([id.as_str()]).map(drop))
}

fn release(db: &Connection, id: &GameId, holders: &[Holder]) -> rusqlite::Result<()> {
    holders.iter().try_for_each(|holder| {
        db.prepare_cached(RELEASE)?
            .execute((id.as_str(), holder.0))
            .map(drop)
    })
}
