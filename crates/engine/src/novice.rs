//! A beginner. It wants points and takes them where it sees them, one step at a time. But it
//! attends to only some of the rows, forgets that breaches count double, often leaves its actions
//! unused, and never asks what the answer will be.

use feldzug_rules::{Draft, Formation, Illegal, Position, Row, Step, Turn};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::turns::placing;

/// The chance that it notices a row beyond the one that it looks at first.
const ATTENTION: f64 = 0.5;

/// The chance that it thinks of using an action at all.
const DILIGENCE: f64 = 0.6;

pub(crate) fn turn(position: &Position, rng: &mut dyn Rng) -> Result<Turn, Illegal> {
    let mut draft = position.draft()?;
    for places in placing(draft.side(), draft.actions_left()) {
        if places || rng.random_bool(DILIGENCE) {
            draft = step(position, draft, places, rng).unwrap_or(draft);
        }
    }
    draft.finish()
}

/// The step that looks best in the rows that it notices; no action if none looks like a gain.
fn step(position: &Position, draft: Draft, places: bool, rng: &mut dyn Rng) -> Option<Draft> {
    let mut roomy: Vec<Row> = draft
        .formation()
        .free_cells()
        .map(|cell| cell.row())
        .collect();
    roomy.shuffle(rng);
    let noticed: Vec<Row> = position
        .rows()
        .filter(|row| roomy.first() == Some(row) || rng.random_bool(ATTENTION))
        .collect();
    let enemy = position.formation(!draft.side());
    // It may well take a unit out of a row that it is not looking at.
    let seen = |own: Formation| {
        noticed
            .iter()
            .map(|&row| own.lane(row).against(enemy.lane(row)))
            .sum::<i8>()
    };

    let fits = |step: &Step| {
        matches!(step, Step::Place { .. }) == places && noticed.contains(&step.target().row())
    };
    let mut options: Vec<Draft> = draft
        .legal_steps()
        .filter(fits)
        .filter_map(|step| draft.step(step).ok())
        .collect();
    let best = options
        .iter()
        .map(|option| seen(option.formation()))
        .max()?;
    options.retain(|option| {
        seen(option.formation()) == best && (places || best > seen(draft.formation()))
    });
    options.choose(rng).copied()
}
