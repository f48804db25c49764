//! The review of a finished game: a stored verdict on each turn, and the turns to learn from.

use feldzug_engine::review::{self, Grade};
use feldzug_engine::{Purpose, Reason, Stop};
use feldzug_rules::{Outcome, Position, Side, Turn};
use serde::{Deserialize, Serialize};

use crate::base::figure::short;
use crate::base::protocol::Refusal;
use crate::base::sides::Seats;
use crate::model::game::GameState;
use crate::model::variant::Variant;

/// A turn to be judged, after the position that its player saw.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct VerdictJob {
    pub position: Position,
    pub turn: Turn,
    pub(crate) against: Option<Variant>,
}

impl VerdictJob {
    pub fn run(&self, stop: &Stop) -> Result<StoredVerdict, Refusal> {
        let found = review::judge(&self.position, self.turn, self.against.map(|it| it.0), stop)?;
        let [before, after, loss] = [found.before, found.after, found.loss].map(short);
        let (grade, reason) = (found.grade.name().to_owned(), found.reason.into());
        let findings = Findings {
            before,
            after,
            loss,
            exact: found.exact,
            grade,
            foresees: self.against.is_some(),
        };
        Ok(StoredVerdict {
            best: found.best,
            reply: found.reply,
            reason,
            findings,
        })
    }
}

/// What the engine made of a turn. This is a stored form: a field may be added, but never changed.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct StoredVerdict {
    pub best: Turn,
    pub reply: Option<Turn>,
    /// What the best turn does better than the one played.
    pub(crate) reason: StoredReason,
    #[serde(flatten)]
    pub findings: Findings,
}

impl StoredVerdict {
    /// How many of a game's `verdicts` there are before the first that is outdated.
    pub(crate) fn current(verdicts: &[Self]) -> usize {
        verdicts
            .iter()
            .take_while(|verdict| !verdict.reason.is_outdated())
            .count()
    }

    /// Puts it among a game's `verdicts`, in place of an outdated one or after the last.
    pub(crate) fn put(self, verdicts: &mut Vec<Self>, index: usize) {
        verdicts.splice(index..verdicts.len().min(index + 1), [self]);
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Findings {
    /// Left's expected final margin with the best turn.
    before: f64,
    /// The same with this turn.
    pub after: f64,
    /// What the turn gave away; never negative.
    pub loss: f64,
    /// Whether the margins are proved.
    pub exact: bool,
    #[cfg_attr(test, ts(type = "Grade"))]
    pub grade: String,
    /// Whether the margins count on the classic opponent's replies, and not on the best ones.
    #[serde(default)]
    pub foresees: bool,
}

/// `units` get through in `row` for `points`: one's own with `score`, the enemy's as things stand
/// with `block`, and the enemy's after its reply with `guard`. The row gains nothing with
/// `prepare`, nor with `hold`, which is for the last round.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct StoredReason {
    kind: Purpose,
    pub(crate) row: u8,
    units: u16,
    points: u16,
    breached: bool,
    /// One's own points in the row without the turn, or minus the enemy's. A verdict of the first
    /// release has none.
    without: Option<i32>,
    /// The same with the turn.
    with: Option<i32>,
    /// The enemy's turn that `without` counts on.
    threat: Option<Turn>,
    /// The enemy's turn that `with` counts on.
    pub(crate) reply: Option<Turn>,
    /// One's own points in the whole campaign less the enemy's, after the turn and `reply`. An
    /// outdated verdict has none.
    pub(crate) net: Option<i32>,
}

impl StoredReason {
    pub(crate) fn is_outdated(&self) -> bool {
        self.net.is_none()
    }
}

impl From<Reason> for StoredReason {
    fn from(
        Reason {
            purpose: kind,
            row,
            units,
            points,
            breached,
            without,
            with,
            threat,
            reply,
            net,
        }: Reason,
    ) -> Self {
        let (without, with) = (Some(without), Some(with));
        Self {
            kind,
            row: row.number(),
            units,
            points,
            breached,
            without,
            with,
            threat,
            reply,
            net: Some(net),
        }
    }
}

/// A finished or imported game, which is judged turn by turn. The host keeps the verdicts, from the
/// first turn on.
#[derive(Debug, Clone)]
pub struct Review {
    pub(crate) turns: Vec<VerdictJob>,
    outcome: Option<Outcome>,
    /// The person's side, in a game against the computer.
    person: Option<Side>,
}

impl Review {
    /// A turn that was still sealed at a resignation is no part of the review.
    pub fn of(game: &GameState) -> Result<Self, Refusal> {
        if game.outcome().is_none() && !game.setup().imported {
            return Err(Refusal::NotFinished);
        }
        let job = |(position, turn): (Position, Turn)| VerdictJob {
            position,
            turn,
            against: game.faces(turn.side()),
        };
        let turns = game.turns_shown_to(Seats::default()).map(job).collect();
        let people: Seats = Side::ALL
            .into_iter()
            .filter(|&side| game.level(side).is_none())
            .collect();
        Ok(Self {
            outcome: game.outcome(),
            person: people.only(),
            turns,
        })
    }

