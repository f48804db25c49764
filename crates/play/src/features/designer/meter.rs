//! The fairness meter: a level plays itself from the start, a few games at a time.

use feldzug_engine::{Level, Limits, Query, Stop};
use feldzug_rules::Game;
use serde::{Deserialize, Serialize};

use crate::base::catalogue::MOST_METER_GAMES;
use crate::base::protocol::Refusal;
use crate::features::designer::fairness::{Figures, Ledger, chance};
use crate::features::games::new_game::NewGame;

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MeterRequest {
    /// Its opponent plays both sides.
    settings: NewGame,
    seed: u32,
    games: u32,
    /// The ledger of the games so far.
    ledger: Option<Ledger>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MeterView {
    ledger: Ledger,
    figures: Figures,
}

/// So many games are played at a time.
fn part(level: Level) -> u64 {
    match level {
        Level::Novice | Level::Classic => 100,
        Level::Adept => 20,
        Level::Expert => 5,
        Level::Master => 1,
    }
}

impl MeterRequest {
    pub(crate) fn run(&self, stop: &Stop) -> Result<MeterView, Refusal> {
        let settings = NewGame {
            position: None,
            ..self.settings.clone()
        };
        let setup = settings.create(0)?.setup;
        let (_, level) = setup
            .against_computer()
            .ok_or(Refusal::UnknownOpponent("name a level".into()))?;
        if !(1..=MOST_METER_GAMES).contains(&self.games) {
            return Err(Refusal::BadSettings(format!(
                "games: from 1 to {MOST_METER_GAMES}"
            )));
        }
        let limits = Limits::default().nodes(level.nodes()).stop(stop.clone());
        let mut ledger = self.ledger.clone().unwrap_or_default();
        let played = ledger.games();
        let end = u64::from(self.games).min(played + part(level));
        for index in played..end {
            let mut rng = chance(self.seed.into(), index as usize);
            let mut game = Game::new(setup.start);
            while game.position().to_play().is_some() {
                let decision = level.decide(&Query::new(game.view()), &limits, &mut rng)?;
                game.play(decision.turn)?;
            }
            ledger.add(&game);
        }
        Ok(MeterView {
            figures: ledger.figures(&setup.start),
            ledger,
        })
    }
}

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Comparison {
    one: Ledger,
    other: Ledger,
}

/// What differs by more than chance.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Differences {
    wins: bool,
    margin: bool,
}

impl Comparison {
    pub(crate) fn view(&self) -> Result<Differences, Refusal> {
        Ok(Differences {
            wins: self.one.differs_in_wins(&self.other),
            margin: self.one.differs_in_margin(&self.other),
        })
    }
}
