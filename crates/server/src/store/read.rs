//! What is read: whole games, rebuilt from their events.

use std::error::Error;

use feldzug_play::catalogue::LISTED_GAMES;
use feldzug_play::day::Day;
use feldzug_play::game::{GameState, StoredGame};
use feldzug_play::library;
use feldzug_play::results::Finish;
use feldzug_rules::Record;
use rusqlite::{Connection, Params, Row};
use serde::de::DeserializeOwned;

use super::{SeatedGame, Store, StoreError};
use crate::secret::{GameId, Holder};

const GAME: &str =
    "SELECT json_object('rules', rules, 'start', start, 'seed', printf('%llu', seed), 'invited', invited,
        'original', json(iif(original, 'true', 'false')), 'imported', json(iif(imported, 'true', 'false')),
        'post', json(post), 'variant', variant, 'levels', json_object('left', left_level, 'right', right_level),
        'carried', json_object('left', left_carried, 'right', right_carried))
    FROM games WHERE id = ?1";
/// A game can go on without an analysis that has become unreadable.
const EVENTS: &str = "SELECT json_object('kind', kind, 'side', side, 'detail', detail,
        'analysis', iif(json_valid(analysis), json(analysis), NULL))
    FROM events WHERE game = ?1 ORDER BY number";
const ORIGIN: &str = "SELECT created_at, record FROM games LEFT JOIN imports ON game = id WHERE id = ?1";
const HELD: &str =
    "SELECT id FROM games WHERE id IN (SELECT game FROM seats WHERE holder = ?1) ORDER BY created_at, rowid";
const LINKS: &str = "SELECT holder FROM seats WHERE game = ?1 AND link";
const SEATS: &str = "SELECT * FROM seats WHERE game = ?1";
const INVITATIONS: &str = "SELECT holder FROM invitations WHERE game = ?1";
const EARLIER: &str = "SELECT rematch_of AS id FROM games WHERE id = ?1 AND rematch_of IS NOT NULL";
const WITHDRAWALS: &str = "SELECT withdrawals FROM games WHERE id = ?1";
const REMATCH: &str = "SELECT id FROM games WHERE rematch_of = ?1";
const TO_RESUME: &str = "SELECT id FROM games WHERE computer_to_play";
const LATEST: &str = "SELECT id, updated_at / 1000 FROM games WHERE id IN (SELECT game FROM seats WHERE holder = ?1)
    AND (?3 OR NOT imported) ORDER BY updated_at DESC, rowid DESC LIMIT ?2 OFFSET ?4";
/// The games that are held, and the finishes of those that were deleted.
const AGAINST_COMPUTER: &str = "SELECT NULL, id, rowid AS place,
        (SELECT max(at) FROM events WHERE game = id AND kind IN ('turn', 'resignation')) AS ended FROM games
        WHERE id IN (SELECT game FROM seats WHERE holder = ?1) AND coalesce(left_level, right_level) IS NOT NULL
    UNION ALL SELECT finish, game, 0, at FROM finishes
        WHERE holder = ?1 AND game NOT IN (SELECT game FROM seats WHERE holder = ?1)
    ORDER BY ended, place";

type Parsed<T> = Result<T, Box<dyn Error>>;

impl Store {
    pub(crate) async fn game(&self, id: GameId) -> Result<Option<SeatedGame>, StoreError> {
        self.read(move |db| load(db, &id)).await
    }

    /// The games last played by `holder`, newest first, each with the second of its last change.
    pub(crate) async fn games_of(
        &self,
        holder: Holder,
        imported: bool,
        skip: u32,
    ) -> Result<Vec<(SeatedGame, i64)>, StoreError> {
        self.read(move |db| {
            let found = rows(db, LATEST, (holder.0, LISTED_GAMES, imported, skip), |row| Ok((id(row)?, row.get(1)?)));
            Ok(found.map_err(failed)?.into_iter().filter_map(|(id, time)| Some((readable(db, &id)?, time))).collect())
        })
        .await
    }

