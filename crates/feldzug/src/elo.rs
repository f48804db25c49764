//! A difference in Elo from the scores of pairs of games.

use feldzug_play::features::designer::score::MatchShare;

/// An estimate and its 95 % interval. At a score of 0 or 1, the estimate and one bound are
/// infinite.
#[derive(Debug, PartialEq)]
pub(crate) struct Elo {
    pub(crate) estimate: f64,
    pub(crate) lower: f64,
    pub(crate) upper: f64,
}

impl Elo {
    pub(crate) fn from_pairs(scores: &[f64]) -> Elo {
        let MatchShare { mean, lower, upper } = MatchShare::from_pairs(scores);
        Elo {
            estimate: difference(mean),
            lower: difference(lower),
            upper: difference(upper),
        }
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
        assert_eq!(
            rounded(&[1.0, 1.0, 1.0, 0.0].repeat(25)),
            [113.0, 191.0, 269.0]
        );
    }

    #[test]
    fn a_clean_sweep_has_one_finite_bound() {
        assert_eq!(rounded(&[1.0; 100]), [566.0, f64::INFINITY, f64::INFINITY]);
        assert_eq!(
            rounded(&[0.0; 100]),
            [f64::NEG_INFINITY, f64::NEG_INFINITY, -566.0]
        );
    }

    #[test]
    fn split_pairs_narrow_the_interval_but_not_to_nothing() {
        assert_eq!(rounded(&[0.5; 100]), [-10.0, 0.0, 10.0]);
    }
}
