//! Judging turns that were played. The same turn gets the same verdict on every machine.
//!
//! ```
//! use feldzug_engine::{Stop, review};
//! let position = "...W:..../....:..../....:.... 1/1 r 0:0 -:- left-first".parse()?;
//! // Fire loses to the Water unit, where Plant would have beaten it.
//! let verdict = review::judge(&position, "F@f1".parse()?, None, &Stop::default())?;
//! assert_eq!((verdict.loss, verdict.exact), (2.0, true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use feldzug_rules::{Outcome, Position, Side, Step, Turn};

use crate::classic::Ratings;
use crate::{Analysis, Error, Limits, Line, Query, Reason, Stop};

/// The nodes for each of a turn's two searches in the standard game. Larger games get fewer, to
/// take as long in all, except against the classic opponent, where every turn needs a try.
const NODES: u64 = 25_000;

/// A word for what a turn gave away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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
        let grades = [
            (0.4, Grade::Best),
            (1.0, Grade::Good),
            (2.0, Grade::Inaccuracy),
            (4.0, Grade::Mistake),
        ];
        grades
            .into_iter()
            .find(|grade| loss < grade.0)
            .map_or(Grade::Blunder, |grade| grade.1)
    }

    /// The grade in lower case, such as `"blunder"`.
    pub const fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

/// One turn against the engine's.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Verdict {
    /// The turn that was played.
    pub turn: Turn,
    /// The best turn; the one that was played, if none is better.
    pub best: Turn,
    /// The enemy's best answer to the turn, if it still has one in this round. Of the classic
    /// opponent, the best that it can draw.
    pub reply: Option<Turn>,
    /// Left's expected final margin with the best turn.
    pub before: f64,
    /// Left's expected final margin with the turn that was played.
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

/// Judges `turn` for the side to play: by the replies that the classic opponent can draw with these
/// `ratings`, or else by the best ones. A verdict that was cut short by `stop` is rough and should
/// not be kept.
pub fn judge(
    position: &Position,
    turn: Turn,
    ratings: Option<Ratings>,
    stop: &Stop,
) -> Result<Verdict, Error> {
    position.check(turn)?;
    Judge::new(position, ratings, stop)?.verdict(turn)
}

/// A position and its best turn. Hints and verdicts both come from here, so they agree.
pub(crate) struct Judge {
    query: Query,
    limits: Limits,
    free: Analysis,
}

impl Judge {
    pub(crate) fn new(
        position: &Position,
        against: Option<Ratings>,
        stop: &Stop,
    ) -> Result<Judge, Error> {
        let settings = position.settings();
        let size = u64::from(settings.rounds().max(8)) * u64::from(settings.rows().max(4)).pow(3);
        let nodes = if against.is_some() {
            NODES
        } else {
            NODES * 8 * 4u64.pow(3) / size
        };
        let (query, limits) = (
            Query::new(*position).against(against),
            Limits::default().nodes(nodes).stop(stop.clone()),
        );
        Ok(Judge {
            free: query.answer(&limits)?,
            query,
            limits,
        })
    }

    pub(crate) fn best(&self) -> Turn {
        self.free.best().turn
    }

    pub(crate) fn best_after(&self, steps: &[Step]) -> Result<Turn, Error> {
        Ok(self
            .query
            .clone()
            .after_steps(steps)
            .answer(&self.limits)?
            .best()
            .turn)
    }

    /// The line of `turn`, that of a better turn if there is one, and whether their margins are
    /// proved.
    fn compare(&self, turn: Turn) -> Result<(Line, Option<Line>, bool), Error> {
        let position = &self.query.position;
        let played = position.check(turn)?;
        let analysis = if position.check(self.best())? == played {
            self.free.clone()
        } else {
            // Both in one search, so that they are judged at the same depth.
            self.query
                .clone()
                .among(&[turn, self.best()])
                .lines(2)
                .answer(&self.limits)?
        };
        let worth = |line: &Line| f64::from(turn.side().sign()) * line.margin;
        let own = analysis
            .lines
            .iter()
            .find(|line| position.check(line.turn) == Ok(played))
            .ok_or(Error::NoTurn)?;
        let better = analysis.lines.iter().find(|line| worth(line) > worth(own));
        // Two proved values prove nothing if the search for the best turn was halted.
        Ok((
            own.clone(),
            better.cloned(),
            self.free.exact && analysis.exact,
        ))
    }

    pub(crate) fn grade(&self, turn: Turn) -> Result<Grade, Error> {
        let (own, better, _) = self.compare(turn)?;
        Ok(Grade::of(
            better.map_or(0.0, |better| (better.margin - own.margin).abs()),
        ))
    }

    fn verdict(&self, turn: Turn) -> Result<Verdict, Error> {
        let (
            Query {
                position, against, ..
            },
            (own, better, exact),
        ) = (&self.query, self.compare(turn)?);
        let (best, before) = better
            .as_ref()
            .map_or((turn, own.margin), |line| (line.turn, line.margin));
        let instead = if better.is_some() {
            position.check(turn)?
        } else {
            position.formation(turn.side())
        };
        let (reason, loss) = (
            Reason::new(position, best, instead, *against)?,
            (before - own.margin).abs(),
        );
        let reply = match against {
            Some(_) if better.is_some() => reason.threat,
            Some(_) => reason.reply,
            None => own
                .replies
                .first()
                .copied()
                .filter(|_| position.last_word() == Some(!turn.side())),
        };
        Ok(Verdict {
            turn,
            best,
            reply,
            before,
            after: own.margin,
            loss,
            exact,
            grade: Grade::of(loss),
            reason,
        })
    }
}

/// The turn that there is most to learn from, given each turn's side and its margins
/// [`before`](Verdict::before) and [`after`](Verdict::after). Every game that a side has played and
/// lost has one.
///
/// It is the last that threw a better result away. Failing that, it is the loser's costliest while
/// it was still close, or else at all.
pub fn decisive(
    turns: impl IntoIterator<Item = (Side, f64, f64)>,
    outcome: Outcome,
) -> Option<usize> {
    const CLOSE: f64 = 3.0;
    // A margin that falls below this leaves the side with the result that it got.
    let edge = if outcome == Outcome::Draw { 0.5 } else { -0.5 };
    let turns = turns
        .into_iter()
        .enumerate()
        .filter(|(_, turn)| outcome != Outcome::Win(turn.0));
    let turns: Vec<_> = turns
        .map(|(index, (side, before, after))| {
            (
                index,
                f64::from(side.sign()) * before,
                f64::from(side.sign()) * after,
            )
        })
        .collect();
    let slips = turns
        .iter()
        .filter(|(_, before, after)| Grade::of(before - after) > Grade::Best);
    let thrown = slips
        .clone()
        .rfind(|&&(_, before, after)| before >= edge && after < edge);
    let by_cost =
        |a: &&(usize, f64, f64), b: &&(usize, f64, f64)| (a.1 - a.2).total_cmp(&(b.1 - b.2));
    let costliest = slips
        .filter(|slip| slip.1 >= -CLOSE)
        .max_by(by_cost)
        .or(turns.iter().max_by(by_cost));
    thrown
        .or(costliest.filter(|_| outcome != Outcome::Draw))
        .map(|turn| turn.0)
}
