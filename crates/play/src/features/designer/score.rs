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
        let squares: f64 = scores.iter().map(|score| (score - mean).powi(2)).sum();
        let coin_variance = mean * (1.0 - mean);
        let tosses = pairs * (pairs * coin_variance + DOUBT) / (squares + DOUBT);
        Self::from_tosses(mean, tosses)
    }

    /// Wilson's interval.
    pub(crate) fn from_tosses(mean: f64, tosses: f64) -> Self {
        let coin_variance = mean * (1.0 - mean);
        let pull = Z * Z / tosses;
        let centre = mean + pull / 2.0;
        let reach = (pull * coin_variance + pull * pull / 4.0).sqrt();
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
