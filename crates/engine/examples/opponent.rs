//! An opponent of your own, and a game against the classic one: `cargo run --release --example
//! opponent`.

use feldzug_engine::{Level, think};
use feldzug_rules::{Game, Position, Record, Side, Turn};
use rand::SeedableRng;

/// The turn that would score the most if the armies marched straight after it.
fn greedy(position: &Position) -> Option<Turn> {
    position.turns().into_iter().max_by_key(|&turn| {
        let campaign = position
            .check(turn)
            .map(|formation| position.campaign(&[formation]))
            .ok()?;
        Some(i32::from(campaign.points(turn.side())) - i32::from(campaign.points(!turn.side())))
    })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let mut game = Game::default();
    while let Some(side) = game.view().to_play() {
        let turn = match side {
            Side::Left => greedy(&game.view()).ok_or("no turn is left")?,
            Side::Right => think(&game.view(), Level::Classic, &mut rng)?,
        };
        game.play(turn)?;
    }
    let [left, right] = Side::ALL.map(|side| game.position().points(side));
    println!("{}\n{{greedy {left}, classic {right}}}", Record::new(game));
    Ok(())
}
