//! A difference in Elo from the scores of pairs of games.

/// The normal quantile of a 95 % interval.
const Z: f64 = 1.96;

/// Added to sums of squares, so that a few pairs that happen to end alike do not pass for certainty.
const DOUBT: f64 = 0.5;

/// An estimate and its 95 % interval. At a score of 0 or 1, the estimate and one bound are infinite.
#[derive(Debug, PartialEq)]
pub(crate) struct Elo {
    pub(crate) estimate: f64,
    pub(crate) lower: f64,
    pub(crate) upper: f64,
}

impl Elo {
    /// Wilson's interval, for as many coin tosses as would give the spread that the pairs have.
    pub(crate) fn from_pairs(scores: &[f64]) -> Elo {
        let pairs = scores.len() as f64;
        let mean = scores.iter().sum::<f64>() / pairs;
        let (coin, squares) = (mean * (1.0 - mean), scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>());
        let tosses = pairs * (pairs * coin + DOUBT) / (squares + DOUBT);
        let pull = Z * Z / tosses;
        let (centre, reach) = (mean + pull / 2.0, (pull * coin + pull * pull / 4.0).sqrt());
        let lower = if mean > 0.0 { (centre - reach) / (1.0 + pull) } else { 0.0 };
        let upper = if mean < 1.0 { (centre + reach) / (1.0 + pull) } else { 1.0 };
        Elo { estimate: difference(mean), lower: difference(lower), upper: difference(upper) }
    }
}

fn difference(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(scores: &[f64]) -> [f64; 3] {
        let elo = Elo::from_pairs(scores);
        [elo.lower, elo.estimate, elo.upper].map(f64::round)
    }

    #[test]
    fn pairs_like_coin_tosses_get_wilsons_interval() {
        // 75 of 100 has the interval from 0.657 to 0.825.
        assert_eq!(rounded(&[1.0, 1.0, 1.0, 0.0].repeat(25)), [113.0, 191.0, 269.0]);
    }

    #[test]
    fn a_clean_sweep_has_one_finite_bound() {
        assert_eq!(rounded(&[1.0; 100]), [566.0, f64::INFINITY, f64::INFINITY]);
        assert_eq!(rounded(&[0.0; 100]), [f64::NEG_INFINITY, f64::NEG_INFINITY, -566.0]);
    }

    #[test]
    fn split_pairs_narrow_the_interval_but_not_to_nothing() {
        assert_eq!(rounded(&[0.5; 100]), [-10.0, 0.0, 10.0]);
    }
}
