//! What the games of one setting say about its sides. The page's meter and `feldzug arena` both
//! count with this.

use feldzug_rules::{Game, Position};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::base::catalogue::LARGEST_HEAD_START;
use crate::features::designer::score::{MatchShare, Z};

/// What the players of a match draw from in the game with this `index`.
pub fn chance(seed: u64, index: usize) -> ChaCha8Rng {
    stream(seed, 2 * index as u64 + 1)
}

/// What the opening with this `index` is drawn from.
pub fn opening_chance(seed: u64, index: usize) -> ChaCha8Rng {
    stream(seed, 2 * index as u64)
}

fn stream(seed: u64, number: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(number);
    rng
}

/// All that is kept of some whole games. A lead is left's points minus right's.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ledger {
    /// Each final lead with how often it came, in rising order.
    margins: Vec<(i16, u32)>,
    /// For each round, the sum of the leads after it.
    leads: Vec<f64>,
    /// In so many games a side led at half time, and in so many of those it lost.
    led: u32,
    turned: u32,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    pub games: u64,
    pub wins: Wins,
    /// The mean lead at the end.
    pub margin: f64,
    margins: Vec<(i16, u32)>,
    /// The mean lead after each round.
    leads: Vec<f64>,
    pub half_time: HalfTime,
    pub evenest: Evenest,
}

/// Each side's share of the wins. The rest are draws.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Wins {
    pub left: MatchShare,
    pub right: MatchShare,
}

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HalfTime {
    /// Half time is after this round.
    pub round: usize,
    pub led: u32,
    /// In so many of those games the side that led lost.
    pub turned: u32,
}

/// The head start for left with which the same games would have come closest to even, and what it
/// would have given.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Evenest {
    pub head_start: i32,
    pub wins: Wins,
}

impl Ledger {
    /// Adds a game that was played from the first round to its end.
    pub fn add(&mut self, game: &Game) {
        let starts = game
            .history()
            .step_by(2)
            .skip(1)
            .map(|(position, _)| position);
        let leads = Vec::from_iter(
            starts
                .chain([game.position()])
                .map(|position| position.margin()),
        );
        self.leads.resize(leads.len(), 0.0);
        self.leads
            .iter_mut()
            .zip(&leads)
            .for_each(|(sum, &lead)| *sum += f64::from(lead));
        let (end, half) = (
            game.position().margin(),
            (leads.len() / 2)
                .checked_sub(1)
                .map_or(0, |round| leads[round]),
        );
        self.led = self.led.saturating_add((half != 0).into());
        self.turned = self.turned.saturating_add((half * end < 0).into());
        match self
            .margins
            .binary_search_by_key(&end, |entry| entry.0.into())
        {
            Ok(at) => self.margins[at].1 = self.margins[at].1.saturating_add(1),
            Err(at) => self.margins.insert(at, (end as i16, 1)),
        }
    }

    pub fn games(&self) -> u64 {
        self.count(|_| true)
    }

    fn count(&self, holds: impl Fn(i32) -> bool) -> u64 {
        self.margins
            .iter()
            .filter(|entry| holds(entry.0.into()))
            .map(|entry| u64::from(entry.1))
            .sum()
    }

    /// How many games each side would have won if left had had so many points `more`.
    fn won(&self, more: i32) -> [u64; 2] {
        [
            self.count(|margin| margin + more > 0),
            self.count(|margin| margin + more < 0),
        ]
    }

    fn wins(&self, more: i32) -> Wins {
        let games = self.games().max(1) as f64;
        let [left, right] = self
            .won(more)
            .map(|won| MatchShare::from_tosses(won as f64 / games, games));
        Wins { left, right }
    }

    fn mean(&self, of: impl Fn(f64) -> f64) -> f64 {
        let sum: f64 = self
            .margins
            .iter()
            .map(|&(margin, games)| of(margin.into()) * f64::from(games))
            .sum();
        sum / self.games().max(1) as f64
    }

    /// For games that began at `start`.
    pub fn figures(&self, start: &Position) -> Figures {
        let (games, had, most) = (self.games(), start.margin(), i32::from(LARGEST_HEAD_START));
        let unevenness = |&lead: &i32| {
            let [left, right] = self.won(lead - had);
            (left.abs_diff(right), lead.abs())
        };
        let head_start = (-most..=most).min_by_key(unevenness).unwrap_or(had);
        Figures {
            games,
            wins: self.wins(0),
            margin: self.mean(|margin| margin),
            margins: self.margins.clone(),
            leads: self
                .leads
                .iter()
                .map(|sum| sum / games.max(1) as f64)
                .collect(),
            half_time: HalfTime {
                round: self.leads.len() / 2,
                led: self.led,
                turned: self.turned,
            },
            evenest: Evenest {
                head_start,
                wins: self.wins(head_start - had),
            },
        }
    }

    /// Whether left's share of the wins differs by more than chance, by Newcombe's 95 % interval
    /// for a difference.
    pub(crate) fn differs_in_wins(&self, other: &Ledger) -> bool {
        let [one, two] = [self, other].map(|ledger| ledger.wins(0).left);
        let (high, low) = if one.mean > two.mean {
            (one, two)
        } else {
            (two, one)
        };
        (high.mean - low.mean).powi(2)
            > (high.mean - high.lower).powi(2) + (low.upper - low.mean).powi(2)
    }

    /// The same for the mean margin. A point of doubt keeps a few games that happen to end alike
    /// from passing for certainty.
    pub(crate) fn differs_in_margin(&self, other: &Ledger) -> bool {
        let [one, two] = [self, other].map(|ledger| {
            let (mean, games) = (ledger.mean(|margin| margin), ledger.games() as f64);
            (
                mean,
                (ledger.mean(|margin| (margin - mean).powi(2)) + 1.0 / games) / (games - 1.0),
            )
        });
        (one.0 - two.0).powi(2) > Z * Z * (one.1 + two.1)
    }
}
