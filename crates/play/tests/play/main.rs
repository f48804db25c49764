//! Games in progress, driven as the server drives them.

mod computer;
mod friends;
mod hints;
mod requests;
mod views;

use feldzug_engine::Stop;
use feldzug_play::{Match, Offer, Refusal, Seats, Wishes};
use feldzug_rules::Side;
use serde_json::Value;

fn start(wishes: Value, seed: u64) -> Match {
    Match::new(serde_json::from_value::<Wishes>(wishes).unwrap().setup(seed).unwrap()).unwrap()
}

fn seat(side: Side) -> Seats {
    Seats::from_iter([side])
}

/// Plays as the holder of every person's seat.
fn play(game: &mut Match, round: u32, turn: &str) -> Result<(), Refusal> {
    let event = game.submit(game.setup().people(), &Offer { round, turn: turn.into(), revision: None })?;
    event.map_or(Ok(()), |event| game.apply(event))
}

fn let_computer_play(game: &mut Match) {
    while let Some(task) = game.task() {
        game.apply(game.accept(task.think(Stop::default()).unwrap()).unwrap()).unwrap();
    }
}

fn take_back(game: &mut Match) -> Result<(), Refusal> {
    game.apply(game.take_back(game.setup().people(), game.version())?.unwrap())
}

fn view(game: &Match, seats: Seats) -> Value {
    serde_json::to_value(game.view("id", seats, Default::default())).unwrap()
}
