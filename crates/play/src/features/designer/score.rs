//! A match's score, and how far chance may have moved it.

/// The normal quantile of a 95 % interval.
pub(crate) const Z: f64 = 1.96;

/// Added to sums of squares, so that a few pairs that happen to end alike do not pass for
/// certainty.
const DOUBT: f64 = 0.5;

/// From 0 to 1, with its 95 % interval.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MatchShare {
    pub mean: f64,
    pub lower: f64,
    pub upper: f64,
}

impl MatchShare {
    /// From the scores of pairs of games: Wilson's interval, for as many coin tosses as would give
    /// their spread.
    pub fn from_pairs(scores: &[f64]) -> Self {
        let pairs = scores.len() as f64;
        let mean = scores.iter().sum::<f64>() / pairs;
        let (coin, squares) = (
            mean * (1.0 - mean),
            scores
                .iter()
                .map(|score| (score - mean).powi(2))
                .sum::<f64>(),
        );
        Self::from_tosses(mean, pairs * (pairs * coin + DOUBT) / (squares + DOUBT))
    }

    /// Wilson's interval.
    pub(crate) fn from_tosses(mean: f64, tosses: f64) -> Self {
        let (coin, pull) = (mean * (1.0 - mean), Z * Z / tosses);
        let (centre, reach) = (mean + pull / 2.0, (pull * coin + pull * pull / 4.0).sqrt());
        let lower = if mean > 0.0 {
            (centre - reach) / (1.0 + pull)
        } else {
            0.0
        };
        let upper = if mean < 1.0 {
            (centre + reach) / (1.0 + pull)
        } else {
            1.0
        };
        Self { mean, lower, upper }
    }
}