    /// How each of `holder`'s finished games against the computer went, in the order of their ends.
    pub(crate) async fn finishes_of(&self, holder: Holder) -> Result<Vec<Finish>, StoreError> {
        self.read(move |db| {
            let finish = |row: &Row| match row.get_ref(0)?.as_str_or_null()? {
                Some(_) => json(row).map(Some),
                None => Ok(readable(db, &id(row)?).and_then(|held| Finish::of(&held.game))),
            };
            Ok(rows(db, AGAINST_COMPUTER, [holder.0], finish).map_err(failed)?.into_iter().flatten().collect())
        })
        .await
    }

    /// All games of `holder`, the oldest first.
    pub(crate) async fn ids_of(&self, holder: Holder) -> Result<Vec<GameId>, StoreError> {
        self.read(move |db| ids(db, HELD, [holder.0])).await
    }

    /// A game's export, as far as `caller` may see it.
    pub(crate) async fn record(&self, id: GameId, caller: Option<Holder>) -> Result<Option<Record>, StoreError> {
        self.read(move |db| record(db, &id, caller).map_err(|cause| StoreError::unreadable(id.as_str(), cause))).await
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

/// For lists, in which one unreadable game must not hide the others.
fn readable(db: &Connection, id: &GameId) -> Option<SeatedGame> {
    load(db, id).inspect_err(|error| tracing::error!("{error}")).ok()?
}

fn load(db: &Connection, id: &GameId) -> Result<Option<SeatedGame>, StoreError> {
    rebuild(db, id).map_err(|cause| StoreError::unreadable(id.as_str(), cause))
}

fn rebuild(db: &Connection, id: &GameId) -> Parsed<Option<SeatedGame>> {
    let key = [id.as_str()];
    let Some(setup) = rows(db, GAME, key, json)?.pop() else {
        return Ok(None);
    };
    let game = GameState::new(&StoredGame { setup, events: rows(db, EVENTS, key, json)? })?;
    let holders = rows(db, SEATS, key, |row| Ok((text(row, "side")?.parse()?, holder(row)?)))?;
    let invitations = rows(db, INVITATIONS, key, holder)?;
    let (rematch, earlier) = (ids(db, REMATCH, key)?.pop(), ids(db, EARLIER, key)?.pop());
    Ok(Some(SeatedGame { id: id.clone(), game, holders, invitations, rematch, earlier }))
}

fn record(db: &Connection, id: &GameId, caller: Option<Holder>) -> Parsed<Option<Record>> {
    let Some(seated) = rebuild(db, id)? else { return Ok(None) };
    let (began, imported): (i64, Option<Vec<u8>>) =
        db.prepare_cached(ORIGIN)?.query_row([id.as_str()], |row| row.try_into())?;
    let imported = imported.as_deref().map(String::from_utf8_lossy);
    Ok(Some(library::export(&seated.game, seated.seats_of(caller), Day::at(began), imported.as_deref())?))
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
    use super::super::remove::{EXPIRED, KEEP_FINISH, RELEASE, REMOVALS};
    use super::*;

    #[test]
    fn no_query_walks_through_all_games() {
        let db = Connection::open_in_memory().unwrap();
        db.execute_batch(&super::super::open::MIGRATIONS.concat()).unwrap();
        let reads = [GAME, EVENTS, SEATS, INVITATIONS, REMATCH, TO_RESUME, LATEST, AGAINST_COMPUTER, EXPIRED];
        for sql in reads.iter().chain(&REMOVALS).chain(&[HELD, ORIGIN, LINKS, RELEASE, EARLIER, KEEP_FINISH]) {
            let mut plan = db.prepare(&format!("EXPLAIN QUERY PLAN {sql}")).unwrap();
            let steps: Vec<_> = plan.raw_query().mapped(|row| text(row, "detail")).map(Result::unwrap).collect();
            let walks = |step: &String| step.starts_with("SCAN") && !step.ends_with("games_to_resume");
            assert!(!steps.is_empty() && !steps.iter().any(walks), "{sql}: {steps:?}");
        }
    }
}
