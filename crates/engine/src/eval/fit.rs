//! Least squares for the weights of one stage.

use super::features::{FEATURES, features};
use crate::node::Node;

/// Pulls the weights of rare features towards 0: each counts as this many samples that say so.
const RIDGE: f64 = 12.0;
const SWEEPS: usize = 600;

/// The weights whose sums over the rows come nearest to each round start's value for its leader.
pub(super) fn fit(samples: &[(Node, i32)]) -> Vec<i16> {
    let mut products = vec![[0.0; FEATURES]; FEATURES];
    let mut targets = [0.0; FEATURES];
    for (node, value) in samples {
        let active: Vec<usize> = (0..node.rows())
            .flat_map(|row| features(node.own()[row], node.enemy()[row]))
            .collect();
        for &feature in &active {
            targets[feature] += f64::from(*value);
            active
                .iter()
                .for_each(|&other| products[feature][other] += 1.0);
        }
    }
    // The normal equations are solved by Gauss-Seidel sweeps, which cannot fail on them.
    let seen: Vec<usize> = (0..FEATURES)
        .filter(|&feature| products[feature][feature] > 0.0)
        .collect();
    let mut weights = [0.0; FEATURES];
    for &feature in seen.iter().cycle().take(SWEEPS * seen.len()) {
        let predicted: f64 = seen
            .iter()
            .map(|&other| products[feature][other] * weights[other])
            .sum();
        weights[feature] += (targets[feature] - predicted - RIDGE * weights[feature])
            / (products[feature][feature] + RIDGE);
    }
    weights.iter().map(|weight| weight.round() as i16).collect()
}
