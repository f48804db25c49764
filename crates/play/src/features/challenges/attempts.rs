//! A player's own attempts at a challenge.

use feldzug_engine::{Challenge, Level};
use feldzug_rules::{Game, Turn};
use serde::{Deserialize, Serialize};

use crate::base::protocol::Refusal;
use crate::base::sides::PerSide;
use crate::host::{
    Context, FactSelection, Flow, Games, Known, Library, LoadedGame, Selection, Selects,
    SelectsFacts, Shown,
};
use crate::model::challenge;
use crate::model::facts::Topic;
use crate::model::game::{Action, Category, Event, Seed, Setup, StoredGame};
use crate::model::lots::Lots;
use crate::model::variant::Variant;

/// The games among which a player's attempts are.
pub(super) const AGAINST_COMPUTER: Selection = Selection::Latest {
    categories: &[Category::Computer],
    skip: 0,
    take: u32::MAX,
    deleted: false,
};

/// The attempts at `challenge` in the library, the latest first.
pub(super) fn of(library: Library, challenge: Challenge) -> impl Iterator<Item = LoadedGame> {
    let games = library.games.flatten().map(|(loaded, _)| loaded);
    games.filter(move |loaded| loaded.game.challenge() == Some(challenge))
}

/// Begins an attempt, after the first `turns` of an earlier one.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TakeUp {
    code: String,
    turns: Vec<Turn>,
}

impl SelectsFacts for TakeUp {
    fn facts(&self) -> Result<Option<FactSelection>, Refusal> {
        let code = challenge::code(&challenge::read(&self.code)?);
        Ok(FactSelection::of([Topic::Challenge(code)]))
    }
}

impl TakeUp {
    pub(crate) fn start(&self, Known(facts): Known, context: &mut Context) -> Flow<Shown> {
        let challenge = challenge::read(&self.code)?;
        let mut game = Game::new(challenge.start);
        for &turn in &self.turns {
            game.play(turn)?;
        }
        // This refuses turns that finish the game.
        game.position().draft()?;
        if let Some(round) = challenge::wrong_reply(&challenge, &game) {
            let cause = format!("turns: the opponent plays otherwise in round {round}");
            return Err(Refusal::BadRequest(cause).into());
        }
        let lots = Lots {
            number: challenge.number,
            helped: facts.is_helped(&challenge::code(&challenge)),
        };
        let setup = Setup {
            levels: PerSide::from_fn(|side| (side == challenge.classic).then_some(Level::Classic)),
            variant: Some(Variant(challenge.ratings)).filter(|&it| it != Variant::default()),
            challenge: Some(lots),
            ..Setup::new(challenge.start, Seed(0))
        };
        let mut events = Vec::from_iter(self.turns.iter().copied().map(Event::turn));
        let watched = Action::Seen(game.position().round() - 1);
        events.push(Event::new(!challenge.classic, watched));
        let added = context.add_game(StoredGame { setup, events }, None)?;
        Ok(Shown(added.id.clone()))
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
    /// Null until the attempt has been played and watched to its end.
    margin: Option<i32>,
    resigned: bool,
}

impl Selects for Attempts {
    fn selection(&self) -> Result<Selection, Refusal> {
        Ok(AGAINST_COMPUTER)
    }
}

impl Attempts {
    /// The latest first.
    pub(crate) fn list(&self, Games(library): Games, _: &mut Context) -> Flow<Vec<OwnAttempt>> {
        let challenge = challenge::read(&self.code)?;
        let attempt = |loaded: LoadedGame| {
            let game = &loaded.game;
            let is_over = game.position().to_play().is_none() && !game.has_unwatched(loaded.seats);
            let turns = game.revealed().history();
            OwnAttempt {
                turns: turns.map(|(before, turn)| (before.round(), turn)).collect(),
                margin: is_over.then(|| challenge::margin(&challenge, game.revealed())),
                resigned: game.resigned().is_some(),
                id: loaded.id,
            }
        };
        Ok(of(library, challenge).map(attempt).collect())
    }
}
