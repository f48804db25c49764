//! The best few turns of a position.

use std::collections::HashSet;

use feldzug_engine::{Engine, Limits, Line, Query, Stop};
use feldzug_rules::{Order, Position, Turn};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::base::figure::short;
use crate::base::protocol::{Refusal, parse};
use crate::views::PlayedTurn;

const NODES: u64 = 80_000;

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct AnalysisRequest {
    position: String,
    lines: Option<usize>,
}

/// The best line first; none once the game is over.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct AnalysisView {
    exact: bool,
    lines: Vec<LineView>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LineView {
    turn: PlayedTurn,
    /// The turns expected after it.
    replies: Vec<Turn>,
    margin: f64,
    /// In hidden order, how often the turn should be played.
    chance: Option<f64>,
}

/// Keeps only the first of several turns that look alike. They do if they have the same value and
/// set the same queues of units against each other, in whichever rows and with whatever gaps.
fn drop_lookalikes(position: &Position, lines: &mut Vec<Line>) {
    let look = |line: &Line| {
        let own = position.check(line.turn).ok()?;
        let enemy = position.formation(!own.side());
        let queues = |row| [own, enemy].map(|formation| formation.lane(row).queue().bits());
        let mut rows: Vec<_> = own.rows().map(queues).collect();
        rows.sort_unstable();
        let tenths = (line.margin * 10.0).round() as i32;
        Some((rows, tenths))
    };
    let mut seen = HashSet::new();
    lines.retain(|line| seen.insert(look(line)));
}

impl LineView {
    fn new(position: Position, line: &Line) -> Self {
        Self {
            turn: PlayedTurn::new(position, line.turn),
            replies: line.replies.to_vec(),
            margin: short(line.margin),
            chance: line.chance.map(short),
        }
    }
}

impl AnalysisRequest {
    pub(crate) fn run(&self, stop: &Stop) -> Result<AnalysisView, Refusal> {
        let position = parse::position(&self.position)?;
        let lines = self.lines.unwrap_or(3);
        if !(1..=5).contains(&lines) {
            return Err(Refusal::BadRequest("lines: choose 1 to 5".into()));
        }
        if position.to_play().is_none() {
            return Ok(AnalysisView {
                exact: true,
                lines: Vec::new(),
            });
        }
        let limits = Limits::default().nodes(NODES).stop(stop.clone());
        let hidden = position.settings().order() == Order::Hidden;
        // In hidden order the first line is a turn drawn by lot. One more is asked for, so that it
        // does not crowd out a likelier turn.
        let query = Query::new(position).lines(lines + usize::from(hidden));
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let mut found = Engine::sized_for(&limits).search(&query, &limits, &mut rng)?;
        let chance = |line: &Line| line.chance.unwrap_or(0.0);
        found
            .lines
            .sort_by(|one, other| chance(other).total_cmp(&chance(one)));
        if !hidden {
            drop_lookalikes(&position, &mut found.lines);
        }
        let view = |line| LineView::new(position, line);
        Ok(AnalysisView {
            exact: found.exact && !hidden,
            lines: found.lines.iter().take(lines).map(view).collect(),
        })
    }
}
