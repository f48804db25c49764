//! What is read: whole games, rebuilt from their events.

use std::error::Error;
use std::sync::Arc;

use feldzug_play::host::{Library, Selection, StoredDetails, Unreadable};
use feldzug_play::model::finish::Finished;
use feldzug_play::model::game::Category;
use feldzug_play::model::game::{GameState, StoredGame};
use feldzug_play::model::twin;
use rusqlite::{Connection, Params, Row};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::write::Json;
use super::{SeatedGame, Store, StoreError};
use crate::secret::{GameId, Holder};

const GAME: &str = "SELECT setup FROM games WHERE id = ?1";
const EVENTS: &str = "SELECT event FROM events WHERE game = ?1 ORDER BY number";
const DETAILS: &str = "SELECT identity, created_at, updated_at FROM games WHERE id = ?1";
const RECORD: &str = "SELECT record FROM imports WHERE game = ?1";
const VERDICTS: &str = "SELECT verdict FROM verdicts WHERE game = ?1 ORDER BY number";
const GAMES_OF_HOLDER: &str = "SELECT id FROM games WHERE id IN (SELECT game FROM seats WHERE holder = ?1) ORDER BY created_at, rowid";
const LINKS: &str = "SELECT holder FROM seats WHERE game = ?1 AND link";
const SEATS: &str = "SELECT * FROM seats WHERE game = ?1";
const INVITATIONS: &str = "SELECT holder FROM invitations WHERE game = ?1";
const EARLIER: &str = "SELECT rematch_of AS id FROM games WHERE id = ?1 AND rematch_of IS NOT NULL";
const WITHDRAWALS: &str = "SELECT withdrawals FROM games WHERE id = ?1";
const REMATCH: &str = "SELECT id FROM games WHERE rematch_of = ?1";
const TO_RESUME: &str = "SELECT id FROM games WHERE computer_to_play";
const WITH_CLOCKS: &str = "SELECT id FROM games WHERE clock_runs";
const LATEST: &str = "SELECT id FROM games WHERE id IN (SELECT game FROM seats WHERE holder = ?1) AND instr(?2, shelf)
    ORDER BY updated_at DESC, rowid DESC LIMIT ?3 OFFSET ?4";
/// These two begin with the list, so that they take no longer in a large library.
const BY_ID: &str = "SELECT id FROM games WHERE id IN (SELECT value FROM json_each(?2))
    AND EXISTS (SELECT 1 FROM seats WHERE game = id AND holder = ?1) ORDER BY created_at, rowid";
const BY_KEY: &str = "SELECT id FROM games
    WHERE (identity IN (SELECT value FROM json_each(?2)) OR twin IN (SELECT value FROM json_each(?2)))
    AND EXISTS (SELECT 1 FROM seats WHERE game = id AND holder = ?1) ORDER BY created_at, rowid";
const DELETED: &str = "SELECT finish, game, at FROM finishes WHERE holder = ?1";
const DELETED_BY_ID: &str = "SELECT finish, game, at FROM finishes WHERE holder = ?1 AND game IN (SELECT value FROM json_each(?2))";

type Parsed<T> = Result<T, Box<dyn Error>>;

impl Store {
    pub(crate) async fn game(&self, id: GameId) -> Result<Option<SeatedGame>, StoreError> {
        self.read(move |db| {
            rebuild(db, &id).map_err(|cause| StoreError::unreadable(id.as_str(), cause))
        })
        .await
    }

    /// All but the rematch.
    pub(crate) async fn details(&self, id: GameId) -> Result<StoredDetails, StoreError> {
        self.read(move |db| {
            details(db, &id, true).map_err(|cause| StoreError::unreadable(id.as_str(), cause))
        })
        .await
    }

