//! Why the computer played a turn.

use feldzug_engine::Level;
use feldzug_rules::{Order, Position, Side, Turn};
use serde::Serialize;

use super::ratings::Ratings;
use super::{StepView, Text};
use crate::{Expectation, Match, Player, Seats};

#[derive(Debug, Clone, Serialize)]
pub struct Thoughts {
    round: u8,
    side: Text<Side>,
    #[serde(flatten)]
    reasons: Reasons,
}

#[derive(Debug, Clone, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Reasons {
    Novice,
    Classic(Ratings),
    Search(Outlook),
}

#[derive(Debug, Clone, Serialize)]
struct Outlook {
    margin: f64,
    basis: Basis,
    chance: Option<f64>,
    line: Vec<LineTurn>,
}

/// What a margin rests on.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Basis {
    Exact,
    Estimate,
    /// The board as it stands, with no reply considered.
    Standing,
}

#[derive(Debug, Clone, Serialize)]
struct LineTurn {
    round: u8,
    side: Text<Side>,
    steps: Vec<StepView>,
}

impl Match {
    /// The reasons for each turn of the computer that `seats` may see.
    pub fn thoughts(&self, seats: Seats) -> Vec<Thoughts> {
        let explain = |(before, turn): (Position, Turn)| {
            Some(Thoughts { round: before.round(), side: Text(turn.side()), reasons: self.reasons(before, turn)? })
        };
        self.turns_shown_to(seats).filter_map(explain).collect()
    }

    fn reasons(&self, before: Position, turn: Turn) -> Option<Reasons> {
        match *self.setup().players.of(turn.side()) {
            Player::Person => None,
            Player::Computer(Level::Novice) => Some(Reasons::Novice),
            Player::Computer(Level::Classic) => Ratings::new(&before, turn).ok().map(Reasons::Classic),
            Player::Computer(level) => {
                let expected = self.expectation(before.round(), turn.side())?;
                Some(Reasons::Search(Outlook::new(level, before, turn, expected)))
            }
        }
    }
}

impl Outlook {
    fn new(level: Level, before: Position, turn: Turn, expected: &Expectation) -> Self {
        let basis = match level {
            Level::Adept => Basis::Standing,
            // A game of chance has only an average.
            _ if expected.exact && before.settings().order() != Order::Hidden => Basis::Exact,
            _ => Basis::Estimate,
        };
        let replies = expected.replies.iter().copied().filter(|_| basis != Basis::Standing);
        let line = std::iter::once(turn).chain(replies).scan(Some(before), |position, turn| {
            let now = (*position)?;
            *position = now.play(turn).ok();
            Some(LineTurn { round: now.round(), side: Text(turn.side()), steps: StepView::all(turn.steps()) })
        });
        Self { margin: expected.margin, basis, chance: expected.chance, line: line.collect() }
    }
}
