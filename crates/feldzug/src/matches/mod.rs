//! Matches between two players. The strength benchmark includes this module too, so it uses nothing
//! else of this crate.

mod tally;

use std::sync::atomic::{AtomicUsize, Ordering};

use feldzug_engine::classic::Ratings;
use feldzug_engine::{Error, Level, Limits, Query};
use feldzug_play::features::designer::fairness;
use feldzug_rules::{Game, Position, Side, Turn};
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
pub(crate) use tally::Tally;

/// Whatever can choose a turn, in several games at once.
pub(crate) trait Player: Sync {
    fn turn(&self, position: &Position, rng: &mut ChaCha8Rng) -> Result<Turn, Error>;
}

/// A level as a player.
pub(crate) struct Computer {
    pub(crate) level: Level,
    pub(crate) limits: Limits,
    /// The opponent whose replies it foresees.
    pub(crate) against: Option<Ratings>,
}

impl Player for Computer {
    fn turn(&self, position: &Position, rng: &mut ChaCha8Rng) -> Result<Turn, Error> {
        let query = Query::new(*position).against(self.against);
        Ok(self.level.decide(&query, &self.limits, rng)?.turn)
    }
}

impl Player for Ratings {
    fn turn(&self, position: &Position, rng: &mut ChaCha8Rng) -> Result<Turn, Error> {
        Ok(Ratings::turn(self, position, rng)?)
    }
}

/// A finished game, and the side that the match's first player had in it.
pub(crate) struct Played {
    pub(crate) game: Game,
    pub(crate) side: Side,
}

impl Played {
    /// The first player's points minus the second's.
    pub(crate) fn margin(&self) -> i32 {
        self.game.position().margin() * self.side.sign()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Match {
    pub(crate) start: Position,
    pub(crate) games: usize,
    /// Whether each opening is played twice, with sides swapped. If not, the first player is always
    /// left.
    pub(crate) paired: bool,
    /// How many turns at the start are random.
    pub(crate) opening: u8,
    pub(crate) seed: u64,
    /// How many games run at once.
    pub(crate) threads: usize,
}

impl Match {
    /// All games, in an order that does not depend on the threads. `report` hears of each one
    /// that ends.
    pub(crate) fn play(
        &self,
        players: [&dyn Player; 2],
        report: impl Fn() + Sync,
    ) -> Result<Vec<Played>, Error> {
        let next = AtomicUsize::new(0);
        let work = || -> Vec<_> {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let games = indices
                .take_while(|&index| index < self.games)
                .map(|index| (index, self.game(index, players)));
            games.inspect(|_| report()).collect()
        };
        let mut games = std::thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let start = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
            let threads: Vec<_> = (1..self.threads.min(self.games))
                .filter_map(start)
                .collect();
            let mut games = work();
            for thread in threads {
                games.extend(
                    thread
                        .join()
                        .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
                );
            }
            games
        });
        games.sort_unstable_by_key(|game| game.0);
        games.into_iter().map(|game| game.1).collect()
    }

    fn game(&self, index: usize, players: [&dyn Player; 2]) -> Result<Played, Error> {
        let (opening, side) = if self.paired {
            (index / 2, Side::ALL[index % 2])
        } else {
            (index, Side::Left)
        };
        let (mut opening_rng, mut rng) = (
            fairness::opening_chance(self.seed, opening),
            fairness::chance(self.seed, index),
        );
        let mut game = Game::new(self.start);
        while let Some(to_play) = game.view().to_play() {
            let turn = if game.turns().len() < usize::from(self.opening) {
                *game
                    .view()
                    .turns()
                    .choose(&mut opening_rng)
                    .ok_or(Error::NoTurn)?
            } else {
                players[usize::from(to_play != side)].turn(&game.view(), &mut rng)?
            };
            game.play(turn)?;
        }
        Ok(Played { game, side })
    }
}
