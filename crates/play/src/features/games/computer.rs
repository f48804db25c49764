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
            let (level, position) = (game.setup().level(side)?, game.position().viewed_by(side));
            Some(Self {
                level,
                variant: game.setup().variant,
                position,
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

    /// The same after a restart or a take-back, so neither draws ties anew. Hidden order is the
    /// exception: there a take-back would otherwise repeat a turn that has been revealed.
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
}

impl TurnJob {
    pub fn run(&self, stop: &Stop) -> Result<Event, Refusal> {
        let (level, query) = (self.level, Query::new(self.position));
        if let (Some(number), Some(classic), Level::Classic) =
            (self.challenge, self.position.to_play(), level)
        {
            let challenge = Challenge {
                number,
                start: self.position,
                classic,
                ratings: self.variant.unwrap_or_default().0,
            };
            return Ok(Event::turn(challenge.reply(&self.position)?));
        }
        if let Some(Variant(ratings)) = self.variant.filter(|_| level == Level::Classic) {
            return Ok(Event::turn(ratings.turn(&self.position, &mut self.ties())?));
        }
        let limits = Limits::default().nodes(level.nodes()).stop(stop.clone());
        let decision = level.decide(&query, &limits, &mut self.ties())?;
        let analysis = decision.analysis.map(|found| Expectation {
            margin: short(found.best().margin),
            exact: found.exact,
            chance: found.best().chance.map(short),
            replies: found.best().replies.to_vec(),
        });
        Ok(Event {
            analysis,
            ..Event::turn(decision.turn)
        })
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
