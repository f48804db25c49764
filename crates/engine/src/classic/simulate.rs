//! Choosing each step: try every option, and carry out the best.

use std::collections::HashSet;

use feldzug_rules::{Cell, Draft, Illegal, Position, Row, Step, Turn};
use rand::{Rng, RngExt};

use super::Ratings;
use super::scan::{Class, Front, Scan};
use crate::turns::placing;

/// What is weighed for one action, or for the placement.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Weighing {
    /// Whether this is the placement.
    pub places: bool,
    /// The steps made before it.
    pub draft: Draft,
    /// The formation before it.
    pub scan: Scan,
    /// Every option, with the rating that it leads to.
    pub options: Vec<(Step, i32)>,
    /// The first of the best options; `None` for an action that is left unused.
    pub chosen: Option<Step>,
}

impl Ratings {
    /// The turn for the side to play, with equal best options drawn from `rng`. A finished game is
    /// refused.
    pub fn turn(&self, position: &Position, rng: &mut impl Rng) -> Result<Turn, Illegal> {
        self.simulate(position, &mut |_, tied| {
            rng.random_range(0..tied as u32) as usize
        })
    }

    /// The turn that takes the first of equal best options, in the order of [`Draft::legal_steps`].
    pub fn first_turn(&self, position: &Position) -> Result<Turn, Illegal> {
        self.simulate(position, &mut |_, _| 0)
    }

    /// How the [`first_turn`](Self::first_turn) comes about: its actions and its placement, in the
    /// order of play.
    pub fn weigh(&self, position: &Position) -> Result<Vec<Weighing>, Illegal> {
        let (mut draft, mut weighings) = (position.draft()?, Vec::new());
        for places in placing(draft.side(), draft.actions_left()) {
            let (scan, options) = (
                Scan::new(self, position, draft.formation()),
                self.options(position, draft, places),
            );
            let chosen = self.choose(position, draft, places, &mut |_| 0);
            weighings.push(Weighing {
                places,
                draft,
                scan,
                options: options.1,
                chosen,
            });
            draft = draft.with_steps(chosen.as_slice())?;
        }
        Ok(weighings)
    }

    /// One turn for each formation that the lots can give; the [`first_turn`](Self::first_turn)
    /// leads.
    pub fn draws(&self, position: &Position) -> Result<Vec<Draft>, Illegal> {
        let mut drafts = vec![position.draft()?];
        for places in placing(drafts[0].side(), drafts[0].actions_left()) {
            let mut seen = HashSet::new();
            for draft in std::mem::take(&mut drafts) {
                let best = self.best_options(position, draft, places);
                let next = best
                    .iter()
                    .filter_map(|&step| draft.step(step).ok())
                    .chain(best.is_empty().then_some(draft));
                drafts.extend(next.filter(|next| seen.insert(next.formation())));
            }
        }
        Ok(drafts)
    }

    /// `pick` is given the number of a step from 0, and how many options are tied for it.
    pub(crate) fn simulate(
        &self,
        position: &Position,
        pick: &mut dyn FnMut(usize, usize) -> usize,
    ) -> Result<Turn, Illegal> {
        let mut draft = position.draft()?;
        for (step, places) in placing(draft.side(), draft.actions_left()).enumerate() {
            draft = draft.with_steps(
                self.choose(position, draft, places, &mut |tied| pick(step, tied))
                    .as_slice(),
            )?;
        }
        draft.finish()
    }

    fn choose(
        &self,
        position: &Position,
        draft: Draft,
        places: bool,
        pick: &mut dyn FnMut(usize) -> usize,
    ) -> Option<Step> {
        let best = self.best_options(position, draft, places);
        (!best.is_empty()).then(|| best[pick(best.len())])
    }

    /// None for an action that is left unused.
    fn best_options(&self, position: &Position, draft: Draft, places: bool) -> Vec<Step> {
        let (total, options) = self.options(position, draft, places);
        let best = options
            .iter()
            .map(|option| option.1)
            .max()
            .filter(|&best| places || !self.may_pass || best > total);
        options
            .into_iter()
            .filter(|option| Some(option.1) == best)
            .map(|option| option.0)
            .collect()
    }

    /// The formation's rating; and the placements or the actions that are weighed, each with the
    /// rating that it leads to.
    pub(super) fn options(
        &self,
        position: &Position,
        draft: Draft,
        places: bool,
    ) -> (i32, Vec<(Step, i32)>) {
        let own = draft.formation();
        let fronts = Row::ALL.map(|row| Front::of(self, position, own, row));
        let ratings = Row::ALL.map(|row| fronts[row.index()].rating(own.lane(row)));
        let total: i32 = ratings.iter().sum();
        let lane = |cell: Cell| own.lane(cell.row());
        // Rows are rated by themselves, so a step changes the total by what it changes in one or
        // two of them.
        let gain = |cell: Cell, changed| {
            fronts[cell.row().index()].rating(changed) - ratings[cell.row().index()]
        };
        let put = |cell: Cell, unit| gain(cell, lane(cell).with(cell.depth(), unit));
        let class = |cell: Cell| {
            fronts[cell.row().index()].fates(lane(cell))[usize::from(cell.depth())]
                .map(|f| f.class())
        };

        let weigh = |step| match step {
            Step::Place { cell, element } => places.then(|| put(cell, Some(element))),
            _ if places => None,
            Step::Convert { cell, element } => {
                (class(cell) != Some(Class::Advantaged)).then(|| put(cell, Some(element)))
            }
            Step::Move { from, to } if from.row() == to.row() => Some(gain(
                to,
                lane(to)
                    .with(from.depth(), None)
                    .with(to.depth(), own.get(from)),
            )),
            Step::Move { from, to } => Some(put(from, None) + put(to, own.get(from))),
        };
        (
            total,
            draft
                .legal_steps()
                .filter_map(|step| Some((step, total + weigh(step)?)))
                .collect(),
        )
    }
}