    /// Its games are read as they are reached, so walk through them only on a thread that may
    /// block.
    pub(crate) async fn library(
        &self,
        holder: Option<Holder>,
        wanted: Selection,
    ) -> Result<Library, StoreError> {
        let (key, is_whole) = (
            holder.map(|holder| holder.0),
            !matches!(wanted, Selection::Latest { .. }),
        );
        let found = self.read(move |db| {
            let by_list = |sql, list: Vec<String>| -> Result<_, StoreError> {
                let params = (key, &Json(list));
                Ok((
                    Vec::new(),
                    ids(db, sql, params)?,
                    rows(db, DELETED_BY_ID, params, finished).map_err(failed)?,
                ))
            };
            match wanted {
                Selection::Latest {
                    categories,
                    skip,
                    take,
                    deleted,
                } => {
                    let deleted =
                        rows(db, DELETED, [key.filter(|_| deleted)], finished).map_err(failed)?;
                    Ok((
                        Vec::new(),
                        ids(db, LATEST, (key, Json(categories), take, skip))?,
                        deleted,
                    ))
                }
                Selection::Contents => {
                    let mut all = rows(db, GAMES_OF_HOLDER, [key], |row| Ok(text(row, "id")?))
                        .map_err(failed)?;
                    all.extend(
                        rows(db, DELETED, [key], |row| Ok(text(row, "game")?)).map_err(failed)?,
                    );
                    Ok((all, Vec::new(), Vec::new()))
                }
                Selection::Ids { ids } => by_list(BY_ID, ids),
                Selection::Keys { keys, post } => {
                    let (no_ids, mut games, deleted) = by_list(BY_KEY, keys.into_iter().collect())?;
                    if post {
                        let by_post = ids(db, LATEST, (key, Json([Category::Post]), u32::MAX, 0))?;
                        games.retain(|id| !by_post.contains(id));
                        games.extend(by_post);
                    }
                    Ok((no_ids, games, deleted))
                }
            }
        });
        let ((ids, games, deleted), reader) = (found.await?, Arc::clone(&self.reader));
        let read = move |id: GameId| {
            let mut reader = reader.blocking_lock();
            let mut whole = || -> Parsed<_> {
                let db = reader.transaction()?;
                rebuild(&db, &id)?
                    .map(|game| Ok((game.loaded_for(holder), details(&db, &id, is_whole)?)))
                    .transpose()
            };
            // One that has just been deleted is left out.
            let game = whole().transpose()?;
            Some(game.map_err(|cause| {
                tracing::error!("{}", StoreError::unreadable(id.as_str(), cause));
                Unreadable {
                    id: id.as_str().to_owned(),
                    remains: remains(&reader, &id),
                }
            }))
        };
        Ok(Library {
            ids,
            games: Box::new(games.into_iter().filter_map(read)),
            deleted,
        })
    }

    /// All games of `holder`, the oldest first.
    pub(crate) async fn ids_of(&self, holder: Holder) -> Result<Vec<GameId>, StoreError> {
        self.read(move |db| ids(db, GAMES_OF_HOLDER, [holder.0]))
            .await
    }

    /// The holders that are seat links, and not browsers or programs.
    pub(crate) async fn seat_links(&self, id: GameId) -> Result<Vec<Holder>, StoreError> {
        self.read(move |db| rows(db, LINKS, [id.as_str()], holder).map_err(failed))
            .await
    }

    /// How often seat links were withdrawn from the game.
    pub(crate) async fn withdrawals(&self, id: GameId) -> Result<u32, StoreError> {
        self.read(move |db| Ok(db.query_row(WITHDRAWALS, [id.as_str()], |row| row.get(0))?))
            .await
    }

    pub(crate) async fn games_with_computer_to_play(&self) -> Result<Vec<GameId>, StoreError> {
        self.read(|db| ids(db, TO_RESUME, [])).await
    }

    /// With the time of the last [beat](Self::beat).
    pub(crate) async fn games_with_running_clocks(&self) -> Result<(Vec<GameId>, i64), StoreError> {
        let beat = |db: &Connection| db.query_row("SELECT at FROM heartbeat", [], |row| row.get(0));
        self.read(move |db| Ok((ids(db, WITH_CLOCKS, [])?, beat(db)?)))
            .await
    }
}

pub(super) fn rebuild(db: &Connection, id: &GameId) -> Parsed<Option<SeatedGame>> {
    let key = [id.as_str()];
    let Some(setup) = rows(db, GAME, key, json)?.pop() else {
        return Ok(None);
    };
    let game = Arc::new(GameState::new(&StoredGame {
        setup,
        events: rows(db, EVENTS, key, json)?,
    })?);
    let holders = rows(db, SEATS, key, |row| {
        Ok((text(row, "side")?.parse()?, holder(row)?))
    })?;
    let invitations = rows(db, INVITATIONS, key, holder)?;
    let (rematch, earlier) = (ids(db, REMATCH, key)?.pop(), ids(db, EARLIER, key)?.pop());
    Ok(Some(SeatedGame {
        id: id.clone(),
        game,
        holders,
        invitations,
        rematch,
        earlier,
    }))
}

