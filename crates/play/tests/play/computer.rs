//! The computer's answers, and where its ties come from.

use std::collections::HashSet;

use super::*;

fn first_round(game: &mut GameState, turn: &str) -> String {
    play(game, 1, turn).unwrap();
    let_computer_play(game);
    view(game, Seats::default())["turns"][1].to_string()
}

#[test]
fn an_answer_is_dropped_after_a_take_back_even_if_the_turn_is_played_again() {
    let mut game = start(json!({ "opponent": "classic" }), 1);
    play(&mut game, 1, "W@e1").unwrap();
    let job = TurnJob::of(&game).unwrap();
    let answer = job.run(&Stop::default()).unwrap();
    assert!(job.accept(&game, answer.clone(), 0).is_some());
    take_back(&mut game).unwrap();
    assert_eq!(job.accept(&game, answer.clone(), 0), None);
    play(&mut game, 1, "W@e1").unwrap();
    assert_eq!(job.accept(&game, answer, 0), None);
}

#[test]
fn an_answer_is_dropped_after_a_resignation() {
    let mut game = start(json!({ "opponent": "classic", "side": "right" }), 1);
    let job = TurnJob::of(&game).unwrap();
    let answer = job.run(&Stop::default()).unwrap();
    send(&mut game, seat(Side::Right), json!({ "resign": {} })).unwrap();
    assert_eq!(job.accept(&game, answer, 0), None);
}

#[test]
fn in_hidden_order_the_job_does_not_depend_on_the_sealed_turn() {
    let mut game = start(json!({ "opponent": "classic", "order": "hidden" }), 1);
    let job = TurnJob::of(&game).unwrap();
    play(&mut game, 1, "W@e1").unwrap();
    assert_eq!(TurnJob::of(&game), Some(job));
}

#[test]
fn ties_follow_the_seed() {
    let answer = |seed| first_round(&mut start(json!({ "opponent": "classic" }), seed), "W@e1");
    assert!((0..20).all(|seed| answer(seed) == answer(seed)));
    assert!((0..20).map(answer).collect::<HashSet<_>>().len() > 1);
}

#[test]
fn a_take_back_draws_ties_anew_in_hidden_order_only() {
    for (order, varies) in [("alternating", false), ("hidden", true)] {
        let mut game = start(json!({ "opponent": "classic", "order": order }), 7);
        let mut answers = HashSet::new();
        for _ in 0..20 {
            answers.insert(first_round(&mut game, "W@e1"));
            take_back(&mut game).unwrap();
        }
        assert_eq!(answers.len() > 1, varies, "{order}");
    }
}

#[test]
fn a_stop_reaches_the_search() {
    let game = start(json!({ "opponent": "master", "side": "right" }), 1);
    let stopped = Stop::default();
    stopped.stop();
    let [cut_short, whole] =
        [stopped, Stop::default()].map(|stop| TurnJob::of(&game).unwrap().run(&stop).unwrap());
    assert_ne!(cut_short, whole);
}
