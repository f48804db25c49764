//! What a hint may rest on, and when it comes too late.

use feldzug_play::{HintTask, Match, Refusal};
use feldzug_rules::Side;
use serde_json::json;

use crate::{let_computer_play, play, seat, start};

fn task(game: &Match) -> Result<HintTask, Refusal> {
    game.hint_task(seat(Side::Left), &serde_json::from_value(json!({})).unwrap())
}

#[test]
fn a_hint_knows_neither_the_sealed_turn_nor_the_seed() {
    let wishes = json!({ "opponent": "classic", "order": "hidden" });
    let unsealed = task(&start(wishes.clone(), 0)).unwrap();
    for seed in 1..10 {
        let mut game = start(wishes.clone(), seed);
        let_computer_play(&mut game);
        assert_eq!((game.version(), task(&game).unwrap()), (1, unsealed.clone()));
    }
}

#[test]
fn a_hint_does_not_overtake_the_computers_turn() {
    let mut game = start(json!({ "opponent": "novice", "order": "hidden" }), 1);
    let thinking = game.task();
    game.apply(game.grant(&task(&game).unwrap()).unwrap().unwrap()).unwrap();
    assert!(thinking.is_some() && game.task() == thinking);
}

#[test]
fn a_hint_for_a_turn_that_has_been_played_marks_nothing() {
    let mut game = start(json!({ "opponent": "novice", "order": "left-first" }), 1);
    let asked = task(&game).unwrap();
    play(&mut game, 1, "W@e1").unwrap();
    assert_eq!(task(&game), Err(Refusal::OutOfTurn { side: Side::Left, round: 1 }));
    assert_eq!(game.grant(&asked), Err(Refusal::Stale));
    let_computer_play(&mut game);
    assert_eq!(game.grant(&asked), Err(Refusal::Stale));
}
