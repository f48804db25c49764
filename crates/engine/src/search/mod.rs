//! The [`Engine`], which hands each query to the search that fits it.

mod answer;
mod budget;
mod cache;
mod ceilings;
mod foresight;
mod hidden;
mod matrix;
mod prove;
mod refutations;
mod root;
mod round;
mod solve;
mod taste;
mod tree;

use std::fmt;

pub(crate) use budget::Budget;
pub(crate) use cache::Cache;
use feldzug_rules::{Draft, Turn};
pub(crate) use foresight::Foresight;
pub(crate) use hidden::sample;
use rand::{Rng, RngExt};
pub use solve::{Progress, Solution};
pub(crate) use tree::Worker;

use self::answer::{Symmetry, Writer};
use crate::classic::Lookups;
use crate::eval::{Model, Stakes};
use crate::node::{Lanes, Node, POINT, lanes_of};
use crate::turns::{Beam, Candidate, Likeness, turn_to};
use crate::{Analysis, Error, Limits, Query};

/// A [`Query`] in the search's own terms.
struct Question {
    node: Node,
    among: Option<Vec<Lanes>>,
    lines: usize,
    /// How far the side to play is ahead.
    lead: i32,
    /// The seed for a choice among turns that are nearly as good.
    variety: Option<u64>,
    /// Whether the nodes are only the most that a hard choice may take.
    thrifty: bool,
}

impl Question {
    fn plain(node: Node) -> Question {
        Question {
            node,
            among: None,
            lines: 1,
            lead: 0,
            variety: None,
            thrifty: false,
        }
    }

    fn new(query: &Query) -> Result<Question, Error> {
        let (position, draft) = (&query.position, query.position.draft()?);
        let among = match &query.among {
            Some(turns) => Some(
                turns
                    .iter()
                    .map(|&turn| position.check(turn).map(lanes_of))
                    .collect::<Result<_, _>>()?,
            ),
            None if query.steps.is_empty() => None,
            None => Some(
                draft
                    .with_steps(&query.steps)?
                    .completions()
                    .iter()
                    .map(|done| lanes_of(done.formation()))
                    .collect(),
            ),
        };
        let lead = position.margin() * draft.side().sign() * POINT;
        Ok(Question {
            node: Node::new(position, draft.side()),
            among,
            lines: query.lines,
            lead,
            variety: query.variety,
            thrifty: query.thrifty,
        })
    }

    /// Which turns count as one line: none, if each of the named turns is to get its own.
    fn likeness(&self) -> Likeness {
        match &self.among {
            Some(among) if among.len() <= self.lines => Likeness::none(),
            _ if self.node.is_empty() => Likeness::opening(&self.node),
            _ => Likeness::queues(&self.node),
        }
    }

    /// The best turns against the enemy as it stands: the answer when there is no time for a better
    /// one.
    fn at_a_glance(&self, model: &Model) -> Findings {
        Findings::new(Stakes::new(model, &self.node).top(
            self.among.as_deref(),
            self.likeness(),
            Beam::new(self.lines),
        ))
    }
}

/// What a search has found.
struct Findings {
    lines: Vec<Candidate>,
    /// For a mixed strategy, the chance of each line.
    chances: Vec<f64>,
    depth: u8,
    exact: bool,
}

impl Findings {
    fn new(lines: Vec<Candidate>) -> Findings {
        Findings {
            lines,
            chances: Vec::new(),
            depth: 0,
            exact: false,
        }
    }

    /// Draws a line from a mixed strategy, and puts it first.
    fn draw(mut self, rng: &mut dyn Rng) -> Findings {
        let mut left = rng.random::<f64>();
        let passed = self.chances.iter().position(|chance| {
            left -= chance;
            left < 0.0
        });
        if let Some(drawn) = passed {
            self.lines[..=drawn].rotate_right(1);
            self.chances[..=drawn].rotate_right(1);
        }
        self
    }
}

fn turn(draft: Draft, lanes: Lanes) -> Result<Turn, Error> {
    turn_to(draft, lanes).ok_or(Error::NoTurn)
}

