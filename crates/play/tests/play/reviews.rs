use feldzug_play::jobs::Review;
use feldzug_play::library;

use super::*;

fn played(settings: Value, turns: [&str; 2]) -> GameState {
    let mut game = start(settings, 1);
    for (round, turn) in (1..).zip(turns) {
        let_computer_play(&mut game);
        play(&mut game, round, turn).unwrap();
    }
    let_computer_play(&mut game);
    game
}

fn reviewed(game: &GameState) -> Value {
    let (review, mut verdicts) = (Review::of(game).unwrap(), Vec::new());
    while let Some(job) = review.next(&verdicts) {
        verdicts.push(job.1.run(&Stop::default()).unwrap());
    }
    json!(review.view(&verdicts))
}

#[test]
fn a_game_against_classic_is_judged_alike_after_an_import() {
    let game = played(json!({ "original": true, "rounds": 2 }), ["W@e1", "W@e2"]);
    let record = library::record(&game, seat(Side::Left), None).to_string();
    let copy = GameState::new(&library::import(record.as_bytes()).unwrap()[0].game).unwrap();
    assert_eq!(reviewed(&game)["verdicts"][0]["foresees"], true);
    assert_eq!(reviewed(&copy), reviewed(&game));
}

#[test]
fn a_winner_against_the_computer_is_shown_a_slip_of_their_own() {
    let game = played(json!({ "opponent": "classic", "rounds": 2, "headStart": 10 }), ["W@e1", "W@e2"]);
    let review = reviewed(&game);
    let verdict = &review["verdicts"][review["decisive"].as_u64().unwrap() as usize];
    assert_eq!(view(&game, seat(Side::Left))["result"], "left");
    assert_eq!(json!([verdict["turn"]["text"], verdict["grade"]]), json!(["W@e2", "blunder"]));
}
