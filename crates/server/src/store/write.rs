//! What is written: new games, and their changes.

use std::time::SystemTime;

use feldzug_play::{Action, Event, Player, Setup};
use feldzug_rules::Side;
use rusqlite::{Connection, params};

use super::{Change, SeatedGame, Store, StoreError, analysis};
use crate::secret::GameId;

/// Where a game stands after a change.
struct Standing {
    id: GameId,
    version: u32,
    computer_to_play: bool,
    untaken: bool,
}

impl Standing {
    fn of(SeatedGame { id, game, .. }: &SeatedGame) -> Self {
        let computer_to_play = game.task().is_some();
        Self { id: id.clone(), version: game.version(), computer_to_play, untaken: game.is_untaken() }
    }
}

impl Store {
    /// Stores the game `new`, to which nothing but `opening` has happened.
    pub(crate) async fn insert(
        &self,
        new: &SeatedGame,
        opening: Change,
        rematch_of: Option<GameId>,
    ) -> Result<(), StoreError> {
        let new = new.clone();
        self.writer.write(move |db| insert_whole(db, &new, opening, rematch_of)).await
    }

    /// Stores `change`, which is the latest of `after`.
    pub(crate) async fn append(&self, after: &SeatedGame, change: Change) -> Result<(), StoreError> {
        let after = Standing::of(after);
        self.writer.write(move |db| add(db, &after, change)).await
    }
}

pub(super) fn insert_whole(
    db: &Connection,
    new: &SeatedGame,
    opening: Change,
    rematch_of: Option<GameId>,
) -> rusqlite::Result<()> {
    insert_game(db, &new.id, new.game.setup(), rematch_of)?;
    add(db, &Standing::of(new), opening)
}

fn insert_game(db: &Connection, id: &GameId, setup: &Setup, rematch_of: Option<GameId>) -> rusqlite::Result<()> {
    let level = |side| match setup.players.of(side) {
        Player::Person => None,
        Player::Computer(level) => Some(level.to_string()),
    };
    let sql = "INSERT INTO games (id, rules, start, seed, left_level, right_level, original, invited,
            rematch_of, left_carried, right_carried, computer_to_play, created_at, updated_at, imported)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, FALSE, ?12, ?12, ?13)";
    db.prepare_cached(sql)?.execute(params![
        id.as_str(),
        setup.rules,
        setup.start.to_string(),
        setup.seed.cast_signed(),
        level(Side::Left),
        level(Side::Right),
        setup.original,
        setup.invited.map(|side| side.to_string()),
        rematch_of.as_ref().map(GameId::as_str),
        setup.carried.left,
        setup.carried.right,
        now(),
        setup.imported,
    ])?;
    Ok(())
}

fn add(db: &Connection, after: &Standing, change: Change) -> rusqlite::Result<()> {
    let id = after.id.as_str();
    for (number, event) in (1..=after.version).rev().zip(change.events.into_iter().rev()) {
        insert_event(db, id, number, event)?;
    }
    for (side, holder) in change.holders {
        // A link that is carried into a rematch stays a link.
        let sql = "INSERT INTO seats (game, side, holder, link)
            VALUES (?1, ?2, ?3, coalesce((SELECT link FROM seats WHERE holder = ?3 LIMIT 1), ?4))";
        db.prepare_cached(sql)?.execute(params![id, side.to_string(), holder.0, change.link])?;
    }
    if let Some(holder) = change.invitation {
        db.prepare_cached("INSERT INTO invitations (game, holder) VALUES (?1, ?2)")?.execute(params![id, holder.0])?;
    }
    let sql = "UPDATE games SET computer_to_play = ?2, untaken = ?3, updated_at = ?4 WHERE id = ?1";
    db.prepare_cached(sql)?.execute(params![id, after.computer_to_play, after.untaken, now()]).map(drop)
}

fn insert_event(db: &Connection, id: &str, number: u32, Event { side, action }: Event) -> rusqlite::Result<()> {
    let (kind, detail, analysis) = match action {
        Action::Turn(turn, expected) => ("turn", Some(turn.to_string()), expected.map(analysis::write)),
        Action::TakeBack => ("take-back", None, None),
        Action::AskTakeBack => ("ask-take-back", None, None),
        Action::DropTakeBack => ("drop-take-back", None, None),
        Action::Resignation => ("resignation", None, None),
        Action::Hint => ("hint", None, None),
        Action::Seen(round) => ("seen", Some(round.to_string()), None),
        Action::Join => ("join", None, None),
        Action::Name(name) => ("name", Some(name.map(|name| name.as_str().to_owned()).unwrap_or_default()), None),
    };
    let sql = "INSERT INTO events (game, number, kind, side, detail, analysis, at) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)";
    db.prepare_cached(sql)?.execute(params![id, number, kind, side.to_string(), detail, analysis, now()]).map(drop)
}

/// Milliseconds since 1970.
pub(super) fn now() -> i64 {
    let elapsed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    elapsed.as_millis().try_into().unwrap_or(i64::MAX)
}
