//! Judging turns that were played. The same turn gets the same verdict on every machine.
//!
//! ```
//! use feldzug_engine::{Stop, review};
//! let position = "...W:..../....:..../....:.... 1/1 r 0:0 -:- left-first".parse()?;
//! // Fire loses to the Water unit, where Plant would have beaten it.
//! let verdict = review::judge(&position, "F@f1".parse()?, &Stop::default())?;
//! assert_eq!((verdict.loss, verdict.exact), (2.0, true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use feldzug_rules::{Outcome, Position, Side, Turn};

use crate::{Error, Limits, Line, Query, Reason, Stop};

/// The nodes for each of a turn's two searches in the standard game. Larger games get fewer, to take as long in all.
const NODES: u64 = 25_000;

/// A word for what a turn gave away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Grade {
    /// As good as the engine's turn: less than 0.4 points, which an estimate cannot tell from none.
    Best,
    /// Less than 1 point.
    Good,
    /// Less than 2.
    Inaccuracy,
    /// Less than 4.
    Mistake,
    /// 4 or more.
    Blunder,
}

impl Grade {
    /// The grade for giving away `loss` points of final margin.
    pub fn of(loss: f64) -> Grade {
        let grades = [(0.4, Grade::Best), (1.0, Grade::Good), (2.0, Grade::Inaccuracy), (4.0, Grade::Mistake)];
        grades.into_iter().find(|grade| loss < grade.0).map_or(Grade::Blunder, |grade| grade.1)
    }

    /// The grade in lower case, such as `"blunder"`.
    pub const fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

/// One turn against the engine's.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// The turn that was played.
    pub turn: Turn,
    /// The best turn; the one that was played, if none is better.
    pub best: Turn,
    /// The enemy's best answer to the turn, if it still has one in this round.
    pub reply: Option<Turn>,
    /// Left's expected final margin with the best turn.
    pub before: f64,
    /// The same with the turn that was played.
    pub after: f64,
    /// The points of final margin given away; never negative.
    pub loss: f64,
    /// Whether the numbers are proved. They are in the last round of an open order.
    pub exact: bool,
    /// A word for the loss.
    pub grade: Grade,
    /// What the best turn does better; if they are the same, what it does.
    pub reason: Reason,
}

/// Judges `turn` for the side to play. A verdict that was cut short by `stop` is rough and should not be kept.
pub fn judge(position: &Position, turn: Turn, stop: &Stop) -> Result<Verdict, Error> {
    let (played, settings) = (position.check(turn)?, position.settings());
    let size = u64::from(settings.rounds().max(8)) * u64::from(settings.rows().max(4)).pow(3);
    let limits = Limits::default().nodes(NODES * 8 * 4u64.pow(3) / size).stop(stop.clone());
    let mut analysis = Query::new(*position).answer(&limits)?;
    if position.check(analysis.best().turn)? != played {
        // Both in one search, so that they are judged at the same depth.
        analysis = Query::new(*position).among(&[turn, analysis.best().turn]).lines(2).answer(&limits)?;
    }
    let side = turn.side();
    let worth = |line: &Line| f64::from(side.sign()) * line.margin;
    let own = analysis.lines.iter().find(|line| position.check(line.turn) == Ok(played)).ok_or(Error::NoTurn)?;
    let better = analysis.lines.iter().find(|line| worth(line) > worth(own));
    let (best, before) = better.map_or((turn, own.margin), |line| (line.turn, line.margin));
    let (worse, loss) = (better.map_or(position.formation(side), |_| played), (before - own.margin).abs());
    Ok(Verdict {
        turn,
        best,
        reply: own.replies.first().copied().filter(|_| position.last_word() == Some(!side)),
        before,
        after: own.margin,
        loss,
        exact: analysis.exact,
        grade: Grade::of(loss),
        reason: Reason::new(position, worse, position.check(best)?, None),
    })
}

/// Which turn decided a game, given each turn's side and its margins [`before`](Verdict::before) and [`after`](Verdict::after).
///
/// It is the last that threw a better result away. Failing that, it is the loser's costliest while it was still close.
pub fn decisive(turns: impl IntoIterator<Item = (Side, f64, f64)>, outcome: Outcome) -> Option<usize> {
    const CLOSE: f64 = 3.0;
    // A margin that falls below this leaves the side with the result that it got.
    let edge = if outcome == Outcome::Draw { 0.5 } else { -0.5 };
    let slips = turns.into_iter().enumerate().filter(|(_, turn)| outcome != Outcome::Win(turn.0));
    let slips = slips
        .map(|(index, (side, before, after))| (index, f64::from(side.sign()) * before, f64::from(side.sign()) * after));
    let slips: Vec<_> = slips.filter(|(_, before, after)| Grade::of(before - after) > Grade::Best).collect();
    let thrown = slips.iter().rfind(|&&(_, before, after)| before >= edge && after < edge);
    let close = slips.iter().filter(|slip| outcome != Outcome::Draw && slip.1 >= -CLOSE);
    thrown.or_else(|| close.max_by(|a, b| (a.1 - a.2).total_cmp(&(b.1 - b.2)))).map(|slip| slip.0)
}
