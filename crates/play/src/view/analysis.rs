//! The best few turns of a position.

use std::time::Duration;

use feldzug_engine::{Engine, Error, Limits, Line, Query, Stop};
use feldzug_rules::{Order, Position, Turn};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

use super::{PlayedTurn, Text, played};
use crate::computer::short;

const NODES: u64 = 80_000;

/// For a machine that is too slow for the nodes.
const TIME_CAP: Duration = Duration::from_millis(900);

#[derive(Debug, Clone, Serialize)]
pub struct AnalysisView {
    exact: bool,
    lines: Vec<Candidate>,
}

#[derive(Debug, Clone, Serialize)]
struct Candidate {
    turn: PlayedTurn,
    replies: Vec<Text<Turn>>,
    margin: f64,
    chance: Option<f64>,
}

/// Searches for at most `lines` turns that differ; a finished game has none.
pub fn analysis(position: Position, lines: usize, stop: Stop) -> Result<AnalysisView, Error> {
    if position.to_play().is_none() {
        return Ok(AnalysisView { exact: true, lines: Vec::new() });
    }
    let limits = Limits::default().nodes(NODES).movetime(TIME_CAP).stop(stop);
    let hidden = position.settings().order() == Order::Hidden;
    // A mixed strategy comes with a drawn turn first, which could crowd a likelier one out.
    let query = Query::new(position).lines(lines + usize::from(hidden));
    let mut found = Engine::sized_for(&limits).search(&query, &limits, &mut ChaCha8Rng::seed_from_u64(0))?;
    found.lines.sort_by(|one, other| other.chance.unwrap_or(0.0).total_cmp(&one.chance.unwrap_or(0.0)));
    let candidate = |line: &Line| Candidate {
        turn: played(position, line.turn),
        replies: line.replies.iter().copied().map(Text).collect(),
        margin: short(line.margin),
        chance: line.chance.map(short),
    };
    Ok(AnalysisView { exact: found.exact && !hidden, lines: found.lines.iter().take(lines).map(candidate).collect() })
}
