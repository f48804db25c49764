//! The search for par, a stage at a time.

use feldzug_engine::{Challenge, Stop};
use feldzug_rules::{Game, Record};
use serde::{Deserialize, Serialize};

use crate::base::protocol::Refusal;
use crate::model::{challenge, link};

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ParRequest {
    code: String,
    /// What the last stage gave; none at first.
    games: Vec<String>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ParStage {
    /// The codes of the games so far; at the end, only that of par's game.
    games: Vec<String>,
    turns_left: u8,
    /// At the end.
    margin: Option<i32>,
}

impl ParRequest {
    pub(crate) fn run(&self, _: &Stop) -> Result<ParStage, Refusal> {
        let challenge = challenge::read(&self.code)?;
        let read = |code: &String| link::read(code).map(|record| record.game().clone());
        let mut games: Vec<Game> = self
            .games
            .iter()
            .take(Challenge::BEAM)
            .map(read)
            .collect::<Result<_, _>>()?;
        games.extend(games.is_empty().then(|| Game::new(challenge.start)));
        let games = challenge
            .towards_par(&games)
            .map_err(|error| Refusal::BadRequest(format!("games: {error}")))?;
        let turns_left = games[0].position().turns_left();
        Ok(if turns_left > 0 {
            ParStage {
                games: games
                    .into_iter()
                    .map(|game| Record::new(game).link_code())
                    .collect(),
                turns_left,
                margin: None,
            }
        } else {
            let code = challenge::record(&challenge, games[0].clone()).link_code();
            ParStage {
                games: vec![code],
                turns_left,
                margin: Some(challenge::margin(&challenge, &games[0])),
            }
        })
    }
}
