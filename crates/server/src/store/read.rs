//! What is read: whole games, rebuilt from their events.

use std::error::Error;
use std::sync::Arc;

use feldzug_play::game::{GameState, StoredGame};
use feldzug_play::host::{Library, Papers, Selection};
use feldzug_play::results::Finished;
use rusqlite::{Connection, Params, Row};
use serde::de::DeserializeOwned;

use super::write::Json;
use super::{SeatedGame, Store, StoreError};
use crate::secret::{GameId, Holder};

const GAME: &str = "SELECT setup FROM games WHERE id = ?1";
const EVENTS: &str = "SELECT event FROM events WHERE game = ?1 ORDER BY number";
const PAPERS: &str =
    "SELECT created_at, updated_at, (SELECT record FROM imports WHERE ?2 AND game = id) FROM games WHERE id = ?1";
const VERDICTS: &str = "SELECT verdict FROM verdicts WHERE game = ?1 ORDER BY number";
const HELD: &str =
    "SELECT id FROM games WHERE id IN (SELECT game FROM seats WHERE holder = ?1) ORDER BY created_at, rowid";
const LINKS: &str = "SELECT holder FROM seats WHERE game = ?1 AND link";
const SEATS: &str = "SELECT * FROM seats WHERE game = ?1";
const INVITATIONS: &str = "SELECT holder FROM invitations WHERE game = ?1";
const EARLIER: &str = "SELECT rematch_of AS id FROM games WHERE id = ?1 AND rematch_of IS NOT NULL";
const WITHDRAWALS: &str = "SELECT withdrawals FROM games WHERE id = ?1";
const REMATCH: &str = "SELECT id FROM games WHERE rematch_of = ?1";
const TO_RESUME: &str = "SELECT id FROM games WHERE computer_to_play";
const SELECTED: &str =
    "SELECT id FROM games WHERE id IN (SELECT game FROM seats WHERE holder = ?1) AND instr(?2, shelf)
    ORDER BY iif(?3, -updated_at, created_at), iif(?3, -rowid, rowid) LIMIT ?4 OFFSET ?5";
const DELETED: &str = "SELECT finish, game, at FROM finishes WHERE holder = ?1";

type Parsed<T> = Result<T, Box<dyn Error>>;

impl Store {
    pub(crate) async fn game(&self, id: GameId) -> Result<Option<SeatedGame>, StoreError> {
        self.read(move |db| rebuild(db, &id).map_err(|cause| StoreError::unreadable(id.as_str(), cause))).await
    }

    /// All but the rematch.
    pub(crate) async fn papers(&self, id: GameId) -> Result<Papers, StoreError> {
        let all = |db: &Connection, id: &GameId| -> Parsed<_> {
            Ok(Papers { verdicts: rows(db, VERDICTS, [id.as_str()], json)?, ..papers(db, id, true)? })
        };
        self.read(move |db| all(db, &id).map_err(|cause| StoreError::unreadable(id.as_str(), cause))).await
    }

    /// Its games are read as they are reached, so walk through them only on a thread that may block.
    pub(crate) async fn library(&self, holder: Option<Holder>, wanted: Selection) -> Result<Library, StoreError> {
        let found = self.read(move |db| {
            let key = holder.map(|holder| holder.0);
            let finished = |row: &Row| Ok(Finished { finish: json(row)?, id: row.get(1)?, played_at: row.get(2)? });
            let deleted = rows(db, DELETED, [key.filter(|_| wanted.deleted)], finished).map_err(failed)?;
            Ok((
                ids(db, SELECTED, (key, Json(wanted.shelves), wanted.latest_first, wanted.take, wanted.skip))?,
                deleted,
            ))
        });
        let ((ids, deleted), reader) = (found.await?, Arc::clone(&self.reader));
        let read = move |id: &GameId| -> Parsed<_> {
            let mut reader = reader.blocking_lock();
            let db = reader.transaction()?;
            let held = rebuild(&db, id)?.ok_or("it has just been deleted")?.held_by(holder);
            Ok((held, papers(&db, id, wanted.records)?))
        };
        let logged = move |id| {
            read(&id).inspect_err(|cause| tracing::error!("{}", StoreError::unreadable(id.as_str(), cause))).ok()
        };
        Ok(Library { games: Box::new(ids.into_iter().map(logged)), deleted })
    }

