//! Mixed strategies for a zero-sum matrix game, by linear programming.

use std::time::Duration;

use microlp::{ComparisonOp, OptimizationDirection, Problem};

/// The chances with which the maximiser picks each row and the minimiser each column, and the
/// game's value.
pub(super) struct Equilibrium {
    pub(super) chances: [Vec<f64>; 2],
    pub(super) value: f64,
}

/// `None` if the time runs out or the solver gives up.
pub(super) fn equilibrium(
    rows: usize,
    columns: usize,
    payoff: impl Fn(usize, usize) -> f64,
    time: Option<Duration>,
) -> Option<Equilibrium> {
    // With all payoffs positive, the minimiser's chances over the value maximise their own sum. The
    // program then starts from a feasible point, and its duals are the maximiser's chances.
    let payoffs: Vec<Vec<f64>> = (0..rows)
        .map(|row| (0..columns).map(|column| payoff(row, column)).collect())
        .collect();
    let (least, most) = payoffs
        .iter()
        .flatten()
        .fold((f64::MAX, f64::MIN), |(least, most), &p| {
            (least.min(p), most.max(p))
        });
    let span = (most - least).max(1.0);
    let mut problem = Problem::new(OptimizationDirection::Maximize);
    let shares: Vec<_> = (0..columns)
        .map(|_| problem.add_var(1.0, (0.0, f64::INFINITY)))
        .collect();
    for row in &payoffs {
        let terms = shares
            .iter()
            .copied()
            .zip(row.iter().map(|payoff| 1.0 + (payoff - least) / span));
        problem.add_constraint(terms.collect::<Vec<_>>(), ComparisonOp::Le, 1.0);
    }
    time.into_iter()
        .for_each(|time| problem.set_time_limit(time));
    let solution = problem.solve().ok()?.into_solution().ok()?;
    let total = solution.objective();
    let chance = |share: f64| (share / total).max(0.0);
    let chances = [
        solution
            .duals()?
            .iter()
            .copied()
            .map(chance)
            .collect::<Vec<f64>>(),
        shares
            .iter()
            .map(|&share| chance(solution.var_value(share)))
            .collect(),
    ];
    let sound = chances
        .iter()
        .all(|chances| (chances.iter().sum::<f64>() - 1.0).abs() < 1e-4);
    sound.then(|| Equilibrium {
        chances,
        value: (1.0 / total - 1.0) * span + least,
    })
}

#[cfg(test)]
#[test]
fn it_solves_a_lopsided_rock_paper_scissors() {
    let payoffs = [[0.0, 2.0, -1.0], [-2.0, 0.0, 1.0], [1.0, -1.0, 0.0]];
    let found = equilibrium(3, 3, |row, column| payoffs[row][column] + 5.0, None).unwrap();
    assert!((found.value - 5.0).abs() < 1e-6);
    for chances in found.chances {
        assert!(
            chances
                .iter()
                .zip([0.25, 0.25, 0.5])
                .all(|(chance, right)| (chance - right).abs() < 1e-6),
            "{chances:?}"
        );
    }
}
