//! Legal turns, chosen by a seeded generator.

use feldzug_rules::{Position, Side, Turn};
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

pub(crate) fn turn(position: &Position, chance: &mut ChaCha8Rng) -> Turn {
    let mut draft = position.draft().unwrap();
    loop {
        match draft.legal_steps().choose(chance) {
            Some(step) => draft = draft.step(step).unwrap(),
            None => return draft.finish().unwrap(),
        }
    }
}

/// A whole game with the usual settings: who plays each turn, and the request's body.
pub(crate) fn game(chance: &mut ChaCha8Rng) -> Vec<(Side, Value)> {
    let mut position: Position = "startpos".parse().unwrap();
    let mut offers = Vec::new();
    while let Some(side) = position.to_play() {
        let turn = turn(&position, chance);
        offers.push((
            side,
            json!({ "round": position.round(), "turn": turn.to_string() }),
        ));
        position = position.play(turn).unwrap();
    }
    offers
}
