//! Judging turns, and the review of a finished game.

use feldzug_engine::{Error, Stop, review};
use feldzug_rules::{Outcome, Position, Turn};
use serde::{Deserialize, Serialize};

use crate::computer::short;
use crate::view::{PlayedTurn, ReasonView, Text, played};
use crate::{Match, Refusal, Seats};

/// What the engine made of a turn. This is the stored form, so a field may be added but never changed.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Verdict {
    best: Text<Turn>,
    reply: Option<Text<Turn>>,
    #[serde(flatten)]
    findings: Findings,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Findings {
    before: f64,
    after: f64,
    loss: f64,
    exact: bool,
    grade: String,
    reason: ReasonView,
}

#[derive(Debug, Clone, Serialize)]
pub struct VerdictView {
    turn: PlayedTurn,
    best: PlayedTurn,
    reply: Option<PlayedTurn>,
    #[serde(flatten)]
    findings: Findings,
}

impl Verdict {
    /// After `stop` it returns at once, with a verdict that is not worth keeping.
    pub fn new(position: &Position, turn: Turn, stop: &Stop) -> Result<Self, Error> {
        let found = review::judge(position, turn, stop)?;
        let findings = Findings {
            before: short(found.before),
            after: short(found.after),
            loss: short(found.loss),
            exact: found.exact,
            grade: found.grade.name().to_owned(),
            reason: found.reason.into(),
        };
        Ok(Self { best: Text(found.best), reply: found.reply.map(Text), findings })
    }

    /// Spells it out for the turn that was judged.
    pub fn view(&self, position: Position, turn: Turn) -> VerdictView {
        VerdictView {
            turn: played(position, turn),
            best: played(position, self.best.0),
            reply: self.reply.and_then(|reply| Some(played(position.play(turn).ok()?, reply.0))),
            findings: self.findings.clone(),
        }
    }
}

/// A finished or imported game, to be judged turn by turn.
#[derive(Debug, Clone)]
pub struct Review {
    /// Each after the position that its player saw.
    turns: Vec<(Position, Turn)>,
    outcome: Option<Outcome>,
}

#[derive(Debug, Clone, Serialize)]
pub struct ReviewView {
    total: usize,
    done: bool,
    verdicts: Vec<VerdictView>,
    decisive: Option<usize>,
}

impl Match {
    /// A turn that was still sealed at a resignation is no part of the review.
    pub fn review(&self) -> Result<Review, Refusal> {
        if self.outcome().is_none() && !self.setup().imported {
            return Err(Refusal::NotFinished);
        }
        Ok(Review { outcome: self.outcome(), turns: self.turns_shown_to(Seats::default()).collect() })
    }
}

impl Review {
    /// The turn that follows those that have `verdicts`.
    pub fn next(&self, verdicts: &[Verdict]) -> Option<(Position, Turn)> {
        self.turns.get(verdicts.len()).copied()
    }

    pub fn view(&self, verdicts: &[Verdict]) -> ReviewView {
        let judged = || self.turns.iter().zip(verdicts);
        let margins =
            judged().map(|((_, turn), Verdict { findings, .. })| (turn.side(), findings.before, findings.after));
        let done = self.next(verdicts).is_none();
        ReviewView {
            total: self.turns.len(),
            done,
            verdicts: judged().map(|(&(position, turn), verdict)| verdict.view(position, turn)).collect(),
            decisive: self.outcome.filter(|_| done).and_then(|outcome| review::decisive(margins, outcome)),
        }
    }
}
