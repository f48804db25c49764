//! The tuned weights, and the look-ups that are worked out from them.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use super::features::{FEATURES, features};
use crate::turns::Values;

/// The kinds of game that have weights of their own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Regime {
    Alternating,
    /// The same side leads every round.
    Fixed,
    /// The same side leads every round, against the classic opponent.
    Original,
    /// Nobody leads; left stands in for the leader.
    Hidden,
}

impl Regime {
    pub(super) const ALL: [Regime; 4] = [
        Regime::Alternating,
        Regime::Fixed,
        Regime::Original,
        Regime::Hidden,
    ];
}

/// There are weights for 1 to this many rounds to come.
pub(super) const HORIZONS: usize = 7;

/// No row is worth more than this either way, which keeps every sum over rows within an `i16`.
const ROW_LIMIT: i16 = 1400;

/// What each row is worth in the rounds to come, as `[enemy lane][own lane]`: for their first
/// leader, and for the other side.
pub(super) struct Outlook(pub(super) [Vec<Values>; 2]);

impl Outlook {
    fn new(worth: impl Fn(u8, u8) -> i16) -> Outlook {
        let leader: Vec<Values> = (0..=255)
            .map(|enemy| std::array::from_fn(|own| worth(own as u8, enemy)))
            .collect();
        let follower = (0..256)
            .map(|enemy| std::array::from_fn(|own| -leader[own][enemy]))
            .collect();
        Outlook([leader, follower])
    }
}

/// A weight for each feature, for one regime and horizon.
#[derive(Default)]
struct Stage {
    weights: Vec<i16>,
    outlook: OnceLock<Outlook>,
}

/// The whole evaluation. As text it is one line of weights for each regime and horizon.
#[derive(Default)]
pub(crate) struct Model {
    stages: [[Stage; HORIZONS]; Regime::ALL.len()],
    /// With no round to come, nothing is worth anything.
    end: Stage,
}

impl Model {
    /// The weights that the tuner wrote.
    pub(crate) fn tuned() -> &'static Model {
        static TUNED: LazyLock<Model> = LazyLock::new(|| {
            let mut model = Model::default();
            for (stage, line) in model
                .stages
                .as_flattened_mut()
                .iter_mut()
                .zip(include_str!("weights.txt").lines())
            {
                stage.weights = line
                    .split(' ')
                    .filter_map(|word| word.parse().ok())
                    .collect();
            }
            model
        });
        &TUNED
    }

    /// Longer games use the longest horizon with the same side playing last.
    pub(super) fn horizon(rounds: u8) -> usize {
        let rounds = usize::from(rounds);
        if rounds <= HORIZONS {
            rounds
        } else {
            HORIZONS - (rounds - HORIZONS) % 2
        }
    }

    fn stage(&self, regime: Regime, rounds: u8) -> &Stage {
        Model::horizon(rounds)
            .checked_sub(1)
            .map_or(&self.end, |index| &self.stages[regime as usize][index])
    }

    pub(super) fn set(&mut self, regime: Regime, horizon: usize, weights: Vec<i16>) {
        self.stages[regime as usize][horizon - 1] = Stage {
            weights,
            ..Stage::default()
        };
    }

    /// The outlook with so many `rounds` to come.
    pub(super) fn outlook(&self, regime: Regime, rounds: u8) -> &Outlook {
        let stage = self.stage(regime, rounds);
        stage
            .outlook
            .get_or_init(|| match <&[i16; FEATURES]>::try_from(&stage.weights[..]) {
                Ok(weights) => Outlook::new(|leader, follower| {
                    features(leader, follower)
                        .iter()
                        .map(|&feature| weights[feature])
                        .sum::<i16>()
                        .clamp(-ROW_LIMIT, ROW_LIMIT)
                }),
                Err(_) => Outlook::new(|_, _| 0),
            })
    }
}

impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (regime, stages) in Regime::ALL.iter().zip(&self.stages) {
            for (stage, horizon) in stages.iter().zip(1..) {
                write!(f, "{regime:?}/{horizon}:")?;
                stage
                    .weights
                    .iter()
                    .try_for_each(|weight| write!(f, " {weight}"))?;
                writeln!(f)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
#[test]
fn the_stored_weights_fit_the_features() {
    assert!(
        Model::tuned()
            .stages
            .as_flattened()
            .iter()
            .all(|stage| stage.weights.len() == FEATURES)
    );
}
