//! What is read: whole games, rebuilt from their events.

use std::error::Error;

use feldzug_play::{Action, Event, Finish, Match, Name, PerSide, Player, Setup};
use rusqlite::{Connection, Params, Row};

use super::{SeatedGame, Store, StoreError, analysis};
use crate::secret::{GameId, Holder};

/// How many of a browser's games are listed at a time.
const LISTED: u32 = 200;

const GAME: &str = "SELECT * FROM games WHERE id = ?1";
const EVENTS: &str = "SELECT * FROM events WHERE game = ?1 ORDER BY number";
const SEATS: &str = "SELECT * FROM seats WHERE game = ?1";
const INVITATIONS: &str = "SELECT holder FROM invitations WHERE game = ?1";
const REMATCH: &str = "SELECT id FROM games WHERE rematch_of = ?1";
const TO_RESUME: &str = "SELECT id FROM games WHERE computer_to_play";
const LATEST: &str = "SELECT id, updated_at / 1000 FROM games WHERE id IN (SELECT game FROM seats WHERE holder = ?1)
    AND (?3 OR NOT imported) ORDER BY updated_at DESC, rowid DESC LIMIT ?2 OFFSET ?4";
const AGAINST_COMPUTER: &str = "SELECT id FROM games
    WHERE id IN (SELECT game FROM seats WHERE holder = ?1) AND coalesce(left_level, right_level) IS NOT NULL
    ORDER BY (SELECT max(at) FROM events WHERE game = id AND kind IN ('turn', 'resignation')), rowid";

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
            let found = rows(db, LATEST, (holder.0, LISTED, imported, skip), |row| Ok((id(row)?, row.get(1)?)));
            Ok(found.map_err(failed)?.into_iter().filter_map(|(id, time)| Some((readable(db, &id)?, time))).collect())
        })
        .await
    }

    /// How each of `holder`'s finished games against the computer went, in the order of their ends.
    pub(crate) async fn finishes_of(&self, holder: Holder) -> Result<Vec<Finish>, StoreError> {
        self.read(move |db| {
            let ids = ids(db, AGAINST_COMPUTER, [holder.0])?;
            Ok(ids.iter().filter_map(|id| readable(db, id)?.game.finish()).collect())
        })
        .await
    }

    pub(crate) async fn games_with_computer_to_play(&self) -> Result<Vec<GameId>, StoreError> {
        self.read(|db| ids(db, TO_RESUME, [])).await
    }
}

/// For lists, in which one unreadable game must not hide the others.
fn readable(db: &Connection, id: &GameId) -> Option<SeatedGame> {
    load(db, id).inspect_err(|error| tracing::error!("{error}")).ok()?
}

pub(super) fn load(db: &Connection, id: &GameId) -> Result<Option<SeatedGame>, StoreError> {
    rebuild(db, id).map_err(|cause| StoreError::unreadable(id.as_str(), cause))
}

fn rebuild(db: &Connection, id: &GameId) -> Parsed<Option<SeatedGame>> {
    let key = [id.as_str()];
    let Some(setup) = rows(db, GAME, key, setup)?.pop() else {
        return Ok(None);
    };
    let mut game = Match::new(setup)?;
    for event in rows(db, EVENTS, key, event)? {
        game.apply(event)?;
    }
    let holders = rows(db, SEATS, key, |row| Ok((text(row, "side")?.parse()?, Holder(row.get("holder")?))))?;
    let invitations = rows(db, INVITATIONS, key, |row| Ok(Holder(row.get("holder")?)))?;
    let rematch = ids(db, REMATCH, key)?.pop();
    Ok(Some(SeatedGame { id: id.clone(), game, holders, invitations, rematch }))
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
        imported: row.get("imported")?,
        invited: row.get::<_, Option<String>>("invited")?.map(|side| side.parse()).transpose()?,
        carried: PerSide { left: row.get("left_carried")?, right: row.get("right_carried")? },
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
        "ask-take-back" => Action::AskTakeBack,
        "drop-take-back" => Action::DropTakeBack,
        "join" => Action::Join,
        "name" => Action::Name(Name::parse(&text(row, "detail")?)?),
        "resignation" => Action::Resignation,
        "hint" => Action::Hint,
        "seen" => Action::Seen(text(row, "detail")?.parse()?),
        other => return Err(format!("unknown kind of event {other:?}").into()),
    };
    let side = text(row, "side")?.parse()?;
    Ok(Event { side, action })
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

fn rows<T>(db: &Connection, sql: &str, params: impl Params, parse: impl Fn(&Row) -> Parsed<T>) -> Parsed<Vec<T>> {
    db.prepare_cached(sql)?.query_and_then(params, parse)?.collect()
}

fn failed(error: Box<dyn Error>) -> StoreError {
    StoreError::Failed(error.to_string())
}

#[cfg(test)]
mod tests {
    use super::super::invitations::{EXPIRED, REMOVALS};
    use super::super::records::{HELD, ORIGIN};
    use super::super::seats::{LINKS, RELEASE};
    use super::*;

    #[test]
    fn no_query_walks_through_all_games() {
        let db = Connection::open_in_memory().unwrap();
        db.execute_batch(include_str!("../../migrations/1-games.sql")).unwrap();
        let reads = [GAME, EVENTS, SEATS, INVITATIONS, REMATCH, TO_RESUME, LATEST, AGAINST_COMPUTER, EXPIRED];
        for sql in reads.iter().chain(&REMOVALS).chain(&[HELD, ORIGIN, LINKS, RELEASE]) {
            let mut plan = db.prepare(&format!("EXPLAIN QUERY PLAN {sql}")).unwrap();
            let steps: Vec<_> = plan.raw_query().mapped(|row| text(row, "detail")).map(Result::unwrap).collect();
            let walks = |step: &String| step.starts_with("SCAN") && !step.ends_with("games_to_resume");
            assert!(!steps.is_empty() && !steps.iter().any(walks), "{sql}: {steps:?}");
        }
    }
}
