//! The reviews of finished games.

use feldzug_play::jobs::StoredVerdict;
use rusqlite::params;

use super::read::{json, rows};
use super::write::{Json, now};
use super::{Store, StoreError};
use crate::secret::GameId;

impl Store {
    /// The verdicts so far, from the first turn on, whichever engine made them.
    pub(crate) async fn verdicts(&self, game: GameId) -> Result<Vec<StoredVerdict>, StoreError> {
        let sql = "SELECT verdict FROM verdicts WHERE game = ?1 ORDER BY number";
        self.read(move |db| {
            rows(db, sql, [game.as_str()], json).map_err(|cause| StoreError::unreadable(game.as_str(), cause))
        })
        .await
    }

    /// Stores the verdict on the turn with this `number`, from 1, in place of an outdated one.
    pub(crate) async fn add_verdict(
        &self,
        game: GameId,
        number: usize,
        verdict: StoredVerdict,
    ) -> Result<(), StoreError> {
        let written = self.writer.write(move |db| {
            let sql = "INSERT INTO verdicts (game, number, verdict, judged_by, at) VALUES (?1, ?2, ?3, ?4, ?5)
                ON CONFLICT (game, number) DO UPDATE SET verdict = ?3, judged_by = ?4, at = ?5";
            let values = params![game.as_str(), number as i64, Json(verdict), env!("CARGO_PKG_VERSION"), now()];
            db.prepare_cached(sql)?.execute(values).map(drop)
        });
        written.await
    }
}
