//! Players' facts on disk. Each belongs to the browser that has stated it.

use feldzug_play::host::{FactSelection, StoredFacts};
use feldzug_play::model::facts::FactRow;
use rusqlite::Row;

use super::read::{failed, rows};
use super::write::Json;
use super::{Store, StoreError};
use crate::secret::Holder;

pub(super) const ALL: &str = "SELECT fact FROM facts WHERE holder = ?1";
pub(super) const BY_TOPIC: &str =
    "SELECT fact FROM facts WHERE holder = ?1 AND topic IN (SELECT value FROM json_each(?2))";
pub(super) const COUNT: &str = "SELECT count(*) FROM facts WHERE holder = ?1";
pub(super) const ERASE: &str = "DELETE FROM facts WHERE holder = ?1";
const ADD: &str = "INSERT OR IGNORE INTO facts (holder, topic, fact) VALUES (?1, ?2, ?3)";

impl Store {
    /// All of the holder's facts are only counted `with_total`.
    pub(crate) async fn facts(
        &self,
        holder: Holder,
        wanted: FactSelection,
        with_total: bool,
    ) -> Result<StoredFacts, StoreError> {
        self.read(move |db| {
            // Damaged bytes make one fact unreadable, and not all of them.
            let text = |row: &Row| Ok(String::from_utf8_lossy(row.get_ref(0)?.as_bytes()?).into());
            let texts = match wanted {
                FactSelection::All => rows(db, ALL, [holder.0], text),
                FactSelection::Topics { topics } => {
                    rows(db, BY_TOPIC, (holder.0, Json(topics)), text)
                }
            };
            let mut total = 0_u32;
            if with_total {
                total = db
                    .prepare_cached(COUNT)?
                    .query_row([holder.0], |row| row.get(0))?;
            }
            Ok(StoredFacts {
                texts: texts.map_err(failed)?,
                total: total as usize,
            })
        })
        .await
    }

    /// Stores all of them or none.
    pub(crate) async fn add_facts(
        &self,
        holder: Holder,
        facts: Vec<FactRow>,
    ) -> Result<(), StoreError> {
        let written = self.writer.write(move |db| {
            let mut add = db.prepare_cached(ADD)?;
            for fact in facts {
                add.execute((holder.0, fact.topic, fact.text))?;
            }
            Ok(())
        });
        written.await
    }

    pub(crate) async fn erase_facts(&self, holder: Holder) -> Result<(), StoreError> {
        self.writer
            .write(move |db| db.execute(ERASE, [holder.0]).map(drop))
            .await
    }
}
