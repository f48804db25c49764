//! Positions for unit tests.

use feldzug_rules::{House, Order, Position, Settings};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Every unfinished position of so many games of random steps, in all sizes and open orders. Every
/// other game has house rules.
pub(crate) fn positions(games: usize) -> Vec<Position> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut positions = Vec::new();
    for game in 0..games {
        let settings = Settings::new(
            3 + (game % 4) as u8,
            rng.random_range(6..=12),
            Order::ALL[game % 3],
        );
        let house = House::all().nth(game % 2 * (game * 5 / 2 % 27)).unwrap();
        let mut position = Position::start(settings.unwrap().with_house(house));
        while let Ok(mut draft) = position.draft() {
            positions.push(position);
            while let Some(step) = draft.legal_steps().choose(&mut rng) {
                draft = draft.step(step).unwrap();
            }
            position = position.play(draft.finish().unwrap()).unwrap();
        }
    }
    positions
}
