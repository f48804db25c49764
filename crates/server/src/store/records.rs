//! Games that come and go as records.

use feldzug_play::Import;
use feldzug_rules::{Record, Side};
use rusqlite::{Connection, params};
use time::OffsetDateTime;

use super::read::{ids, load};
use super::write::insert_whole;
use super::{Change, SeatedGame, Store, StoreError};
use crate::secret::{GameId, Holder};

pub(super) const ORIGIN: &str =
    "SELECT created_at / 1000, record FROM games LEFT JOIN imports ON game = id WHERE id = ?1";
pub(super) const HELD: &str =
    "SELECT id FROM games WHERE id IN (SELECT game FROM seats WHERE holder = ?1) ORDER BY created_at, rowid";

/// An imported game, ready to be stored.
pub(crate) struct Arrival {
    pub(crate) seated: SeatedGame,
    opening: Change,
    text: String,
}

impl Arrival {
    pub(crate) fn new(id: GameId, import: Import, owner: Holder) -> Result<Self, feldzug_play::Refusal> {
        let opening = Change { holders: Side::ALL.map(|side| (side, owner)).into(), ..Change::of(import.events) };
        let seated = SeatedGame::new(id, feldzug_play::Match::new(import.setup)?).with(opening.clone())?;
        Ok(Self { seated, opening, text: import.text })
    }
}

impl Store {
    /// Stores all of them or none.
    pub(crate) async fn import(&self, arrivals: Vec<Arrival>) -> Result<(), StoreError> {
        let written = self.writer.write(move |db| {
            arrivals.into_iter().try_for_each(|Arrival { seated, opening, text }| {
                insert_whole(db, &seated, opening, None)?;
                let sql = "INSERT INTO imports (game, record) VALUES (?1, ?2)";
                db.prepare_cached(sql)?.execute(params![seated.id.as_str(), text.as_bytes()]).map(drop)
            })
        });
        written.await
    }

    /// A game's record, as far as `caller` may see it.
    pub(crate) async fn record(&self, id: GameId, caller: Option<Holder>) -> Result<Option<Record>, StoreError> {
        self.read(move |db| record(db, &id, caller)).await
    }

    /// All games of `holder`, the oldest first.
    pub(crate) async fn ids_of(&self, holder: Holder) -> Result<Vec<GameId>, StoreError> {
        self.read(move |db| ids(db, HELD, [holder.0])).await
    }
}

fn record(db: &Connection, id: &GameId, caller: Option<Holder>) -> Result<Option<Record>, StoreError> {
    let Some(seated) = load(db, id)? else {
        return Ok(None);
    };
    let (began, imported): (i64, Option<Vec<u8>>) =
        db.prepare_cached(ORIGIN)?.query_row([id.as_str()], |row| Ok((row.get(0)?, row.get(1)?)))?;
    let record = match imported {
        Some(bytes) => String::from_utf8_lossy(&bytes).parse().map_err(|e| StoreError::unreadable(id.as_str(), e))?,
        None => {
            let day = OffsetDateTime::from_unix_timestamp(began).unwrap_or(OffsetDateTime::UNIX_EPOCH).date();
            seated.game.record(seated.seats_of(caller), &day.to_string())
        }
    };
    Ok(Some(record))
}
