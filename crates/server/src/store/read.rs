//! What is read: whole games, rebuilt from their events.

use std::error::Error;

use feldzug_play::{Action, Event, Finish, Match, PerSide, Player, Setup};
use rusqlite::{Connection, Params, Row};

use super::{SeatedGame, Store, StoreError, analysis};
use crate::secret::{GameId, Holder};

/// How many of a browser's games are listed.
const LISTED: u32 = 200;

type Parsed<T> = Result<T, Box<dyn Error>>;

impl Store {
    pub(crate) async fn game(&self, id: GameId) -> Result<Option<SeatedGame>, StoreError> {
        self.read(move |db| load(db, &id)).await
    }

    /// The games last played by `holder`, newest first, each with the second of its last change.
    pub(crate) async fn games_of(&self, holder: Holder) -> Result<Vec<(SeatedGame, i64)>, StoreError> {
        self.read(move |db| {
            let sql = "SELECT id, updated_at / 1000 FROM games
                WHERE id IN (SELECT game FROM seats WHERE holder = ?1)
                ORDER BY updated_at DESC, rowid DESC LIMIT ?2";
            let found = rows(db, sql, (holder.0, LISTED), |row| Ok((id(row)?, row.get(1)?)));
            Ok(found.map_err(failed)?.into_iter().filter_map(|(id, time)| Some((readable(db, &id)?, time))).collect())
        })
        .await
    }

    /// How each of `holder`'s finished games against the computer went, in the order of their ends.
    pub(crate) async fn finishes_of(&self, holder: Holder) -> Result<Vec<Finish>, StoreError> {
        self.read(move |db| {
            let sql = "SELECT id FROM games WHERE id IN (SELECT game FROM seats WHERE holder = ?1)
                ORDER BY (SELECT max(at) FROM events WHERE game = id AND kind != 'seen'), rowid";
            let ids = rows(db, sql, [holder.0], id).map_err(failed)?;
            Ok(ids.iter().filter_map(|id| readable(db, id)?.game.finish()).collect())
        })
        .await
    }

    pub(crate) async fn rematch_of(&self, game: GameId) -> Result<Option<GameId>, StoreError> {
        let sql = "SELECT id FROM games WHERE rematch_of = ?1";
        self.read(move |db| Ok(rows(db, sql, [game.as_str()], id).map_err(failed)?.pop())).await
    }

    pub(crate) async fn games_with_computer_to_play(&self) -> Result<Vec<GameId>, StoreError> {
        let sql = "SELECT id FROM games WHERE computer_to_play";
        self.read(|db| rows(db, sql, [], id).map_err(failed)).await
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
    let Some(setup) = rows(db, "SELECT * FROM games WHERE id = ?1", key, setup)?.pop() else {
        return Ok(None);
    };
    let mut game = Match::new(setup)?;
    for event in rows(db, "SELECT * FROM events WHERE game = ?1 ORDER BY number", key, event)? {
        game.apply(event)?;
    }
    let holders = rows(db, "SELECT * FROM seats WHERE game = ?1", key, |row| {
        Ok((text(row, "side")?.parse()?, Holder(row.get("holder")?)))
    })?;
    let id = id.clone();
    Ok(Some(SeatedGame { id, game, holders }))
}

fn setup(row: &Row) -> Parsed<Setup> {
    let player = |column| -> Parsed<Player> {
        Ok(match row.get::<_, Option<String>>(column)? {
            Some(level) => Player::Computer(level.parse()?),
            None => Player::Person,
        })
    };
    Ok(Setup {
        rules: row.get("rules")?,
        start: text(row, "start")?.parse()?,
        seed: row.get::<_, i64>("seed")?.cast_unsigned(),
        players: PerSide { left: player("left_level")?, right: player("right_level")? },
        original: row.get("original")?,
    })
}

fn event(row: &Row) -> Parsed<Event> {
    let action = match text(row, "kind")?.as_str() {
        "turn" => {
            // A game can go on without an analysis that has become unreadable.
            let stored: Option<String> = row.get("analysis")?;
            Action::Turn(text(row, "detail")?.parse()?, stored.and_then(|text| analysis::read(&text).ok()))
        }
        "take-back" => Action::TakeBack,
        "resignation" => Action::Resignation,
        "hint" => Action::Hint,
        "seen" => Action::Seen(text(row, "detail")?.parse()?),
        other => return Err(format!("unknown kind of event {other:?}").into()),
    };
    let side = text(row, "side")?.parse()?;
    Ok(Event { side, action })
}

fn id(row: &Row) -> Parsed<GameId> {
    Ok(GameId::parse(&text(row, "id")?).ok_or("a game has a malformed id")?)
}

fn text(row: &Row, column: &str) -> rusqlite::Result<String> {
    row.get(column)
}

fn rows<T>(db: &Connection, sql: &str, params: impl Params, parse: impl Fn(&Row) -> Parsed<T>) -> Parsed<Vec<T>> {
    db.prepare_cached(sql)?.query_and_then(params, parse)?.collect()
}

fn failed(error: Box<dyn Error>) -> StoreError {
    StoreError::Failed(error.to_string())
}
