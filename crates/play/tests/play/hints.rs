//! What a hint may rest on, and when it comes too late.

use feldzug_play::jobs::{HintJob, HintRequest};

use super::*;

fn job(game: &GameState) -> Result<HintJob, Refusal> {
    read::<HintRequest>(json!({})).job(game, seat(Side::Left))
}

#[test]
fn a_hint_knows_neither_the_sealed_turn_nor_the_seed() {
    let settings = json!({ "opponent": "classic", "order": "hidden" });
    let unsealed = job(&start(settings.clone(), 0)).unwrap();
    for seed in 1..10 {
        let mut game = start(settings.clone(), seed);
        let_computer_play(&mut game);
        assert_eq!((game.version(), job(&game).unwrap()), (1, unsealed.clone()));
    }
}

#[test]
fn a_hint_does_not_overtake_the_computers_turn() {
    let mut game = start(json!({ "opponent": "novice", "order": "hidden" }), 1);
    let thinking = TurnJob::of(&game);
    game.apply(job(&game).unwrap().accept(&game).unwrap().unwrap()).unwrap();
    assert!(thinking.is_some() && TurnJob::of(&game) == thinking);
}

#[test]
fn a_hint_for_a_turn_that_has_been_played_marks_nothing() {
    let mut game = start(json!({ "opponent": "novice", "order": "left-first" }), 1);
    let asked = job(&game).unwrap();
    play(&mut game, 1, "W@e1").unwrap();
    assert_eq!(job(&game), Err(Refusal::OutOfTurn { side: Side::Left, round: 1 }));
    assert_eq!(asked.accept(&game), Err(Refusal::Stale));
    let_computer_play(&mut game);
    assert_eq!(asked.accept(&game), Err(Refusal::Stale));
}
