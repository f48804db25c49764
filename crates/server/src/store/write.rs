//! What is written: new games, and their changes. Setups, events and verdicts are stored whole, in the serde forms of `play`.

use std::time::SystemTime;

use feldzug_play::game::GameState;
use feldzug_play::jobs::{StoredVerdict, TurnJob};
use rusqlite::types::ToSqlOutput;
use rusqlite::{Connection, ToSql, params};
use serde::Serialize;

use super::{Change, NewRows, SeatedGame, Store, StoreError};
use crate::secret::GameId;

const GAME: &str = "INSERT INTO games (id, setup, shelf, rematch_of, computer_to_play, created_at, updated_at)
    VALUES (?1, ?2, ?3->>'$', ?4, FALSE, ?5, ?5)";
const EVENT: &str = "INSERT INTO events (game, number, event) VALUES (?1, ?2, ?3)";
const VERDICT: &str =
    "INSERT OR REPLACE INTO verdicts (game, number, verdict, judged_by, at) VALUES (?1, ?2, ?3, ?4, ?5)";
/// A link that is carried into a rematch stays a link.
const SEAT: &str = "INSERT INTO seats (game, side, holder, link)
    VALUES (?1, ?2, ?3, coalesce((SELECT link FROM seats WHERE holder = ?3 LIMIT 1), ?4))";

pub(super) struct Json<T>(pub(super) T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        serde_json::to_string(&self.0)
            .map(Into::into)
            .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
    }
}

/// Where a game stands after a change.
struct Standing {
    id: GameId,
    version: u32,
    computer_to_play: bool,
    untaken: bool,
}

impl Standing {
    fn of(id: &GameId, game: &GameState) -> Self {
        let computer_to_play = TurnJob::of(game).is_some();
        Self { id: id.clone(), version: game.version(), computer_to_play, untaken: game.is_untaken() }
    }
}

impl Store {
    /// Stores all of them or none.
    pub(crate) async fn insert(&self, games: Vec<NewRows>) -> Result<(), StoreError> {
        self.writer.write(move |db| games.into_iter().try_for_each(|new| insert(db, new))).await
    }

    /// Stores the verdict on the turn with this `index`, in place of an outdated one.
    pub(crate) async fn put_verdict(
        &self,
        id: GameId,
        (index, verdict): (usize, StoredVerdict),
    ) -> Result<(), StoreError> {
        let row = (id.as_str().to_owned(), index as i64 + 1, Json(verdict), env!("CARGO_PKG_VERSION"), now());
        self.writer.write(move |db| db.prepare_cached(VERDICT)?.execute(row).map(drop)).await
    }

    /// Stores `change`, which is the latest of `after`.
    pub(crate) async fn append(&self, after: &SeatedGame, change: Change) -> Result<(), StoreError> {
        let after = Standing::of(&after.id, &after.game);
        self.writer.write(move |db| add(db, &after, change, now())).await
    }
}

fn insert(db: &Connection, NewRows { id, game, opening, rematch_of, record, at }: NewRows) -> rusqlite::Result<()> {
    let (setup, earlier) = (game.setup(), rematch_of.as_ref().map(GameId::as_str));
    db.prepare_cached("UPDATE games SET rematch_of = NULL WHERE rematch_of = ?1")?.execute([earlier])?;
    db.prepare_cached(GAME)?.execute(params![id.as_str(), Json(setup), Json(setup.shelf()), earlier, now()])?;
    if let Some(record) = record {
        db.prepare_cached("INSERT INTO imports (game, record) VALUES (?1, ?2)")?
            .execute((id.as_str(), record.as_bytes()))?;
    }
    add(db, &Standing::of(&id, &game), opening, at)
}

fn add(db: &Connection, after: &Standing, change: Change, at: i64) -> rusqlite::Result<()> {
    let id = after.id.as_str();
    for (number, event) in (1..=after.version).rev().zip(change.events.iter().rev()) {
        db.prepare_cached(EVENT)?.execute(params![id, number, Json(event)])?;
    }
    for (side, holder) in change.holders {
        db.prepare_cached(SEAT)?.execute(params![id, side.name(), holder.0, change.link])?;
    }
    if let Some(holder) = change.invitation {
        db.prepare_cached("INSERT INTO invitations (game, holder) VALUES (?1, ?2)")?.execute(params![id, holder.0])?;
    }
    let sql = "UPDATE games SET computer_to_play = ?2, untaken = ?3, updated_at = ?4 WHERE id = ?1";
    db.prepare_cached(sql)?.execute(params![id, after.computer_to_play, after.untaken, at]).map(drop)
}

/// Milliseconds since 1970.
pub(crate) fn now() -> i64 {
    let elapsed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    elapsed.as_millis().try_into().unwrap_or(i64::MAX)
}
