//! The levels, and what they tell of their turns.

use serde_json::{Value, json};

use crate::support::{Seat, Server};

fn thoughts(seat: &Seat) -> Value {
    seat.ui("thoughts", json!({})).expect(200)
}

#[test]
fn each_level_plays_and_its_thoughts_survive_a_crash() {
    let (folder, server) = Server::fresh();
    let levels = [
        ("novice", json!(["novice", null])),
        ("classic", json!(["classic", null])),
        ("adept", json!(["search", "standing"])),
        ("expert", json!(["search", "estimate"])),
        ("master", json!(["search", "estimate"])),
    ];
    let games = levels.map(|(level, expected)| {
        let seat = server.game(json!({ "opponent": level, "side": "right" }));
        assert_eq!(seat.settled()["players"]["left"]["level"], level);
        let told = thoughts(&seat);
        assert_eq!(
            json!([told[0]["kind"], told[0]["basis"]]),
            expected,
            "{level}"
        );
        (seat, told)
    });
    drop(server);
    let server = Server::start(folder.path());
    for (seat, told) in games {
        assert_eq!(thoughts(&seat.as_seen_by(server.stranger())), told);
    }
}

#[test]
fn the_margin_of_the_last_turn_is_the_result() {
    let (_folder, server) = Server::fresh();
    let seat = server.game(json!({ "opponent": "master", "rounds": 1 }));
    seat.play(1, "W@e1").expect(200);
    let points = seat.settled()["board"]["points"].take();
    let margin = points["left"].as_f64().unwrap() - points["right"].as_f64().unwrap();
    let told = thoughts(&seat)[0].take();
    assert_eq!(
        (&told["basis"], told["margin"].as_f64()),
        (&json!("exact"), Some(margin))
    );
    assert!(margin < 0.0);
}

#[test]
fn thoughts_go_with_a_turn_that_is_taken_back() {
    let (_folder, server) = Server::fresh();
    let seat = server.game(json!({ "opponent": "expert", "order": "left-first" }));
    seat.play(1, "W@e1").expect(200);
    let version = seat.settled()["version"].take();
    assert_ne!(thoughts(&seat), json!([]));
    seat.ui("take-back", json!({ "version": version }))
        .expect(200);
    assert_eq!(thoughts(&seat), json!([]));
    seat.play(1, "F@e3").expect(200);
    let played = seat.settled()["history"][0]["turns"][1]["steps"].take();
    assert_eq!(thoughts(&seat)[0]["line"][0]["steps"], played);
}