/// The search, with a cache of what it has found out so far. The default cache has 64 MB.
///
/// ```
/// use feldzug_engine::{Engine, Limits, Query};
/// use feldzug_rules::Position;
/// use rand::SeedableRng;
///
/// let query = Query::new(Position::default()).lines(2);
/// let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
/// let analysis = Engine::default().search(&query, &Limits::default().nodes(5_000), &mut rng)?;
/// println!("{} leads to a margin of {:+.1}", analysis.best().turn, analysis.best().margin);
/// assert_eq!(analysis.lines.len(), 2);
/// # Ok::<(), feldzug_engine::Error>(())
/// ```
pub struct Engine {
    cache: Cache,
}

impl Engine {
    /// The size of the default cache, in MB.
    pub const DEFAULT_MEGABYTES: usize = 64;
    /// No cache is larger than this many MB.
    pub const MAX_MEGABYTES: usize = 1024;

    /// An engine whose cache takes at most so many MB.
    pub fn new(megabytes: usize) -> Engine {
        Engine {
            cache: Cache::new(megabytes.min(Engine::MAX_MEGABYTES) * 1_000_000),
        }
    }

    /// An engine for one search, with no larger a cache than `limits` let it fill.
    pub fn sized_for(limits: &Limits) -> Engine {
        let most = Engine::DEFAULT_MEGABYTES as u64 * 1_000_000;
        Engine {
            cache: Cache::new(
                limits
                    .nodes
                    .map_or(most, |nodes| nodes.saturating_mul(4).min(most))
                    as usize,
            ),
        }
    }

    /// Forgets what earlier searches found.
    pub fn clear(&mut self) {
        let bytes = std::mem::replace(&mut self.cache, Cache::none()).bytes();
        self.cache = Cache::new(bytes);
    }

    /// Searches for the best turns: to win first, and by the largest margin second. However soon it
    /// is stopped, it has a turn.
    pub fn search(
        &mut self,
        query: &Query,
        limits: &Limits,
        rng: &mut impl Rng,
    ) -> Result<Analysis, Error> {
        self.search_with(query, limits, rng, |_| ())
    }

    /// Searches, and `report` hears of each iteration in an open order.
    pub fn search_with(
        &mut self,
        query: &Query,
        limits: &Limits,
        rng: &mut impl Rng,
        mut report: impl FnMut(&Analysis),
    ) -> Result<Analysis, Error> {
        self.run(query, limits, rng, &mut report)
    }

    /// Not generic, so that it is compiled with this crate's optimisation, whatever the caller's
    /// is.
    fn run(
        &self,
        query: &Query,
        limits: &Limits,
        rng: &mut dyn Rng,
        report: &mut dyn FnMut(&Analysis),
    ) -> Result<Analysis, Error> {
        let (budget, model, question) =
            (Budget::new(limits), Model::tuned(), Question::new(query)?);
        let writer = Writer {
            query,
            symmetry: Symmetry::draw(&question, rng),
        };
        let mut workers: Vec<Worker<'_>> = (0..limits.thread_count())
            .map(|_| Worker::new(model, &self.cache, &budget))
            .collect();
        let findings = if let Some(ratings) = query.against {
            Lookups::with(ratings, |lookups| {
                let mut foresight = Foresight::new(model, lookups, &question.node, question.lead);
                foresight.search(&question, limits.depth, &mut workers[0].meter, rng)
            })
        } else if question.node.is_hidden() {
            hidden::mix(model, &question, limits.depth, &budget).draw(rng)
        } else {
            let report = |findings: &Findings| {
                writer
                    .analysis(findings, budget.spent(), None)
                    .iter()
                    .for_each(&mut *report)
            };
            root::deepen(&mut workers, &question, limits.depth, report)
                .unwrap_or_else(|| question.at_a_glance(model))
        };
        workers.iter_mut().for_each(|worker| worker.meter.report());
        writer.analysis(&findings, budget.spent(), workers.first())
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new(Engine::DEFAULT_MEGABYTES)
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine")
            .field("cache_bytes", &self.cache.bytes())
            .finish()
    }
}
