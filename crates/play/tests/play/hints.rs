//! What a hint may rest on, and when it comes too late.

use super::host::request;
use super::*;

#[test]
fn a_hint_knows_neither_the_sealed_turn_nor_the_seed() {
    let job = |seed, sealed: bool| {
        let mut host = Host::new(seed);
        let id = host.ask(
            "create",
            json!({ "opponent": "classic", "order": "hidden" }),
        )["id"]
            .take();
        let view = host.ask(
            if sealed { "computer" } else { "game" },
            json!({ "id": id }),
        );
        assert_eq!(view["version"], u8::from(sealed));
        json!(host.job(&request("hint", json!({ "id": id }))).unwrap())
    };
    (1..10).for_each(|seed| assert_eq!(job(seed, true), job(0, false)));
}

#[test]
fn a_hint_does_not_overtake_the_computers_turn() {
    let mut host = Host::new(0);
    let id = host.ask("create", json!({ "opponent": "novice", "order": "hidden" }))["id"].take();
    let turn = request("computer", json!({ "id": id }));
    let thought = host.job(&turn).unwrap().run(&Stop::default()).unwrap();
    host.ask("hint", json!({ "id": id }));
    assert_eq!(
        host.answer(&turn, Some(thought)).unwrap()["waitingFor"],
        json!(["left"])
    );
}

#[test]
fn a_hint_for_a_turn_that_has_been_played_marks_nothing() {
    let mut host = Host::new(0);
    let id = host.start(json!({ "opponent": "novice", "order": "left-first" }));
    let hint = request("hint", json!({ "id": id }));
    let thought = host.job(&hint).unwrap().run(&Stop::default()).unwrap();
    host.ask(
        "command",
        json!({ "id": id, "turn": { "round": 1, "turn": "W@e1" } }),
    );
    assert_eq!(
        host.answer(&hint, Some(thought.clone())),
        Err(Refusal::OutOfTurn {
            side: Side::Left,
            round: 1
        })
    );
    host.ask("computer", json!({ "id": id }));
    assert_eq!(host.answer(&hint, Some(thought)), Err(Refusal::Stale));
    assert_eq!(host.view(&id)["hints"], 0);
}

#[test]
fn the_opponents_best_answer_is_free_against_the_novice_alone() {
    let mut host = Host::new(0);
    for (opponent, hints) in [("novice", 0), ("classic", 1), ("master", 1)] {
        let id = host.start(json!({ "opponent": opponent, "rounds": 1 }));
        let danger = host.ask("danger", json!({ "id": id, "steps": ["W@e1"] }));
        assert_eq!(
            danger["campaign"]["points"],
            json!({ "left": 0, "right": 1 })
        );
        assert_eq!(
            json!([danger["foreseen"], host.view(&id)["hints"]]),
            json!([opponent == "classic", hints])
        );
    }
}

#[test]
fn how_it_thinks_tells_of_later_turns_only_once_the_game_is_over() {
    let mut host = Host::new(0);
    let id = host.start(json!({ "opponent": "expert", "order": "right-first" }));
    let turns_told = |host: &mut Host| {
        host.ask("thoughts", json!({ "id": id }))[0]["line"]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!(turns_told(&mut host), 1);
    host.ask("command", json!({ "id": id, "resign": {} }));
    assert!(turns_told(&mut host) > 1);
}