    /// Whether these could be verdicts on the first turns.
    pub(crate) fn fits(&self, verdicts: &[StoredVerdict]) -> bool {
        let is_grade = |name: &str| {
            [0.0, 0.5, 1.0, 2.0, 4.0]
                .into_iter()
                .any(|loss| Grade::of(loss).name() == name)
        };
        let fits = |(job, verdict): (&VerdictJob, &StoredVerdict)| {
            job.position.check(verdict.best).is_ok() && is_grade(&verdict.findings.grade)
        };
        verdicts.len() <= self.turns.len() && self.turns.iter().zip(verdicts).all(fits)
    }

    /// The first turn that has no verdict or an outdated one: its index, and its job.
    pub fn next(&self, verdicts: &[StoredVerdict]) -> Option<(usize, VerdictJob)> {
        let index = StoredVerdict::current(verdicts);
        Some((index, *self.turns.get(index)?))
    }

    /// A person learns more from a slip of their own than from the computer's, and nothing from its
    /// best turn.
    pub fn decisive(&self, verdicts: &[StoredVerdict]) -> Option<usize> {
        let judged = || {
            self.turns
                .iter()
                .zip(verdicts)
                .map(|(job, found)| (job.turn.side(), &found.findings))
        };
        let index = review::decisive(
            judged().map(|(side, found)| (side, found.before, found.after)),
            self.outcome?,
        )?;
        let (side, found) = judged().nth(index)?;
        if self.person != Some(!side) {
            return Some(index);
        }
        let slips = judged()
            .enumerate()
            .filter(|(_, (own, found))| *own != side && Grade::of(found.loss) > Grade::Good);
        let costliest = slips
            .max_by(|(_, (_, a)), (_, (_, b))| a.loss.total_cmp(&b.loss))
            .map(|(index, _)| index);
        costliest.or((Grade::of(found.loss) > Grade::Best).then_some(index))
    }

    /// The decisive turn if `side` has played it, or else its costliest; and then its worst
    /// mistakes.
    pub(crate) fn lessons(&self, verdicts: &[StoredVerdict], side: Side) -> Vec<usize> {
        const MOST: usize = 3;
        let (decisive, grade) = (self.decisive(verdicts), |index: usize| {
            Grade::of(verdicts[index].findings.loss)
        });
        let is_slip =
            |&index: &usize| self.turns[index].turn.side() == side && grade(index) > Grade::Good;
        let mut slips = Vec::from_iter((0..self.turns.len()).filter(is_slip));
        let cost = |index| {
            if Some(index) == decisive {
                f64::MAX
            } else {
                verdicts[index].findings.loss
            }
        };
        let mut lessons = Vec::new();
        while let Some(place) =
            (0..slips.len()).max_by(|&one, &other| cost(slips[one]).total_cmp(&cost(slips[other])))
        {
            let index = slips.remove(place);
            lessons.extend(
                (lessons.is_empty() || lessons.len() < MOST && grade(index) >= Grade::Mistake)
                    .then_some(index),
            );
        }
        lessons
    }
}
