//! The classic opponent's reasons and its drawn ties. Its vectors are checked through the commands.

use std::collections::HashSet;

use feldzug_engine::classic;
use feldzug_rules::{Game, Order, Position, Settings};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

#[test]
fn every_step_is_a_best_option_and_every_rating_adds_up() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (rows, order) in Settings::ROWS.flat_map(|rows| Order::ALL.map(|order| (rows, order))) {
        let mut game = Game::new(Position::start(Settings::new(rows, 12, order).unwrap()));
        while let Ok(turn) = classic::Ratings::DESIGNER.turn(&game.view(), &mut rng) {
            let reasons = classic::Ratings::DESIGNER
                .explain(&game.view(), turn)
                .unwrap();
            for choice in &reasons.choices {
                assert!(
                    choice.best.iter().all(|option| option.1 <= choice.rating),
                    "{choice:?}"
                );
                assert!((1..=choice.considered).contains(&choice.tied));
            }
            for unit in &reasons.scan.units {
                assert_eq!(
                    unit.terms
                        .iter()
                        .map(|term| term.times * term.each)
                        .sum::<i32>(),
                    unit.rating
                );
            }
            game.play(turn).unwrap();
        }
        assert_eq!(game.turns().len(), 24);
    }
}

#[test]
fn ties_are_drawn_from_all_equal_options_by_the_seed() {
    let opening = |seed| {
        classic::Ratings::DESIGNER
            .turn(&Position::default(), &mut ChaCha8Rng::seed_from_u64(seed))
            .unwrap()
    };
    assert_eq!(opening(7), opening(7));
    let placements: HashSet<_> = (0..1000).map(|seed| opening(seed).steps()[0]).collect();
    assert_eq!(placements.len(), 48);
}
