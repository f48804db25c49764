use std::str::FromStr;
use std::time::Duration;

use feldzug_rules::{Position, Turn};
use rand::{Rng, RngExt};

use crate::{Analysis, Engine, Error, Limits, Query, classic, novice};

/// A computer opponent. A searching level is a budget of nodes, so it is the same opponent on every
/// machine.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, derive_more::Display)]
#[display("{}", self.name())]
pub enum Level {
    /// Overlooks rows and forgets its actions, as a beginner does.
    Novice,
    /// The designer's own opponent.
    Classic,
    /// Often plans its whole turn, but does not look at the reply.
    Adept,
    /// Sees the best reply, and is only now and then hasty.
    Expert,
    /// Searches several rounds ahead, and varies its play.
    Master,
}

/// In hidden order the master always uses its whole budget, so that is smaller.
const HIDDEN_NODES: u64 = 64_000;

/// A name that is no level.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no level {0:?}; choose novice, classic, adept, expert or master")]
pub struct UnknownLevel(String);

/// A level's turn.
#[derive(Debug, Clone, PartialEq)]
pub struct Decision {
    /// The turn.
    pub turn: Turn,
    /// What a searching level expects. Its first line is that of the turn.
    pub analysis: Option<Analysis>,
}

impl Level {
    /// The levels, from the weakest.
    pub const ALL: &[Level] = &[
        Level::Novice,
        Level::Classic,
        Level::Adept,
        Level::Expert,
        Level::Master,
    ];

    /// No level thinks longer than this, even on a machine that is too slow for its budget.
    pub const TIME_CAP: Duration = Duration::from_millis(1500);

    /// The name in commands and routes.
    pub const fn name(self) -> &'static str {
        ["novice", "classic", "adept", "expert", "master"][self as usize]
    }

    /// The level's budget, if it searches. The master seldom needs all of its own.
    pub const fn nodes(self) -> Option<u64> {
        match self {
            Level::Novice | Level::Classic => None,
            Level::Adept => Some(1),
            Level::Expert => Some(1_000),
            Level::Master => Some(160_000),
        }
    }

    /// The level's own limits: its budget, and the cap on time.
    pub fn limits(self) -> Limits {
        Limits::default()
            .nodes(self.nodes())
            .movetime(Level::TIME_CAP)
    }

    /// The level's limits when it is given a time for its turn. The master then uses all of it; the
    /// others keep to their budget.
    pub fn limits_within(self, movetime: Duration) -> Limits {
        Limits::default()
            .nodes(self.nodes().filter(|_| self != Level::Master))
            .movetime(movetime)
    }

    /// Chooses a turn under `limits`. The levels that do not search heed only the query's position.
    pub fn decide(
        self,
        query: &Query,
        limits: &Limits,
        rng: &mut impl Rng,
    ) -> Result<Decision, Error> {
        let mut engine = if self.nodes().is_some() {
            Engine::sized_for(limits)
        } else {
            Engine::new(0)
        };
        self.decide_with(&mut engine, query, limits, rng, |_| ())
    }

    /// Decides with an `engine` of one's own. `report` hears of each iteration, as in
    /// [`Engine::search_with`].
    pub fn decide_with(
        self,
        engine: &mut Engine,
        query: &Query,
        limits: &Limits,
        rng: &mut impl Rng,
        report: impl FnMut(&Analysis),
    ) -> Result<Decision, Error> {
        Ok(match self {
            Level::Novice => Decision {
                turn: novice::turn(&query.position, rng)?,
                analysis: None,
            },
            Level::Classic => Decision {
                turn: classic::Ratings::DESIGNER.turn(&query.position, rng)?,
                analysis: None,
            },
            _ => {
                let thrifty = self == Level::Master && limits.nodes == self.nodes();
                let own = Query {
                    thrifty,
                    ..self.own_query(query, rng)?.unwrap_or_else(|| query.clone())
                };
                let is_hidden = query.position.last_word().is_none();
                let limits = if thrifty && is_hidden {
                    &limits.clone().nodes(HIDDEN_NODES)
                } else {
                    limits
                };
                let analysis = engine.search_with(&own, limits, rng, report)?;
                Decision {
                    turn: analysis.best().turn,
                    analysis: Some(analysis),
                }
            }
        })
    }

    /// Even one node of this search is far stronger than the classic opponent. So that the ladder
    /// has even steps, and so that there are mistakes to punish, the middle levels are sometimes
    /// hasty: they weigh only a few of the novice's ideas. The master chooses among turns that are
    /// nearly as good.
    fn own_query(self, query: &Query, rng: &mut impl Rng) -> Result<Option<Query>, Error> {
        let (chance, ideas) = match self {
            Level::Adept => (0.5, 4),
            Level::Expert => (0.3, 4),
            Level::Master
                if query.lines == 1
                    && query.against.is_none()
                    && query.position.last_word().is_some() =>
            {
                return Ok(Some(Query {
                    variety: Some(rng.random()),
                    ..query.clone()
                }));
            }
            _ => return Ok(None),
        };
        if query.among.is_some() || !query.steps.is_empty() || !rng.random_bool(chance) {
            return Ok(None);
        }
        let ideas: Vec<Turn> = (0..ideas)
            .map(|_| novice::turn(&query.position, rng))
            .collect::<Result<_, _>>()?;
        Ok(Some(query.clone().among(&ideas)))
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Level, UnknownLevel> {
        let level = Level::ALL
            .iter()
            .find(|level| level.name().eq_ignore_ascii_case(name));
        level
            .copied()
            .ok_or_else(|| UnknownLevel(name.chars().take(40).collect()))
    }
}

/// The turn that `level` plays, under its own limits, for the side to play.
pub fn think(position: &Position, level: Level, rng: &mut impl Rng) -> Result<Turn, Error> {
    Ok(level
        .decide(&Query::new(*position), &level.limits(), rng)?
        .turn)
}
