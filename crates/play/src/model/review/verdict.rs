//! The engine's verdict on one turn, as it is stored.

use feldzug_engine::review::{self, Grade};
use feldzug_engine::{Comparison, Cost, Purpose, Reason, Stop};
use feldzug_rules::{Position, Turn};
use serde::{Deserialize, Serialize};

use crate::base::figure::short;
use crate::base::protocol::Refusal;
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
        let ratings = self.against.map(|variant| variant.0);
        let found = review::judge(&self.position, self.turn, ratings, stop)?;
        let findings = Findings {
            before: short(found.before),
            after: short(found.after),
            loss: short(found.loss),
            exact: found.exact,
            grade: found.grade.name().to_owned(),
            foresees: self.against.is_some(),
        };
        let compare = || Comparison::new(&self.position, [self.turn, found.best], ratings, stop);
        Ok(StoredVerdict {
            comparison: (found.grade > Grade::Best).then(compare).transpose()?,
            best: found.best,
            reply: found.reply,
            reason: found.reason.into(),
            findings,
        })
    }

    /// What the turn costs on the board, if its verdict shows that.
    pub(crate) fn cost(&self, verdict: &StoredVerdict) -> Option<Cost> {
        verdict.comparison.as_ref()?.cost(&self.position)
    }
}

/// What the engine made of a turn. This is a stored form: a field may be added, but never changed.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct StoredVerdict {
    pub best: Turn,
    pub reply: Option<Turn>,
    /// What the best turn does better than the one played.
    pub(crate) reason: StoredReason,
    /// A best turn has none, and nor has an outdated verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) comparison: Option<Comparison>,
    #[serde(flatten)]
    pub findings: Findings,
}

impl StoredVerdict {
    pub(super) fn grade(&self) -> Grade {
        Grade::of(self.findings.loss)
    }

    /// Whether it lacks something that verdicts have today, so that its turn is judged again.
    pub(crate) fn is_outdated(&self) -> bool {
        let lacks_comparison =
            self.comparison.is_none() && self.findings.grade != Grade::Best.name();
        self.reason.net.is_none() || lacks_comparison
    }

    /// How many of a game's `verdicts` there are before the first that is outdated.
    pub(crate) fn current(verdicts: &[Self]) -> usize {
        verdicts
            .iter()
            .take_while(|verdict| !verdict.is_outdated())
            .count()
    }

    /// Puts it among a game's `verdicts`, in place of an outdated one or after the last.
    pub(crate) fn put(self, verdicts: &mut Vec<Self>, index: usize) {
        match verdicts.get_mut(index) {
            Some(outdated) => *outdated = self,
            None => verdicts.push(self),
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Findings {
    /// Left's expected final margin with the best turn.
    pub(super) before: f64,
    /// Left's expected final margin with the turn that was played.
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

/// Why a turn is good: in `row`, so many `units` get through for so many `points`. The `kind` says
/// whose units those are:
///
/// - `score`: one's own.
/// - `block`: the enemy's, as things stand.
/// - `guard`: the enemy's, after its reply.
/// - `prepare`, or `hold` in the last round: nobody's, as the row gains nothing.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct StoredReason {
    kind: Purpose,
    row: u8,
    units: u16,
    points: u16,
    breached: bool,
    /// One's own points in the row without the turn, or minus the enemy's. A verdict of the first
    /// release has none.
    without: Option<i32>,
    /// One's own points in the row with the turn, or minus the enemy's.
    with: Option<i32>,
    /// The enemy's turn that `without` counts on.
    threat: Option<Turn>,
    /// The enemy's turn that `with` counts on.
    reply: Option<Turn>,
    /// One's own points in the whole campaign less the enemy's, after the turn and `reply`. An
    /// outdated verdict has none.
    net: Option<i32>,
}

impl From<Reason> for StoredReason {
    fn from(reason: Reason) -> Self {
        Self {
            kind: reason.purpose,
            row: reason.row.number(),
            units: reason.units,
            points: reason.points,
            breached: reason.breached,
            without: Some(reason.without),
            with: Some(reason.with),
            threat: reason.threat,
            reply: reason.reply,
            net: Some(reason.net),
        }
    }
}
