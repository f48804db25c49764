//! The requests that judge turns.

use feldzug_engine::{Comparison, Stop};
use serde::{Deserialize, Serialize};

use crate::base::protocol::{Refusal, parse};
use crate::base::sides::PerSide;
use crate::host::{Context, Flow, GameJob, Judging, Pause};
use crate::model::review::{Findings, Review, StoredVerdict, VerdictJob};
use crate::model::variant::Variant;
use crate::views::{CostView, PlayedTurn};

/// Judges one more turn, unless another request has just done so.
pub(crate) fn review(Judging(loaded, details): Judging, context: &mut Context) -> Flow<ReviewView> {
    let review = Review::of(&loaded.game)?;
    let mut verdicts = details.verdicts;
    if let Some((index, job)) = review.next(&verdicts) {
        match context.think(&job) {
            Err(Pause::Refused(Refusal::Stale)) => {}
            found => {
                let verdict = found?.read()?;
                verdict.clone().put(&mut verdicts, index);
                context.changes.verdict = Some((index, verdict));
            }
        }
    }
    Ok(review.view(&verdicts))
}

impl GameJob for VerdictJob {
    const NAME: &str = "verdict";
    type Found = StoredVerdict;

    fn run(&self, stop: &Stop) -> Result<StoredVerdict, Refusal> {
        VerdictJob::run(self, stop)
    }
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct VerdictView {
    turn: PlayedTurn,
    best: PlayedTurn,
    /// None for a best turn, and while the verdict is outdated.
    comparison: Option<Comparison>,
    /// None if the comparison does not show it.
    cost: Option<CostView>,
    #[serde(flatten)]
    findings: Findings,
}

/// A turn that a player tries in place of one that they have played. It is judged in the same way
/// as the turns of a review.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Retry {
    position: String,
    turn: String,
    against: Option<Variant>,
}

impl Retry {
    pub(crate) fn run(&self, stop: &Stop) -> Result<VerdictView, Refusal> {
        let position = parse::position(&self.position)?;
        let job = VerdictJob {
            position,
            turn: parse::turn(&position, &self.turn)?,
            against: self.against,
        };
        Ok(job.view(&job.run(stop)?))
    }
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ReviewView {
    /// The turns in the game.
    total: usize,
    done: bool,
    /// The verdicts made so far, in the order of the game.
    verdicts: Vec<VerdictView>,
    /// The index of the turn that there is most to learn from; only when `done`.
    decisive: Option<usize>,
    /// How many of the turns with a verdict need not be judged again.
    judged: usize,
    /// For each side, the indexes of the turns to practise, the most important first; only when
    /// `done`.
    lessons: PerSide<Vec<usize>>,
}

impl Review {
    pub(crate) fn view(&self, verdicts: &[StoredVerdict]) -> ReviewView {
        let judged_turns = self.turns.iter().zip(verdicts);
        let current = verdicts.iter().filter(|verdict| !verdict.is_outdated());
        let mut view = ReviewView {
            total: self.turns.len(),
            done: self.next(verdicts).is_none(),
            verdicts: judged_turns
                .map(|(job, verdict)| job.view(verdict))
                .collect(),
            decisive: None,
            judged: current.count(),
            lessons: PerSide::default(),
        };
        if view.done {
            view.decisive = self.decisive(verdicts);
            view.lessons = PerSide::from_fn(|side| self.lessons(verdicts, side));
        }
        view
    }
}

impl VerdictJob {
    pub(crate) fn view(&self, verdict: &StoredVerdict) -> VerdictView {
        let position = self.position;
        let turn = self.turn;
        VerdictView {
            turn: PlayedTurn::new(position, turn),
            best: PlayedTurn::new(position, verdict.best),
            comparison: verdict.comparison.clone(),
            cost: self.cost(verdict).map(CostView::from),
            findings: verdict.findings.clone(),
        }
    }
}
