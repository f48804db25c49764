//! Help with a turn that a player is in the middle of.
//!
//! ```
//! use feldzug_engine::{Purpose, Stop, hint};
//! let position = "....:..../...F:..../....:.... 1/1 r 0:0 2:- left-first".parse()?;
//! let hint = hint::hint(&position, &[], None, &Stop::default())?;
//! assert_eq!((hint.reason.purpose, hint.reason.row.number()), (Purpose::Score, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use feldzug_rules::{Campaign, Position, Step, Turn};

use crate::armies::Armies;
use crate::classic::Ratings;
use crate::idea::Outlook;
use crate::review::{Grade, Judge};
use crate::{Basis, Error, Idea, Reason, Stop};

/// A good turn, and what it is good for. A review against the same opponent grades it as best or
/// good.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hint {
    /// The whole turn. It begins with the steps that were made, unless
    /// [`start_over`](Self::start_over) is set.
    pub turn: Turn,
    /// Whether the steps that were made should be taken back.
    pub start_over: bool,
    /// What the turn gains over the steps that were made. Its `threat` is the enemy's best answer
    /// to those.
    pub reason: Reason,
    /// What the reason's `net` rests on.
    pub basis: Basis,
    /// The problem that the turn solves, if it is one of the list.
    pub idea: Option<Idea>,
}

impl Hint {
    /// A given `turn` as the hint for a side that has made `steps`.
    pub fn new(
        position: &Position,
        steps: &[Step],
        turn: Turn,
        against: Option<Ratings>,
    ) -> Result<Hint, Error> {
        let so_far = position.draft()?.with_steps(steps)?.formation();
        let (threatened, answered) = Reason::armies(position, turn, so_far, against)?;
        let reason = Reason::between(position, threatened, answered)?;
        let outlook = Outlook {
            position,
            threatened,
            answered,
        };
        Ok(Hint {
            idea: outlook.idea(),
            turn,
            start_over: !turn.steps().starts_with(steps),
            reason,
            basis: Basis::of(position, against.is_some()),
        })
    }
}

/// A hint for the side to play, which has made `steps` so far.
/// It foresees the classic opponent with these `ratings`, or else expects the best replies.
pub fn hint(
    position: &Position,
    steps: &[Step],
    ratings: Option<Ratings>,
    stop: &Stop,
) -> Result<Hint, Error> {
    let made = position.draft()?.with_steps(steps)?;
    let judge = Judge::new(position, ratings, stop)?;
    let (best, goal) = (judge.best(), position.check(judge.best())?);
    let turn = if best.steps().starts_with(steps) {
        best
    } else if let Some(same) = made
        .completions()
        .iter()
        .find(|done| done.formation() == goal)
    {
        same.finish()?
    } else {
        let kept = judge.best_after(steps)?;
        if judge.grade(kept)? <= Grade::Good {
            kept
        } else {
            best
        }
    };
    Hint::new(position, steps, turn, ratings)
}

/// What the enemy could do about some steps.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Answer {
    /// None of its steps cancel out.
    pub turn: Turn,
    /// What follows it.
    pub campaign: Campaign,
}

/// The answer that a hint counts on if the side to play makes just these `steps`. There is none
/// against the last word or in hidden order.
pub fn answer(
    position: &Position,
    steps: &[Step],
    ratings: Option<Ratings>,
) -> Result<Option<Answer>, Error> {
    let own = position.draft()?.with_steps(steps)?.formation();
    let armies = Armies::plainly_answered(position, own, ratings)?;
    let campaign = position.campaign(&[own, armies.enemy]);
    Ok(armies.answer.map(|turn| Answer { turn, campaign }))
}
