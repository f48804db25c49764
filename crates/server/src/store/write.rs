//! What is written: new games, and their events.

use std::time::SystemTime;

use feldzug_play::{Action, Event, Player};
use feldzug_rules::Side;
use rusqlite::params;

use super::{SeatedGame, Store, StoreError, analysis};
use crate::secret::GameId;

impl Store {
    /// Stores a game that has no events yet. A game has one rematch at most: if `rematch_of`
    /// has one already, nothing is stored.
    pub(crate) async fn insert(&self, new: SeatedGame, rematch_of: Option<GameId>) -> Result<(), StoreError> {
        let SeatedGame { id, game, holders } = new;
        let written =
            self.writer.write(move |db| {
                let setup = game.setup();
                let level = |side| match setup.players.of(side) {
                    Player::Person => None,
                    Player::Computer(level) => Some(level.to_string()),
                };
                let mut insert = db.prepare_cached(
                    "INSERT INTO games (id, rules, start, seed, left_level, right_level, original,
                     rematch_of, computer_to_play, created_at, updated_at)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?10)
                 ON CONFLICT (rematch_of) DO NOTHING",
                )?;
                let inserted = insert.execute(params![
                    id.as_str(),
                    setup.rules,
                    setup.start.to_string(),
                    setup.seed.cast_signed(),
                    level(Side::Left),
                    level(Side::Right),
                    setup.original,
                    rematch_of.as_ref().map(GameId::as_str),
                    game.task().is_some(),
                    now(),
                ])?;
                for (side, holder) in holders.iter().filter(|_| inserted > 0) {
                    db.prepare_cached("INSERT INTO seats (game, side, holder) VALUES (?1, ?2, ?3)")?
                        .execute(params![id.as_str(), side.to_string(), holder.0])?;
                }
                Ok(())
            });
        written.await
    }

    /// Stores `event`, which is the latest of `after`.
    pub(crate) async fn append(&self, after: &SeatedGame, event: Event) -> Result<(), StoreError> {
        let id = after.id.clone();
        let number = after.game.version();
        let computer_to_play = after.game.task().is_some();
        let (kind, detail, analysis) = match event.action {
            Action::Turn(turn, expected) => ("turn", Some(turn.to_string()), expected.map(analysis::write)),
            Action::TakeBack => ("take-back", None, None),
            Action::Resignation => ("resignation", None, None),
            Action::Hint => ("hint", None, None),
            Action::Seen(round) => ("seen", Some(round.to_string()), None),
        };
        let side = event.side.to_string();
        let written = self.writer.write(move |db| {
            db.prepare_cached(
                "INSERT INTO events (game, number, kind, side, detail, analysis, at)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
            )?
            .execute(params![id.as_str(), number, kind, side, detail, analysis, now()])?;
            db.prepare_cached("UPDATE games SET computer_to_play = ?2, updated_at = ?3 WHERE id = ?1")?
                .execute(params![id.as_str(), computer_to_play, now()])?;
            Ok(())
        });
        written.await
    }
}

/// Milliseconds since 1970.
pub(super) fn now() -> i64 {
    let elapsed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    elapsed.as_millis().try_into().unwrap_or(i64::MAX)
}
