//! Help with a turn that a player is in the middle of.
//!
//! ```
//! use feldzug_engine::{Purpose, Stop, hint};
//! let position = "....:..../...F:..../....:.... 1/1 r 0:0 2:- left-first".parse()?;
//! let hint = hint::hint(&position, &[], false, &Stop::default())?;
//! assert_eq!((hint.reason.purpose, hint.reason.row.number()), (Purpose::Score, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use feldzug_rules::{Position, Step, Turn};

use crate::{Error, Limits, Query, Reason, Stop};

/// A hint takes one search, or two if steps have been made.
const NODES: u64 = 25_000;

/// Steps that give away this many points are better taken back.
const COSTLY: f64 = 1.0;

/// A good turn, and what it is good for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The whole turn. It begins with the steps that were made, unless [`start_over`](Self::start_over) is set.
    pub turn: Turn,
    /// Whether the steps that were made should be taken back.
    pub start_over: bool,
    /// The row that matters, and why.
    pub reason: Reason,
    /// Whether the turn counts on what the classic opponent will do in this round.
    pub foresees: bool,
}

/// A hint for the side to play, which has made `steps` so far.
pub fn hint(position: &Position, steps: &[Step], against_classic: bool, stop: &Stop) -> Result<Hint, Error> {
    let (start, limits) = (position.draft()?, Limits::default().nodes(NODES).stop(stop.clone()));
    let (made, query) = (start.with_steps(steps)?, Query::new(*position).against_classic(against_classic));
    let free = query.answer(&limits)?;
    let kept = if steps.is_empty() { free.clone() } else { query.after_steps(steps).answer(&limits)? };
    let start_over = f64::from(start.side().sign()) * (free.best().margin - kept.best().margin) >= COSTLY;
    let (turn, from) = if start_over { (free.best().turn, start) } else { (kept.best().turn, made) };

    // When the steps so far are the whole turn, the reason is about them.
    let to = position.check(turn)?;
    let from = if to == from.formation() { start } else { from };
    let foresees = against_classic && position.last_word() != Some(start.side());
    let foreseen = position.play(turn).ok().filter(|_| foresees);
    Ok(Hint { turn, start_over, reason: Reason::new(position, from.formation(), to, foreseen.as_ref()), foresees })
}
