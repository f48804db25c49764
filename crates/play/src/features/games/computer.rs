//! The computer's turns. The game may move on while it thinks.

use feldzug_engine::{Challenge, Level, Limits, Query, Stop};
use feldzug_rules::{Order, Position, Side};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::base::figure::short;
use crate::base::protocol::Refusal;
use crate::host::{Context, Flow, GameJob, Seated, Shown};
use crate::model::game::{Event, Expectation, GameState, Seed};
use crate::model::variant::Variant;

/// All that the computer may know when it is to play. A sealed turn is no part of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnJob {
    level: Level,
    variant: Option<Variant>,
    position: Position,
    revision: u32,
    seed: Seed,
    /// The number that draws the lots of a challenge.
    challenge: Option<u32>,
}

impl TurnJob {
    /// None unless the computer is to play.
    pub fn of(game: &GameState) -> Option<Self> {
        game.waiting_for().sides().find_map(|side| {
            Some(Self {
                level: game.setup().level(side)?,
                variant: game.setup().variant,
                position: game.position().viewed_by(side),
                revision: game.revision(),
                seed: game.setup().seed,
                challenge: game.challenge().map(|challenge| challenge.number),
            })
        })
    }

    /// Whether it takes no more than a few milliseconds.
    pub fn is_cheap(&self) -> bool {
        self.level.nodes() <= Level::Expert.nodes()
    }

    /// The event that this job gave, with the time `now`, unless a take-back or a resignation has
    /// overtaken it.
    pub fn accept(self, game: &GameState, event: Event, now: i64) -> Option<Event> {
        (Self::of(game) == Some(self)).then_some(Event { at: now, ..event })
    }

    /// What ties are drawn from. A restart or a take-back does not change it, so the computer plays
    /// the same turn again. In hidden order a take-back does, as that turn may have been revealed.
    fn ties(&self) -> ChaCha8Rng {
        let position = self.position;
        let revision = if position.settings().order() == Order::Hidden {
            self.revision
        } else {
            0
        };
        let side = position.to_play().map_or(0, Side::index);
        let words = [
            self.seed.0,
            position.round().into(),
            side as u64,
            revision.into(),
        ];
        let mut key = [0; 32];
        key.copy_from_slice(words.map(u64::to_le_bytes).as_flattened());
        ChaCha8Rng::from_seed(key)
    }

    pub fn run(&self, stop: &Stop) -> Result<Event, Refusal> {
        if self.level == Level::Classic {
            if let Some(challenge) = self.challenge() {
                return Ok(Event::turn(challenge.reply(&self.position)?));
            }
            if let Some(Variant(ratings)) = self.variant {
                return Ok(Event::turn(ratings.turn(&self.position, &mut self.ties())?));
            }
        }
        self.let_level_decide(stop)
    }

    /// The challenge whose lots decide the classic opponent's ties.
    fn challenge(&self) -> Option<Challenge> {
        Some(Challenge {
            number: self.challenge?,
            start: self.position,
            classic: self.position.to_play()?,
            ratings: self.variant.unwrap_or_default().0,
        })
    }

    fn let_level_decide(&self, stop: &Stop) -> Result<Event, Refusal> {
        let query = Query::new(self.position);
        let limits = Limits::default()
            .nodes(self.level.nodes())
            .stop(stop.clone());
        let decision = self.level.decide(&query, &limits, &mut self.ties())?;
        let mut event = Event::turn(decision.turn);
        event.analysis = decision.analysis.map(|found| Expectation {
            margin: short(found.best().margin),
            exact: found.exact,
            chance: found.best().chance.map(short),
            replies: found.best().replies.to_vec(),
        });
        Ok(event)
    }
}

impl GameJob for TurnJob {
    const NAME: &str = "turn";
    type Found = Event;

    fn run(&self, stop: &Stop) -> Result<Event, Refusal> {
        TurnJob::run(self, stop)
    }
}

/// Plays the computer's turn, if it owes one. A browser asks for this; a server needs no asking.
pub(crate) fn let_computer_play(loaded: Seated, context: &mut Context) -> Flow<Shown> {
    if let Some(job) = TurnJob::of(&loaded.game) {
        let event = context.think(&job)?.read()?;
        context.add_events(&loaded, [event]);
    }
    Ok(Shown(loaded.id.clone()))
}