fn details(db: &Connection, id: &GameId, is_whole: bool) -> Parsed<StoredDetails> {
    let key = [id.as_str()];
    let (identity, created_at, updated_at) = db
        .prepare_cached(DETAILS)?
        .query_row(key, |row| row.try_into())?;
    let mut details = StoredDetails {
        identity,
        created_at,
        updated_at,
        ..StoredDetails::default()
    };
    if is_whole {
        // A verdict that cannot be read is made again, with those after it.
        details.verdicts = rows(db, VERDICTS, key, |row| Ok(json(row).ok()))?
            .into_iter()
            .map_while(|it| it)
            .collect();
        (details.record, details.events) = (record(db, id)?, rows(db, EVENTS, key, json)?);
    }
    Ok(details)
}

fn record(db: &Connection, id: &GameId) -> Parsed<Option<String>> {
    Ok(rows(db, RECORD, [id.as_str()], |row| {
        Ok(String::from_utf8(row.get(0)?)?)
    })?
    .pop())
}

/// None if the game cannot be read.
pub(super) fn twin_key(db: &Connection, id: &GameId) -> Option<String> {
    Some(twin::key(
        &rebuild(db, id).ok()??.game,
        record(db, id).ok()?.as_deref(),
    ))
}

/// A row that is not even JSON is null, since nobody can tell which of its bytes are secret.
fn remains(db: &Connection, id: &GameId) -> Value {
    let all =
        |sql| rows(db, sql, [id.as_str()], |row| Ok(json::<Value>(row).ok())).unwrap_or_default();
    let lossy = |row: &Row| Ok(String::from_utf8_lossy(row.get_ref(0)?.as_bytes()?).into_owned());
    let record = rows(db, RECORD, [id.as_str()], lossy)
        .unwrap_or_default()
        .pop();
    json!({ "game": { "setup": all(GAME).pop(), "events": all(EVENTS) }, "record": record, "verdicts": all(VERDICTS) })
}

fn finished(row: &Row) -> Parsed<Result<Finished, Unreadable>> {
    let (id, played_at) = (row.get(1)?, row.get(2)?);
    Ok(match json(row) {
        Ok(finish) => Ok(Finished {
            id,
            played_at,
            finish,
        }),
        Err(_) => Err(Unreadable {
            id,
            remains: json!({ "finish": text(row, "finish").ok(), "playedAt": played_at }),
        }),
    })
}

pub(super) fn json<T: DeserializeOwned>(row: &Row) -> Parsed<T> {
    Ok(serde_json::from_str(row.get_ref(0)?.as_str()?)?)
}

fn holder(row: &Row) -> Parsed<Holder> {
    Ok(Holder(row.get("holder")?))
}

pub(super) fn ids(
    db: &Connection,
    sql: &str,
    params: impl Params,
) -> Result<Vec<GameId>, StoreError> {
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
    db.prepare_cached(sql)?
        .query_and_then(params, parse)?
        .collect()
}

pub(super) fn failed(error: Box<dyn Error>) -> StoreError {
    StoreError::Failed(error.to_string())
}

#[cfg(test)]
mod tests {
    use super::super::facts;
    use super::super::remove::{EXPIRED, RELEASE, REMOVALS};
    use super::*;

    #[test]
    fn no_query_walks_through_all_games() {
        let db = Connection::open_in_memory().unwrap();
        db.execute_batch(&super::super::MIGRATIONS.concat())
            .unwrap();
        let reads = [
            GAME,
            EVENTS,
            SEATS,
            INVITATIONS,
            REMATCH,
            TO_RESUME,
            WITH_CLOCKS,
            LATEST,
            BY_ID,
            BY_KEY,
            DELETED,
            DELETED_BY_ID,
            EXPIRED,
            facts::ALL,
            facts::BY_TOPIC,
            facts::COUNT,
            facts::ERASE,
        ];
        for sql in reads.iter().chain(&REMOVALS).chain(&[
            GAMES_OF_HOLDER,
            DETAILS,
            RECORD,
            LINKS,
            RELEASE,
            EARLIER,
            VERDICTS,
        ]) {
            let mut plan = db.prepare(&format!("EXPLAIN QUERY PLAN {sql}")).unwrap();
            let stages: Vec<_> = plan
                .raw_query()
                .mapped(|row| text(row, "detail"))
                .map(Result::unwrap)
                .collect();
            let walks = |stage: &String| {
                stage.starts_with("SCAN")
                    && !["games_to_resume", "games_with_clocks", "json_each"]
                        .iter()
                        .any(|few| stage.contains(few))
            };
            assert!(
                !stages.is_empty() && !stages.iter().any(walks),
                "{sql}: {stages:?}"
            );
        }
    }
}