    /// All games of `holder`, the oldest first.
    pub(crate) async fn ids_of(&self, holder: Holder) -> Result<Vec<GameId>, StoreError> {
        self.read(move |db| ids(db, HELD, [holder.0])).await
    }

    /// The holders that are seat links, and not browsers or programs.
    pub(crate) async fn seat_links(&self, id: GameId) -> Result<Vec<Holder>, StoreError> {
        self.read(move |db| rows(db, LINKS, [id.as_str()], holder).map_err(failed)).await
    }

    /// How often seat links were withdrawn from the game.
    pub(crate) async fn withdrawals(&self, id: GameId) -> Result<u32, StoreError> {
        self.read(move |db| Ok(db.query_row(WITHDRAWALS, [id.as_str()], |row| row.get(0))?)).await
    }

    pub(crate) async fn games_with_computer_to_play(&self) -> Result<Vec<GameId>, StoreError> {
        self.read(|db| ids(db, TO_RESUME, [])).await
    }
}

fn rebuild(db: &Connection, id: &GameId) -> Parsed<Option<SeatedGame>> {
    let key = [id.as_str()];
    let Some(setup) = rows(db, GAME, key, json)?.pop() else {
        return Ok(None);
    };
    let game = Arc::new(GameState::new(&StoredGame { setup, events: rows(db, EVENTS, key, json)? })?);
    let holders = rows(db, SEATS, key, |row| Ok((text(row, "side")?.parse()?, holder(row)?)))?;
    let invitations = rows(db, INVITATIONS, key, holder)?;
    let (rematch, earlier) = (ids(db, REMATCH, key)?.pop(), ids(db, EARLIER, key)?.pop());
    Ok(Some(SeatedGame { id: id.clone(), game, holders, invitations, rematch, earlier }))
}

fn papers(db: &Connection, id: &GameId, with_record: bool) -> Parsed<Papers> {
    let (created_at, updated_at, record): (_, _, Option<Vec<u8>>) =
        db.prepare_cached(PAPERS)?.query_row((id.as_str(), with_record), |row| row.try_into())?;
    Ok(Papers { created_at, updated_at, record: record.map(String::from_utf8).transpose()?, ..Papers::default() })
}

pub(super) fn json<T: DeserializeOwned>(row: &Row) -> Parsed<T> {
    Ok(serde_json::from_str(row.get_ref(0)?.as_str()?)?)
}

fn holder(row: &Row) -> Parsed<Holder> {
    Ok(Holder(row.get("holder")?))
}

pub(super) fn ids(db: &Connection, sql: &str, params: impl Params) -> Result<Vec<GameId>, StoreError> {
    rows(db, sql, params, id).map_err(failed)
}

fn id(row: &Row) -> Parsed<GameId> {
    Ok(GameId::parse(&text(row, "id")?).ok_or("a game has a malformed id")?)
}

fn text(row: &Row, column: &str) -> rusqlite::Result<String> {
    row.get(column)
}

pub(super) fn rows<T>(
    db: &Connection,
    sql: &str,
    params: impl Params,
    parse: impl Fn(&Row) -> Parsed<T>,
) -> Parsed<Vec<T>> {
    db.prepare_cached(sql)?.query_and_then(params, parse)?.collect()
}

fn failed(error: Box<dyn Error>) -> StoreError {
    StoreError::Failed(error.to_string())
}

#[cfg(test)]
mod tests {
    use super::super::remove::{EXPIRED, RELEASE, REMOVALS};
    use super::*;

    #[test]
    fn no_query_walks_through_all_games() {
        let db = Connection::open_in_memory().unwrap();
        db.execute_batch(&super::super::open::MIGRATIONS.concat()).unwrap();
        let reads = [GAME, EVENTS, SEATS, INVITATIONS, REMATCH, TO_RESUME, SELECTED, DELETED, EXPIRED];
        for sql in reads.iter().chain(&REMOVALS).chain(&[HELD, PAPERS, LINKS, RELEASE, EARLIER, VERDICTS]) {
            let mut plan = db.prepare(&format!("EXPLAIN QUERY PLAN {sql}")).unwrap();
            let steps: Vec<_> = plan.raw_query().mapped(|row| text(row, "detail")).map(Result::unwrap).collect();
            let walks = |step: &String| step.starts_with("SCAN") && !step.ends_with("games_to_resume");
            assert!(!steps.is_empty() && !steps.iter().any(walks), "{sql}: {steps:?}");
        }
    }
}
