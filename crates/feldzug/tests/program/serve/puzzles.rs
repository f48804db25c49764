//! Puzzles, and answers to them.

use feldzug_engine::puzzle;
use serde_json::{Value, json};

use crate::support::{Server, text};

#[test]
fn a_puzzle_is_solved_by_its_solution_and_a_wrong_answer_is_played_out() {
    let (_folder, server) = Server::fresh();
    let client = server.stranger();
    for grade in ["easy", "medium", "hard"] {
        for (number, kind, turns) in [(0, "last-word", 1), (u32::MAX, "first", 2)] {
            let find = || {
                client
                    .ask(
                        "puzzle",
                        json!({ "named": { "numbered": [grade, number] } }),
                    )
                    .expect(200)
            };
            let puzzle = find();
            assert_eq!(
                (&puzzle["grade"], &puzzle["kind"]),
                (&json!(grade), &json!(kind))
            );
            assert_eq!(find(), puzzle);
            let position = &puzzle["board"]["text"];
            let check = |turn: &Value| {
                let end = client
                    .ask("attempt", json!({ "position": position, "turn": turn }))
                    .expect(200);
                assert_eq!(end["history"][0]["turns"].as_array().unwrap().len(), turns);
                assert_eq!(
                    end["solved"],
                    text(&end["board"]["result"]) == puzzle["board"]["toPlay"]
                );
                end["solved"] == true
            };
            assert!(check(&puzzle["solution"]["text"]));
            let draft = client
                .ask("draft", json!({ "position": position }))
                .expect(200);
            let mut placements = draft["legal"]
                .as_array()
                .unwrap()
                .iter()
                .filter(|step| step["kind"] == "place");
            assert!(placements.any(|step| !check(&step["text"])));
        }
    }
}

#[test]
fn the_daily_puzzle_is_that_of_its_date() {
    let (_folder, server) = Server::fresh();
    let daily = server
        .stranger()
        .ask("puzzle", json!({ "named": { "daily": "2026-12-25" } }))
        .expect(200);
    assert_eq!(
        daily["board"]["text"],
        puzzle::daily(20_812).position.to_string()
    );
}

#[test]
fn a_puzzle_needs_a_number_and_a_grade() {
    let (_folder, server) = Server::fresh();
    for name in [
        json!(["easy", -1]),
        json!(["easy", 1_u64 << 32]),
        json!(["easy", "x"]),
        json!([1]),
        json!(["fiendish", 1]),
    ] {
        server
            .stranger()
            .ask("puzzle", json!({ "named": { "numbered": name } }))
            .refused(400, "bad_request");
    }
}
