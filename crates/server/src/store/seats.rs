//! Seats that are given up.

use rusqlite::params;

use super::{Store, StoreError};
use crate::secret::{GameId, Holder};

pub(super) const LINKS: &str = "SELECT holder FROM seats WHERE game = ?1 AND link";
pub(super) const RELEASE: &str = "DELETE FROM seats WHERE game = ?1 AND holder = ?2";

impl Store {
    /// The holders that are seat links, and not browsers or programs.
    pub(crate) async fn seat_links(&self, id: GameId) -> Result<Vec<Holder>, StoreError> {
        self.read(move |db| {
            let mut query = db.prepare_cached(LINKS)?;
            Ok(query.query_map([id.as_str()], |row| row.get(0).map(Holder))?.collect::<Result<_, _>>()?)
        })
        .await
    }

    pub(crate) async fn release(&self, id: GameId, holders: Vec<Holder>) -> Result<(), StoreError> {
        let written = self.writer.write(move |db| {
            let mut release = db.prepare_cached(RELEASE)?;
            holders.iter().try_for_each(|holder| release.execute(params![id.as_str(), holder.0]).map(drop))
        });
        written.await
    }
}
