//! Puzzles, and answers to them.

use std::time::SystemTime;

use feldzug_engine::puzzle;
use serde_json::{Value, json};

use crate::support::{Server, text};

#[test]
fn a_puzzle_is_solved_by_its_solution_and_a_wrong_answer_is_played_out() {
    let (_folder, server) = Server::fresh();
    let client = server.stranger();
    for grade in ["easy", "medium", "hard"] {
        for (number, kind, turns) in [(0, "last-word", 1), (u32::MAX, "first", 2)] {
            let path = format!("/ui/puzzles/{number}?grade={grade}");
            let puzzle = client.get(&path).expect(200);
            assert_eq!((&puzzle["grade"], &puzzle["kind"]), (&json!(grade), &json!(kind)));
            assert_eq!(client.get(&path).expect(200), puzzle);
            let position = &puzzle["board"]["text"];
            let check = |turn: &Value| {
                let end = client.post("/ui/puzzles/check", json!({ "position": position, "turn": turn })).expect(200);
                assert_eq!(end["history"][0]["turns"].as_array().unwrap().len(), turns);
                assert_eq!(end["solved"], text(&end["board"]["result"]) == puzzle["board"]["toPlay"]);
                end["solved"] == true
            };
            assert!(check(&puzzle["solution"]["text"]));
            let draft = client.post("/ui/draft", json!({ "position": position })).expect(200);
            let mut placements = draft["legal"].as_array().unwrap().iter().filter(|step| step["kind"] == "place");
            assert!(placements.any(|step| !check(&step["text"])));
        }
    }
}

#[test]
fn the_daily_puzzle_is_that_of_its_utc_date() {
    let (_folder, server) = Server::fresh();
    let today = || SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() / 86_400;
    let (before, daily, after) = (today(), server.stranger().get("/ui/puzzles/daily").expect(200), today());
    let calendar = rusqlite::Connection::open_in_memory().unwrap();
    let day: u32 =
        calendar.query_row("SELECT unixepoch(?1) / 86400", [text(&daily["date"])], |row| row.get(0)).unwrap();
    assert!((before..=after).contains(&day.into()));
    assert_eq!(daily["board"]["text"], puzzle::daily(day).position.to_string());
}

#[test]
fn a_puzzle_needs_a_number_and_a_grade() {
    let (_folder, server) = Server::fresh();
    for number in ["-1", "4294967296", "x"] {
        server.stranger().get(&format!("/ui/puzzles/{number}?grade=easy")).refused(404, "not_found");
    }
    for query in ["", "?grade=fiendish", "?grade=easy&grade=hard"] {
        server.stranger().get(&format!("/ui/puzzles/1{query}")).refused(400, "bad_request");
    }
}
