//! The reviews of finished games.

use feldzug_play::Verdict;
use rusqlite::params;

use super::write::now;
use super::{Store, StoreError};
use crate::secret::GameId;

impl Store {
    /// The verdicts so far, from the first turn on, whichever engine made them.
    pub(crate) async fn verdicts(&self, game: GameId) -> Result<Vec<Verdict>, StoreError> {
        self.read(move |db| {
            let mut select = db.prepare_cached("SELECT verdict FROM verdicts WHERE game = ?1 ORDER BY number")?;
            let verdicts = select.query_and_then([game.as_str()], |row| {
                let text: String = row.get(0)?;
                serde_json::from_str(&text).map_err(|cause| StoreError::unreadable(game.as_str(), cause))
            });
            verdicts?.collect()
        })
        .await
    }

    /// Stores the verdict on the turn with this `number`, from 1, unless that has one.
    pub(crate) async fn add_verdict(&self, game: GameId, number: usize, verdict: &Verdict) -> Result<(), StoreError> {
        let text = serde_json::to_string(verdict).map_err(|error| StoreError::Failed(error.to_string()))?;
        let written = self.writer.write(move |db| {
            let sql = "INSERT INTO verdicts (game, number, verdict, judged_by, at) VALUES (?1, ?2, ?3, ?4, ?5)
                ON CONFLICT (game, number) DO NOTHING";
            let values = params![game.as_str(), number as i64, text, env!("CARGO_PKG_VERSION"), now()];
            db.prepare_cached(sql)?.execute(values).map(drop)
        });
        written.await
    }
}
