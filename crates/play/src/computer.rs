//! The computer's turns. Thinking is parted from the game, which may move on meanwhile.

use feldzug_engine::{Analysis, Error, Level, Query, Stop};
use feldzug_rules::{Order, Position, Side, Turn};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{Action, Event, Expectation, Match, Player};

/// All that the computer may know when it is to play. A sealed turn is no part of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Task {
    side: Side,
    level: Level,
    position: Position,
    revision: u32,
    seed: u64,
}

/// A turn, and the task that it answers.
#[derive(Debug, Clone)]
pub struct Answer {
    task: Task,
    turn: Turn,
    expectation: Option<Expectation>,
}

impl Task {
    /// Whether thinking takes a noticeable time.
    pub fn searches(&self) -> bool {
        self.level.nodes().is_some()
    }

    /// Chooses the turn. After `stop` it returns at once, with an answer that is below the level.
    pub fn think(self, stop: Stop) -> Result<Answer, Error> {
        let limits = self.level.limits().stop(stop);
        let decision = self.level.decide(&Query::new(self.position), &limits, &mut self.ties())?;
        Ok(Answer { task: self, turn: decision.turn, expectation: decision.analysis.as_ref().map(expectation) })
    }

    /// The same after a restart or a take-back, so neither draws ties anew. Hidden order is the
    /// exception: there a take-back would otherwise repeat a turn that has been revealed.
    fn ties(&self) -> ChaCha8Rng {
        let hidden = self.position.settings().order() == Order::Hidden;
        let revision = if hidden { self.revision } else { 0 };
        let words = [self.seed, self.position.round().into(), self.side.index() as u64, revision.into()];
        let mut key = [0; 32];
        key.copy_from_slice(words.map(u64::to_le_bytes).as_flattened());
        ChaCha8Rng::from_seed(key)
    }
}

/// Cuts a figure to thousandths, so that it reads back from text as it was written.
pub(crate) fn short(figure: f64) -> f64 {
    (figure * 1000.0).round() / 1000.0
}

fn expectation(analysis: &Analysis) -> Expectation {
    let best = analysis.best();
    Expectation {
        margin: short(best.margin),
        exact: analysis.exact,
        chance: best.chance.map(short),
        replies: best.replies.clone(),
    }
}

impl Match {
    /// The computer's task, if it is to play.
    pub fn task(&self) -> Option<Task> {
        self.waiting_for().sides().find_map(|side| match *self.setup().players.of(side) {
            Player::Person => None,
            Player::Computer(level) => Some(Task {
                side,
                level,
                position: self.position().viewed_by(side),
                revision: self.revision(),
                seed: self.setup().seed,
            }),
        })
    }

    /// The event for `answer`; none if a take-back or a resignation has overtaken it.
    pub fn accept(&self, Answer { task, turn, expectation }: Answer) -> Option<Event> {
        let event = Event { side: task.side, action: Action::Turn(turn, expectation) };
        (self.task() == Some(task)).then_some(event)
    }
}
