//! The application, driven as a host drives it.

mod backup;
mod challenges;
#[cfg(feature = "live")]
mod clocks;
mod computer;
mod friends;
mod hints;
mod host;
mod house;
mod journeys;
mod ladder;
mod layers;
#[cfg(feature = "live")]
mod pairing;
mod pasting;
mod post;
mod progress;
mod puzzles;
mod requests;
mod reviews;
mod verdict;
mod views;
mod workshop;

use feldzug_engine::Stop;
use feldzug_play::base::protocol::Refusal;
use feldzug_play::base::sides::Seats;
use feldzug_play::features::games::commands;
use feldzug_play::features::games::commands::Command;
use feldzug_play::features::games::computer::TurnJob;
use feldzug_play::features::games::new_game::NewGame;
use feldzug_play::model::game::GameState;
use feldzug_play::views::GameView;
use feldzug_rules::Side;
use host::Host;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

fn read<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

fn start(settings: Value, seed: u64) -> GameState {
    GameState::new(&read::<NewGame>(settings).create(seed).unwrap()).unwrap()
}

fn seat(side: Side) -> Seats {
    Seats::of(side)
}

fn send(game: &mut GameState, seats: Seats, command: Value) -> Result<(), Refusal> {
    read::<Command>(command)
        .decide(game, seats)?
        .map_or(Ok(()), |event| game.apply(event))
}

/// Plays as the holder of every person's seat.
fn play(game: &mut GameState, round: u32, turn: &str) -> Result<(), Refusal> {
    send(
        game,
        game.setup().people(),
        json!({ "turn": { "round": round, "turn": turn } }),
    )
}

fn let_computer_play(game: &mut GameState) {
    while let Some(job) = TurnJob::of(game) {
        game.apply(job.run(&Stop::default()).unwrap()).unwrap();
    }
}

fn take_back(game: &mut GameState) -> Result<(), Refusal> {
    send(
        game,
        game.setup().people(),
        json!({ "take-back": { "version": game.version() } }),
    )
}

fn view(game: &GameState, seats: Seats) -> Value {
    json!(GameView::new(game, "id", seats, Default::default()))
}
