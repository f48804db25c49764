//! A match of a variant against one of the quick levels, a part at a time.

use feldzug_engine::classic::Ratings;
use feldzug_engine::{Level, Limits, Query, Stop};
use feldzug_rules::{Position, Side};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::base::catalogue::TRIAL_LEVELS;
use crate::base::protocol::Refusal;
use crate::features::designer::score::MatchShare;
use crate::model::variant::NewVariant;

const GAMES: usize = 2_000;
const PART: usize = 200;

/// The games are the usual ones from the empty board, with the variant on the left in every other
/// one. Their ties are drawn by the game's number, so nobody can repeat a match until chance makes
/// it look good.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TrialRequest {
    variant: NewVariant,
    /// One of [`TRIAL_LEVELS`].
    opponent: Level,
    /// The margins of the games so far.
    margins: Vec<i16>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TrialView {
    /// The variant's points minus its opponent's, in each game so far.
    margins: Vec<i16>,
    total: usize,
    score: MatchShare,
    /// Only once all games are played.
    finding: Option<Finding>,
}

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Finding {
    Stronger,
    Weaker,
    /// The interval holds an even score.
    Chance,
}

/// Plays the game with this `number`, and gives the variant's points minus its opponent's.
fn margin(variant: &Ratings, opponent: Level, number: usize) -> Result<i16, Refusal> {
    let side = Side::ALL[number % 2];
    let mut rng = ChaCha8Rng::seed_from_u64(number as u64);
    let limits = Limits::default().nodes(opponent.nodes());
    let mut position = Position::default();
    while let Some(to_play) = position.to_play() {
        let turn = if to_play == side {
            variant.turn(&position, &mut rng)?
        } else {
            opponent
                .decide(&Query::new(position), &limits, &mut rng)?
                .turn
        };
        position = position.play(turn)?;
    }
    Ok((position.margin() * side.sign()) as i16)
}

/// The variant's score in two games, from 0 to 1.
fn score_of_pair(margins: &[i16]) -> f64 {
    let half_points: i16 = margins.iter().map(|margin| margin.signum() + 1).sum();
    f64::from(half_points) / 4.0
}

impl TrialRequest {
    pub(crate) fn run(&self, _: &Stop) -> Result<TrialView, Refusal> {
        let variant = self.variant.read()?;
        if !TRIAL_LEVELS.contains(&self.opponent) {
            return Err(Refusal::UnknownOpponent(format!(
                "{} is too slow for a trial",
                self.opponent
            )));
        }
        let mut margins = self.margins.clone();
        margins.truncate(GAMES);
        for number in margins.len()..GAMES.min(margins.len() + PART) {
            margins.push(margin(&variant.0, self.opponent, number)?);
        }
        let pairs: Vec<_> = margins.chunks_exact(2).map(score_of_pair).collect();
        let score = MatchShare::from_pairs(&pairs);
        let finding = match score {
            MatchShare { lower, .. } if lower > 0.5 => Finding::Stronger,
            MatchShare { upper, .. } if upper < 0.5 => Finding::Weaker,
            _ => Finding::Chance,
        };
        Ok(TrialView {
            finding: (margins.len() == GAMES).then_some(finding),
            margins,
            total: GAMES,
            score,
        })
    }
}
