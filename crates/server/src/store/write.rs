//! What is written: new games, and their changes. Setups, events and verdicts are stored whole, in
//! the serde forms of `play`.

use feldzug_play::features::games::computer::TurnJob;
use feldzug_play::model::finish::Finished;
use feldzug_play::model::game::GameState;
use feldzug_play::model::review::StoredVerdict;
use feldzug_play::model::twin;
use rusqlite::types::ToSqlOutput;
use rusqlite::{Connection, ToSql, params};
use serde::Serialize;

use super::{Change, NewRows, SeatedGame, Store, StoreError};
use crate::secret::{GameId, Holder};
use crate::time::now;

const GAME: &str =
    "INSERT INTO games (id, setup, shelf, rematch_of, computer_to_play, identity, created_at, updated_at)
    VALUES (?1, ?2, ?3->>'$', ?4, FALSE, ?5, ?6, ?6)";
const RECORD: &str = "INSERT OR REPLACE INTO imports (game, record) VALUES (?1, ?2)";
const RESULT: &str =
    "INSERT OR REPLACE INTO finishes (holder, game, finish, at) VALUES (?1, ?2, ?3, ?4)";
const EVENT: &str = "INSERT INTO events (game, number, event) VALUES (?1, ?2, ?3)";
const VERDICT: &str = "INSERT OR REPLACE INTO verdicts (game, number, verdict, judged_by, at) VALUES (?1, ?2, ?3, ?4, ?5)";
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
    clock_runs: bool,
    /// None if it stays as it is.
    twin_key: Option<String>,
}

impl Standing {
    fn of(id: &GameId, game: &GameState, change: &Change) -> Self {
        let computer_to_play = TurnJob::of(game).is_some();
        let record = change.record.as_deref();
        let twin_key =
            (record.is_some() || !game.setup().imported).then(|| twin::key(game, record));
        let (untaken, clock_runs) = (game.is_untaken(), game.deadline().is_some());
        Self {
            id: id.clone(),
            version: game.version(),
            computer_to_play,
            untaken,
            clock_runs,
            twin_key,
        }
    }
}

impl Store {
    /// Stores all of them or none.
    pub(crate) async fn insert(&self, games: Vec<NewRows>) -> Result<(), StoreError> {
        self.writer
            .write(move |db| games.into_iter().try_for_each(|new| insert(db, new)))
            .await
    }

    /// Stores the verdict on the turn with this `index`, in place of an outdated one.
    pub(crate) async fn put_verdict(
        &self,
        id: GameId,
        (index, verdict): (usize, StoredVerdict),
    ) -> Result<(), StoreError> {
        self.writer
            .write(move |db| put_verdict(db, id.as_str(), index, &verdict))
            .await
    }

    /// Keeps the results of games that `holder` does not have, or is about to delete.
    pub(crate) async fn keep_results(
        &self,
        holder: Holder,
        results: Vec<Finished>,
    ) -> Result<(), StoreError> {
        let keep = move |db: &Connection,
                         Finished {
                             id,
                             played_at,
                             finish,
                         }| {
            db.prepare_cached(RESULT)?
                .execute((holder.0, id, Json(finish), played_at))
                .map(drop)
        };
        self.writer
            .write(move |db| {
                results
                    .into_iter()
                    .try_for_each(|finished| keep(db, finished))
            })
            .await
    }

    /// Notes that the server is up `at` this time.
    pub(crate) async fn beat(&self, at: i64) -> Result<(), StoreError> {
        self.writer
            .write(move |db| {
                db.prepare_cached("UPDATE heartbeat SET at = ?1")?
                    .execute([at])
                    .map(drop)
            })
            .await
    }

    /// Stores `change`, which is the latest of `after`.
    pub(crate) async fn append(
        &self,
        after: &SeatedGame,
        change: Change,
    ) -> Result<(), StoreError> {
        let after = Standing::of(&after.id, &after.game, &change);
        self.writer.write(move |db| add(db, &after, change)).await
    }
}

fn put_verdict(
    db: &Connection,
    id: &str,
    index: usize,
    verdict: &StoredVerdict,
) -> rusqlite::Result<()> {
    let row = (
        id,
        index as i64 + 1,
        Json(verdict),
        env!("CARGO_PKG_VERSION"),
        now(),
    );
    db.prepare_cached(VERDICT)?.execute(row).map(drop)
}

pub(super) fn insert(db: &Connection, new: NewRows) -> rusqlite::Result<()> {
    let NewRows {
        id,
        game,
        opening,
        rematch_of,
        identity,
        created_at,
    } = new;
    let (setup, earlier) = (game.setup(), rematch_of.as_ref().map(GameId::as_str));
    db.prepare_cached("UPDATE games SET rematch_of = NULL WHERE rematch_of = ?1")?
        .execute([earlier])?;
    let row = params![
        id.as_str(),
        Json(setup),
        Json(setup.category()),
        earlier,
        identity,
        created_at
    ];
    db.prepare_cached(GAME)?.execute(row)?;
    add(db, &Standing::of(&id, &game, &opening), opening)
}

fn add(db: &Connection, after: &Standing, change: Change) -> rusqlite::Result<()> {
    let id = after.id.as_str();
    for (number, event) in (1..=after.version).rev().zip(change.events.iter().rev()) {
        db.prepare_cached(EVENT)?
            .execute(params![id, number, Json(event)])?;
    }
    for (side, holder) in change.holders {
        db.prepare_cached(SEAT)?
            .execute(params![id, side.name(), holder.0, change.link])?;
    }
    if let Some(holder) = change.invitation {
        db.prepare_cached("INSERT INTO invitations (game, holder) VALUES (?1, ?2)")?
            .execute(params![id, holder.0])?;
    }
    if let Some(record) = change.record {
        db.prepare_cached(RECORD)?
            .execute((id, record.as_bytes()))?;
    }
    change
        .verdicts
        .iter()
        .enumerate()
        .try_for_each(|(index, verdict)| put_verdict(db, id, index, verdict))?;
    if after.clock_runs {
        // A beat from before the system's clock was set back would count as time that was played.
        db.prepare_cached("UPDATE heartbeat SET at = ?1 WHERE at > ?1")?
            .execute([now()])?;
    }
    let sql = "UPDATE games SET computer_to_play = ?2, untaken = ?3, updated_at = ?4, twin = coalesce(?5, twin),
        clock_runs = ?6 WHERE id = ?1";
    let at = change.at.unwrap_or_else(now);
    let row = params![
        id,
        after.computer_to_play,
        after.untaken,
        at,
        after.twin_key,
        after.clock_runs
    ];
    db.prepare_cached(sql)?.execute(row).map(drop)
}
