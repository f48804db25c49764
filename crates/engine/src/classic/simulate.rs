//! Choosing each step: try every option, and carry out the best.

use feldzug_rules::{Cell, Draft, Illegal, Position, Row, Side, Step, Turn};
use rand::{Rng, RngExt};

use super::scan::{Class, Front};

/// The classic turn for the side to play, with equal best options drawn from `rng`. A finished game is refused.
pub fn turn(position: &Position, rng: &mut impl Rng) -> Result<Turn, Illegal> {
    simulate(position, &mut |tied| rng.random_range(0..tied as u32) as usize)
}

/// The classic turn that takes the first of equal best options, in the order of [`Draft::legal_steps`].
pub fn first_turn(position: &Position) -> Result<Turn, Illegal> {
    simulate(position, &mut |_| 0)
}

pub(super) fn simulate(position: &Position, pick: &mut dyn FnMut(usize) -> usize) -> Result<Turn, Illegal> {
    let mut draft = position.draft()?;
    let placing = match draft.side() {
        Side::Left => [true, false, false],
        Side::Right => [false, false, true],
    };
    for places in placing {
        let mut options = options(position, draft, places);
        let Some(best) = options.iter().map(|option| option.1).max() else { continue };
        options.retain(|option| option.1 == best);
        draft = draft.step(options[pick(options.len())].0)?;
    }
    draft.finish()
}

/// The placements or the actions that the classic opponent weighs, each with the rating that it leads to.
pub(super) fn options(position: &Position, draft: Draft, places: bool) -> Vec<(Step, i32)> {
    let own = draft.formation();
    let fronts = Row::ALL.map(|row| Front::new(position, own, row));
    let ratings = Row::ALL.map(|row| fronts[row.index()].rating(own.lane(row)));
    let total: i32 = ratings.iter().sum();
    let lane = |cell: Cell| own.lane(cell.row());
    // Rows are rated by themselves, so a step changes the total by what it changes in one or two of them.
    let gain = |cell: Cell, changed| fronts[cell.row().index()].rating(changed) - ratings[cell.row().index()];
    let put = |cell: Cell, unit| gain(cell, lane(cell).with(cell.depth(), unit));
    let class = |cell: Cell| fronts[cell.row().index()].fates(lane(cell))[usize::from(cell.depth())].map(|f| f.class());

    let weigh = |step| match step {
        Step::Place { cell, element } => places.then(|| put(cell, Some(element))),
        _ if places => None,
        Step::Convert { cell, element } => (class(cell) != Some(Class::Advantaged)).then(|| put(cell, Some(element))),
        Step::Move { from, to } if from.row() == to.row() => {
            Some(gain(to, lane(to).with(from.depth(), None).with(to.depth(), own.get(from))))
        }
        Step::Move { from, to } => Some(put(from, None) + put(to, own.get(from))),
    };
    draft.legal_steps().filter_map(|step| Some((step, total + weigh(step)?))).collect()
}
