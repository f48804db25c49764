//! The review of a finished game: a stored verdict on each turn, and the turns to learn from.

mod verdict;

use feldzug_engine::review::{self, Grade};
use feldzug_rules::{Outcome, Position, Side, Turn};
pub use verdict::{Findings, StoredReason, StoredVerdict, VerdictJob};

use crate::base::protocol::Refusal;
use crate::base::sides::Seats;
use crate::model::game::GameState;

/// A side is given so many turns of a game to practise.
const MOST_LESSONS: usize = 3;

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
        let people = Seats::from_fn(|side| game.level(side).is_none());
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

    /// The index of the turn that there is most to learn from. That is the turn which decided the
    /// game, unless the computer played it. Then it is the person's costliest slip, or else the
    /// computer's turn if that was not its best. A turn whose cost does not show on the board gives
    /// way to the same side's costliest slip whose cost does.
    pub fn decisive(&self, verdicts: &[StoredVerdict]) -> Option<usize> {
        let margins = self.turns.iter().zip(verdicts).map(|(job, verdict)| {
            let Findings { before, after, .. } = verdict.findings;
            (job.turn.side(), before, after)
        });
        let index = review::decisive(margins, self.outcome?)?;
        let opponent = !self.turns[index].turn.side();
        if self.person != Some(opponent) {
            let slips = self.slips(verdicts, !opponent);
            let in_its_place = slips
                .first()
                .filter(|&&slip| self.shows(verdicts, slip) && !self.shows(verdicts, index));
            return Some(*in_its_place.unwrap_or(&index));
        }
        if let Some(&costliest) = self.slips(verdicts, opponent).first() {
            return Some(costliest);
        }
        (verdicts[index].grade() > Grade::Best).then_some(index)
    }

    /// The indexes of the turns that `side` should practise. The first is the decisive turn if that
    /// was a slip of theirs, or else their costliest slip. Their worst mistakes follow.
    pub(crate) fn lessons(&self, verdicts: &[StoredVerdict], side: Side) -> Vec<usize> {
        let decisive = self.decisive(verdicts);
        let mut slips = self.slips(verdicts, side);
        // The decisive turn comes to the front, and the others keep their order.
        slips.sort_by_key(|&index| Some(index) != decisive);
        let mut lessons = Vec::new();
        for index in slips {
            if lessons.is_empty() || verdicts[index].grade() >= Grade::Mistake {
                lessons.push(index);
            }
        }
        lessons.truncate(MOST_LESSONS);
        lessons
    }

    fn shows(&self, verdicts: &[StoredVerdict], index: usize) -> bool {
        self.turns[index].cost(&verdicts[index]).is_some()
    }

    /// The indexes of the turns of `side` that are worse than good, the costliest first. Of two
    /// that cost the same, the later comes first. If the cost of any shows, only those count.
    fn slips(&self, verdicts: &[StoredVerdict], side: Side) -> Vec<usize> {
        let mut slips = Vec::new();
        for (index, (job, verdict)) in self.turns.iter().zip(verdicts).enumerate() {
            if job.turn.side() == side && verdict.grade() > Grade::Good {
                slips.push(index);
            }
        }
        if slips.iter().any(|&index| self.shows(verdicts, index)) {
            slips.retain(|&index| self.shows(verdicts, index));
        }
        let loss = |index: usize| verdicts[index].findings.loss;
        slips.sort_by(|&one, &other| loss(one).total_cmp(&loss(other)));
        slips.reverse();
        slips
    }
}
