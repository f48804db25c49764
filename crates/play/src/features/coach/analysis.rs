//! The best few turns of a position.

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

/// Of turns that are valued alike and march the same queues, in whatever rows and with whatever
/// gaps, the first stays.
fn drop_lookalikes(position: &Position, lines: &mut Vec<Line>) {
    let look = |line: &Line| {
        let formation = position.check(line.turn).ok()?;
        let enemy = position.formation(!formation.side());
        let mut rows: Vec<_> = formation
            .rows()
            .map(|row| [formation, enemy].map(|side| side.lane(row).queue().bits()))
            .collect();
        rows.sort_unstable();
        Some((rows, (line.margin * 10.0).round() as i32))
    };
    let mut seen = std::collections::HashSet::new();
    lines.retain(|line| seen.insert(look(line)));
}

impl AnalysisRequest {
    pub(crate) fn run(&self, stop: &Stop) -> Result<AnalysisView, Refusal> {
        let (position, lines) = (parse::position(&self.position)?, self.lines.unwrap_or(3));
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
        // A mixed strategy comes with a drawn turn first, which could crowd a likelier one out.
        let query = Query::new(position).lines(lines + usize::from(hidden));
        let mut found = Engine::sized_for(&limits).search(
            &query,
            &limits,
            &mut ChaCha8Rng::seed_from_u64(0),
        )?;
        found.lines.sort_by(|one, other| {
            other
                .chance
                .unwrap_or(0.0)
                .total_cmp(&one.chance.unwrap_or(0.0))
        });
        if !hidden {
            drop_lookalikes(&position, &mut found.lines);
        }
        let view = |line: &Line| LineView {
            turn: PlayedTurn::new(position, line.turn),
            replies: line.replies.to_vec(),
            margin: short(line.margin),
            chance: line.chance.map(short),
        };
        Ok(AnalysisView {
            exact: found.exact && !hidden,
            lines: found.lines.iter().take(lines).map(view).collect(),
        })
    }
}
