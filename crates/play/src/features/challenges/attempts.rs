//! A player's own attempts at a challenge.

use feldzug_engine::Level;
use feldzug_rules::{Game, Turn};
use serde::{Deserialize, Serialize};

use crate::base::protocol::Refusal;
use crate::base::sides::PerSide;
use crate::host::{Context, Flow, Games, LoadedGame, Selection, Selects, Shown};
use crate::model::challenge;
use crate::model::game::{Action, Category, Event, Seed, Setup, StoredGame};
use crate::model::lots::Lots;
use crate::model::variant::Variant;

/// Begins an attempt, after the first `turns` of an earlier one.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TakeUp {
    code: String,
    turns: Vec<Turn>,
    helped: bool,
}

impl TakeUp {
    pub(crate) fn start(&self, (): (), context: &mut Context) -> Flow<Shown> {
        let challenge = challenge::read(&self.code)?;
        let mut game = Game::new(challenge.start);
        self.turns.iter().try_for_each(|&turn| game.play(turn))?;
        game.position().draft()?;
        if let Some(round) = challenge::wrong_reply(&challenge, &game) {
            return Err(Refusal::BadRequest(format!(
                "turns: the opponent plays otherwise in round {round}"
            ))
            .into());
        }
        let setup = Setup {
            levels: PerSide::from_fn(|side| (side == challenge.classic).then_some(Level::Classic)),
            variant: Some(Variant(challenge.ratings))
                .filter(|&variant| variant != Variant::default()),
            challenge: Some(Lots {
                number: challenge.number,
                helped: self.helped,
            }),
            ..Setup::new(challenge.start, Seed(0))
        };
        let seen = Event::new(
            !challenge.classic,
            Action::Seen(game.position().round() - 1),
        );
        let events = self
            .turns
            .iter()
            .copied()
            .map(Event::turn)
            .chain([seen])
            .collect();
        Ok(Shown(
            context
                .add_game(StoredGame { setup, events }, None)?
                .id
                .clone(),
        ))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Attempts {
    code: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct OwnAttempt {
    id: String,
    /// Each with its round.
    turns: Vec<(u8, Turn)>,
    /// Once it has been played and watched to its end.
    margin: Option<i32>,
    resigned: bool,
}

impl Selects for Attempts {
    fn selection(&self) -> Result<Selection, Refusal> {
        Ok(Selection::Latest {
            categories: &[Category::Computer],
            skip: 0,
            take: u32::MAX,
            deleted: false,
        })
    }
}

impl Attempts {
    /// The latest first.
    pub(crate) fn list(&self, Games(library): Games, _: &mut Context) -> Flow<Vec<OwnAttempt>> {
        let challenge = challenge::read(&self.code)?;
        let attempt = |LoadedGame {
                           id, game, seats, ..
                       }: LoadedGame| OwnAttempt {
            id,
            turns: game
                .revealed
                .history()
                .map(|(before, turn)| (before.round(), turn))
                .collect(),
            margin: (game.position().to_play().is_none() && !game.has_unwatched(seats))
                .then(|| challenge::margin(&challenge, &game.revealed)),
            resigned: game.resigned.is_some(),
        };
        let games = library.games.flatten().map(|(loaded, _)| loaded);
        Ok(games
            .filter(|loaded| loaded.game.challenge() == Some(challenge))
            .map(attempt)
            .collect())
    }
}
