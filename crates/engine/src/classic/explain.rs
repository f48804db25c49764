//! The reasons for a turn.

use feldzug_rules::{Illegal, Position, Step, Turn};

use super::{Ratings, Scan};
use crate::ranking::rank;

/// How many options a [`Choice`] lists.
const LISTED: usize = 4;

/// What the classic opponent weighed for one step.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Choice {
    /// The step that was made.
    pub step: Step,
    /// The formation's rating before it.
    pub before: i32,
    /// The formation's rating after it.
    pub rating: i32,
    /// How many options were scanned.
    pub considered: usize,
    /// How many of them shared the best rating.
    pub tied: usize,
    /// The step that was made and then the best few others, each with the rating that it leads to.
    pub best: Vec<(Step, i32)>,
}

/// The classic opponent's view of a turn.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reasons {
    /// One for each step.
    pub choices: Vec<Choice>,
    /// The formation after the turn, against the enemy as it stood.
    pub scan: Scan,
}

impl Ratings {
    /// What is weighed at each step of `turn`. Any legal turn can be explained.
    pub fn explain(&self, position: &Position, turn: Turn) -> Result<Reasons, Illegal> {
        position.check(turn)?;
        let mut draft = position.draft()?;
        let mut scan = Scan::new(self, position, draft.formation());
        let mut choices = Vec::new();
        for &step in turn.steps() {
            let (_, mut options) =
                self.options(position, draft, matches!(step, Step::Place { .. }));
            rank(&mut options, |option| option.1.into());
            let before = scan.total;
            draft = draft.step(step)?;
            scan = Scan::new(self, position, draft.formation());
            let others = options.iter().copied().filter(|option| option.0 != step);
            choices.push(Choice {
                step,
                before,
                rating: scan.total,
                considered: options.len(),
                tied: options
                    .iter()
                    .take_while(|option| option.1 == options[0].1)
                    .count(),
                best: std::iter::once((step, scan.total))
                    .chain(others)
                    .take(LISTED)
                    .collect(),
            });
        }
        Ok(Reasons { choices, scan })
    }
}
