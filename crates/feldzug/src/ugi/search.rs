//! One `go`: its limits, and what it prints.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use feldzug_engine::{Analysis, Engine, Error, Level, Limits, Query};
use feldzug_rules::{Position, Side, Turn};
use rand_chacha::ChaCha8Rng;

use super::parse::Go;
use super::{remark, say};
use crate::effort::{Effort, Work};

/// Milliseconds a turn that are kept back for the way to the interface.
const DELAY: u64 = 10;

pub(super) struct Search {
    pub(super) engine: Arc<Mutex<Engine>>,
    pub(super) position: Position,
    pub(super) level: Level,
    pub(super) limits: Limits,
    pub(super) rng: ChaCha8Rng,
}

impl Search {
    /// Prints the `info` lines, and returns the `bestmove` line.
    pub(super) fn run(mut self) -> String {
        let turn = self.turn().inspect_err(|error| remark(&error.to_string()));
        turn.map_or_else(
            |_| "bestmove none".to_owned(),
            |turn| format!("bestmove {turn}"),
        )
    }

    fn turn(&mut self) -> Result<Turn, Error> {
        let (query, start) = (Query::new(self.position), Instant::now());

        let report = |analysis: &Analysis| say(&info(analysis, start));
        let decision = self.level.decide_with(
            &mut lock(&self.engine),
            &query,
            &self.limits,
            &mut self.rng,
            report,
        )?;
        decision
            .analysis
            .as_ref()
            .map_or_else(|| say(&format!("info {}", work(start, 0))), report);
        Ok(decision.turn)
    }
}

pub(super) fn lock(engine: &Mutex<Engine>) -> MutexGuard<'_, Engine> {
    engine.lock().unwrap_or_else(PoisonError::into_inner)
}

fn info(analysis: &Analysis, start: Instant) -> String {
    let best = analysis.best();
    let score = (100.0 * best.margin).round() as i32 * best.turn.side().sign();
    let line: Vec<String> = std::iter::once(&best.turn)
        .chain(&best.replies)
        .map(Turn::to_string)
        .collect();
    format!(
        "info depth {} {} score cp {score} pv {}",
        analysis.depth,
        work(start, analysis.nodes),
        line.join(" ")
    )
}

fn work(start: Instant, nodes: u64) -> String {
    let work = Work::since(start, nodes);
    format!(
        "time {} nodes {nodes} nps {}",
        work.milliseconds(),
        work.nodes_a_second()
    )
}

pub(super) fn limits(go: Go, level: Level, position: &Position, side: Side) -> Limits {
    if go.infinite {
        return Limits::default().nodes(level.nodes().filter(|_| level != Level::Master));
    }
    let turns = u64::from(position.settings().rounds() - position.round()) + 1;
    let on_clock =
        go.times[side.index()].map(|time| share(time, go.increments[side.index()], turns));
    Effort {
        movetime: on_clock.into_iter().chain(go.movetime).min(),
        nodes: go.nodes,
        depth: go.depth,
    }
    .limits(level)
}

/// An equal part of the time that the `turns` still to play have together, but never most of the
/// clock.
fn share(time: u64, increment: u64, turns: u64) -> u64 {
    let whole = time.saturating_add(increment.saturating_mul(turns - 1));
    (whole / turns).min(time / 2).saturating_sub(DELAY)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_is_shared_and_never_used_up() {
        assert_eq!(share(8000, 0, 8), 990);
        assert_eq!(share(1000, 200, 4), 390);
        assert_eq!(share(100, 5000, 8), 40);
        assert_eq!(share(0, u64::MAX, 8), 0);
    }
}
