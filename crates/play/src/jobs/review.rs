//! Judging turns, and the review of a finished game.

use feldzug_engine::review::{self, Grade};
use feldzug_engine::{Basis, Stop};
use feldzug_rules::{Outcome, Position, Side, Turn};
use serde::{Deserialize, Serialize};

use super::Job;
use crate::game::GameState;
use crate::protocol::{Refusal, parse};
use crate::sides::{PerSide, Seats};
use crate::text::{Text, short};
use crate::variant::Variant;
use crate::views::{PlayedTurn, ReasonView, Stake};

/// A turn that is tried, as it was sent.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TurnInPosition {
    position: String,
    turn: String,
    /// Whether a verdict is to count on the classic opponent's replies.
    foresees: Option<bool>,
    /// The code of that opponent's variant, if it is one.
    variant: Option<Text<Variant>>,
}

impl TurnInPosition {
    pub(super) fn read(&self) -> Result<(Position, Turn), Refusal> {
        let position = parse::position(&self.position)?;
        Ok((position, parse::turn(&position, &self.turn)?))
    }

    pub fn verdict_job(&self) -> Result<VerdictJob, Refusal> {
        Ok(VerdictJob::new(
            self.read()?,
            (self.foresees == Some(true)).then(|| self.variant.map(|it| it.0).unwrap_or_default()),
        ))
    }
}

/// A turn to be judged, after the position that its player saw.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct VerdictJob {
    position: Text<Position>,
    turn: Text<Turn>,
    against: Option<Text<Variant>>,
}

/// What the engine made of a turn. This is a stored form: a field may be added, but never changed.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct StoredVerdict {
    best: Text<Turn>,
    reply: Option<Text<Turn>>,
    /// What the best turn does better than the one played.
    reason: ReasonView,
    #[serde(flatten)]
    findings: Findings,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Findings {
    /// Left's expected final margin with the best turn.
    before: f64,
    /// The same with this turn.
    after: f64,
    /// What the turn gave away; never negative.
    loss: f64,
    /// Whether the margins are proved.
    exact: bool,
    #[cfg_attr(test, ts(type = "Grade"))]
    grade: String,
    /// Whether the margins count on the classic opponent's replies, and not on the best ones.
    #[serde(default)]
    foresees: bool,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VerdictView {
    turn: PlayedTurn,
    best: PlayedTurn,
    /// The opponent's best answer, if it has a turn to come in the same round.
    reply: Option<PlayedTurn>,
    /// Of the best turn; none while the verdict is outdated.
    stake: Option<Stake>,
    /// The row in which the best turn gains most.
    row: u8,
    #[serde(flatten)]
    findings: Findings,
}

impl VerdictJob {
    fn new((position, turn): (Position, Turn), against: Option<Variant>) -> Self {
        Self { position: Text(position), turn: Text(turn), against: against.map(Text) }
    }

    pub fn view(&self, verdict: &StoredVerdict) -> VerdictView {
        let (Text(position), Text(turn)) = (self.position, self.turn);
        VerdictView {
            turn: PlayedTurn::new(position, turn),
            best: PlayedTurn::new(position, verdict.best.0),
            reply: verdict.reply.and_then(|reply| Some(PlayedTurn::new(position.play(turn).ok()?, reply.0))),
            stake: verdict.reason.stake(position, verdict.best.0, Basis::of(&position, verdict.findings.foresees)),
            row: verdict.reason.row,
            findings: verdict.findings.clone(),
        }
    }
}

impl Job for VerdictJob {
    type Output = StoredVerdict;

    fn run(&self, stop: &Stop) -> Result<StoredVerdict, Refusal> {
        let found = review::judge_against(&self.position.0, self.turn.0, self.against.map(|it| it.0.0), stop)?;
        let [before, after, loss] = [found.before, found.after, found.loss].map(short);
        let (grade, reason) = (found.grade.name().to_owned(), found.reason.into());
        let findings = Findings { before, after, loss, exact: found.exact, grade, foresees: self.against.is_some() };
        Ok(StoredVerdict { best: Text(found.best), reply: found.reply.map(Text), reason, findings })
    }
}

/// A finished or imported game, which is judged turn by turn. The host keeps the verdicts, from the first turn on.
#[derive(Debug, Clone)]
pub struct Review {
    turns: Vec<VerdictJob>,
    outcome: Option<Outcome>,
    /// The person's side, in a game against the computer.
    person: Option<Side>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewView {
    /// The turns in the game.
    total: usize,
    done: bool,
    /// Those made so far, in the order of the game.
    verdicts: Vec<VerdictView>,
    /// The index of the turn that there is most to learn from; only when `done`.
    decisive: Option<usize>,
    /// How many of them need not be judged again.
    judged: usize,
}

impl Review {
    /// A turn that was still sealed at a resignation is no part of the review.
    pub fn of(game: &GameState) -> Result<Self, Refusal> {
        if game.outcome().is_none() && !game.setup().imported {
            return Err(Refusal::NotFinished);
        }
        let mut setup = *game.setup();
        if setup.imported {
            setup.levels = PerSide::from_fn(|side| game.names[side.index()].get()?.parse().ok().map(Text));
        }
        let job =
            |(position, turn): (Position, Turn)| VerdictJob::new((position, turn), setup.foreseeable(turn.side()));
        let turns = game.turns_shown_to(Seats::default()).map(job).collect();
        Ok(Self { outcome: game.outcome(), person: setup.people().only(), turns })
    }

    /// The first turn that has no verdict or an outdated one: its index, and its job.
    pub fn next(&self, verdicts: &[StoredVerdict]) -> Option<(usize, VerdictJob)> {
        let index = verdicts.iter().take_while(|verdict| !verdict.reason.is_outdated()).count();
        Some((index, *self.turns.get(index)?))
    }

    /// A person learns more from a slip of their own than from the computer's, and nothing from its best turn.
    fn decisive(&self, verdicts: &[StoredVerdict]) -> Option<usize> {
        let judged = || self.turns.iter().zip(verdicts).map(|(job, found)| (job.turn.0.side(), &found.findings));
        let index = review::decisive(judged().map(|(side, found)| (side, found.before, found.after)), self.outcome?)?;
        let (side, found) = judged().nth(index)?;
        if self.person != Some(!side) {
            return Some(index);
        }
        let slips =
            judged().enumerate().filter(|(_, (own, found))| *own != side && Grade::of(found.loss) > Grade::Good);
        let costliest = slips.max_by(|(_, (_, a)), (_, (_, b))| a.loss.total_cmp(&b.loss)).map(|(index, _)| index);
        costliest.or((Grade::of(found.loss) > Grade::Best).then_some(index))
    }

    pub fn view(&self, verdicts: &[StoredVerdict]) -> ReviewView {
        let done = self.next(verdicts).is_none();
        ReviewView {
            total: self.turns.len(),
            judged: verdicts.iter().filter(|verdict| !verdict.reason.is_outdated()).count(),
            done,
            verdicts: self.turns.iter().zip(verdicts).map(|(job, verdict)| job.view(verdict)).collect(),
            decisive: self.decisive(verdicts).filter(|_| done),
        }
    }
}
