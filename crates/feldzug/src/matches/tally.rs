use std::fmt;

use super::Played;

/// Results, as the first player of a match sees them.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
    margins: i64,
}

impl Tally {
    pub(crate) fn of<'a>(games: impl IntoIterator<Item = &'a Played>) -> Tally {
        games
            .into_iter()
            .map(Played::margin)
            .fold(Tally::default(), |tally, margin| Tally {
                wins: tally.wins + u32::from(margin > 0),
                draws: tally.draws + u32::from(margin == 0),
                losses: tally.losses + u32::from(margin < 0),
                margins: tally.margins + i64::from(margin),
            })
    }

    pub(crate) fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// From 0 to 1; a draw counts half.
    pub(crate) fn score(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games())
    }

    pub(crate) fn mean_margin(self) -> f64 {
        self.margins as f64 / f64::from(self.games())
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} won, {} drawn, {} lost, mean margin {:+.1}",
            self.wins,
            self.draws,
            self.losses,
            self.mean_margin()
        )
    }
}
