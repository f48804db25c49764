//! What the games of one setting say about its sides. The page's meter and `feldzug arena` both
//! count with this.

use feldzug_rules::{Game, Position};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::base::catalogue::LARGEST_HEAD_START;
use crate::base::sides::PerSide;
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
        let leads = leads_after_rounds(game);
        self.leads.resize(leads.len(), 0.0);
        for (sum, &lead) in self.leads.iter_mut().zip(&leads) {
            *sum += f64::from(lead);
        }

        let at_the_end = game.position().margin();
        let first_half = &leads[..leads.len() / 2];
        let at_half_time = first_half.last().copied().unwrap_or(0);
        if at_half_time != 0 {
            self.led = self.led.saturating_add(1);
        }
        if at_half_time * at_the_end < 0 {
            self.turned = self.turned.saturating_add(1);
        }
        self.add_margin(at_the_end);
    }

    fn add_margin(&mut self, margin: i32) {
        let place = self
            .margins
            .binary_search_by_key(&margin, |&(known, _)| known.into());
        match place {
            Ok(index) => {
                let (_, games) = &mut self.margins[index];
                *games = games.saturating_add(1);
            }
            Err(index) => self.margins.insert(index, (margin as i16, 1)),
        }
    }

    pub fn games(&self) -> u64 {
        self.count(|_| true)
    }

    fn count(&self, holds: impl Fn(i32) -> bool) -> u64 {
        self.margins
            .iter()
            .filter(|&&(margin, _)| holds(margin.into()))
            .map(|&(_, games)| u64::from(games))
            .sum()
    }

    /// How many games each side would have won if left had had so many points `more`.
    fn won(&self, more: i32) -> PerSide<u64> {
        PerSide {
            left: self.count(|margin| margin + more > 0),
            right: self.count(|margin| margin + more < 0),
        }
    }

    fn wins(&self, more: i32) -> Wins {
        let games = self.games().max(1) as f64;
        let share = |won: u64| MatchShare::from_tosses(won as f64 / games, games);
        let won = self.won(more);
        Wins {
            left: share(won.left),
            right: share(won.right),
        }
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
        let games = self.games();
        let had = start.margin();
        let most = i32::from(LARGEST_HEAD_START);
        // Of two head starts that are equally even, the smaller is better.
        let unevenness = |&lead: &i32| {
            let won = self.won(lead - had);
            (won.left.abs_diff(won.right), lead.abs())
        };
        let head_start = (-most..=most).min_by_key(unevenness).unwrap_or(had);
        Figures {
            games,
            wins: self.wins(0),
            margin: self.mean_margin(),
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
        let mut high = self.wins(0).left;
        let mut low = other.wins(0).left;
        if high.mean <= low.mean {
            std::mem::swap(&mut high, &mut low);
        }
        let gap = high.mean - low.mean;
        let reach_down = high.mean - high.lower;
        let reach_up = low.upper - low.mean;
        gap.powi(2) > reach_down.powi(2) + reach_up.powi(2)
    }

    /// Whether the mean margin differs by more than chance, at 95 %.
    pub(crate) fn differs_in_margin(&self, other: &Ledger) -> bool {
        let gap = self.mean_margin() - other.mean_margin();
        gap.powi(2) > Z * Z * (self.variance_of_mean() + other.variance_of_mean())
    }

    fn mean_margin(&self) -> f64 {
        self.mean(|margin| margin)
    }

    /// One point is added to the sum of squares. Without it, a few games that happen to end alike
    /// would pass for certainty.
    fn variance_of_mean(&self) -> f64 {
        let mean = self.mean_margin();
        let games = self.games() as f64;
        let spread = self.mean(|margin| (margin - mean).powi(2));
        (spread + 1.0 / games) / (games - 1.0)
    }
}

/// Left's lead after each round.
fn leads_after_rounds(game: &Game) -> Vec<i32> {
    let later_starts = game.history().step_by(2).skip(1);
    let mut leads: Vec<_> = later_starts.map(|(start, _)| start.margin()).collect();
    leads.push(game.position().margin());
    leads
}
