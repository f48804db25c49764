use feldzug_rules::{Illegal, Position, Step, Turn};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::classic::Ratings;
use crate::{Engine, Limits};

/// Why the engine cannot answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The game is over, or the query holds an illegal step or turn.
    #[error(transparent)]
    Illegal(#[from] Illegal),
    /// An exact value was asked for in hidden order.
    #[error("a game in hidden order is one of chance, and has no exact value")]
    HiddenOrder,
    /// A puzzle was tried in an earlier round.
    #[error("a puzzle is a position in the last round")]
    NotLastRound,
    /// The query leaves no turn to choose.
    #[error("there is no turn to choose from")]
    NoTurn,
}

/// What a search is asked. By default: the best of all turns, against the best replies.
#[derive(Debug, Clone)]
#[must_use]
pub struct Query {
    pub(crate) position: Position,
    pub(crate) lines: usize,
    pub(crate) against: Option<Ratings>,
    pub(crate) steps: Vec<Step>,
    pub(crate) among: Option<Vec<Turn>>,
    pub(crate) variety: Option<u64>,
    pub(crate) thrifty: bool,
}

impl Query {
    /// At most this many lines are given.
    pub const MAX_LINES: usize = 256;

    /// A query for the side to play; in hidden order, for the side whose view the position is.
    pub fn new(position: Position) -> Query {
        Query {
            position,
            lines: 1,
            against: None,
            steps: Vec::new(),
            among: None,
            variety: None,
            thrifty: false,
        }
    }

    /// Asks for the best few turns. Turns that only differ in gaps, or in a choice among equal
    /// rows, count as one.
    pub fn lines(self, lines: usize) -> Query {
        Query {
            lines: lines.clamp(1, Query::MAX_LINES),
            ..self
        }
    }

    /// Foresees the replies of the classic opponent with these ratings. With `None`, the best
    /// replies are expected.
    pub fn against(self, ratings: Option<Ratings>) -> Query {
        Query {
            against: ratings,
            ..self
        }
    }

    /// Considers only turns that begin with `steps`.
    pub fn after_steps(self, steps: &[Step]) -> Query {
        Query {
            steps: steps.to_vec(),
            among: None,
            ..self
        }
    }

    /// Considers only these turns. With as many [`lines`](Self::lines), each formation among them
    /// gets its own value.
    pub fn among(self, turns: &[Turn]) -> Query {
        Query {
            among: Some(turns.to_vec()),
            steps: Vec::new(),
            ..self
        }
    }

    /// A search that gives the same whenever it is asked under the same node limit.
    pub(crate) fn answer(&self, limits: &Limits) -> Result<Analysis, Error> {
        Engine::sized_for(limits).search(self, limits, &mut ChaCha8Rng::seed_from_u64(0))
    }
}

/// One turn, and what is expected of it.
#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    /// The turn.
    pub turn: Turn,
    /// The turns that are expected after it, as far as the search knows them; none in hidden order.
    pub replies: Vec<Turn>,
    /// Left's expected final points minus right's.
    pub margin: f64,
    /// In hidden order, how often the mixed strategy plays this turn.
    pub chance: Option<f64>,
}

/// The answer to a [`Query`].
#[derive(Debug, Clone, PartialEq)]
pub struct Analysis {
    /// The best lines, at least one. The first is the one to play; in hidden order it is drawn by
    /// chance, and the likeliest follow.
    pub lines: Vec<Line>,
    /// Whether the margins are proved, and not estimates.
    pub exact: bool,
    /// The last iteration; see [`Limits::depth`](crate::Limits::depth).
    pub depth: u8,
    /// The work done.
    pub nodes: u64,
}

impl Analysis {
    /// The line to play.
    pub fn best(&self) -> &Line {
        &self.lines[0]
    }
}
