//! Lines, analysis and games that begin in any position.

use serde_json::{Value, json};

use crate::support::{Client, Server, text};

/// Right has the game's last turn. Plant in row 1 beats the Water unit; Fire loses to it.
pub(crate) const LAST_TURN: &str = "...W:..../....:..../....:.... 1/1 r 0:0 -:- left-first";
const MID_ROUND: &str = "...W:..../....:..../....:.... 3/4 r 2:1 -:2 left-first";
const HIDDEN: &str = "...W:..../....:..../....:.... 2/3 r 0:0 -:- hidden";
const OVER: &str = "...W:..../....:..../....:.... 1/1 - 1:0 1:- left-first";

fn line(server: &Server, position: &str, turns: &[&str]) -> Value {
    server
        .stranger()
        .ask("replay", json!({ "position": position, "turns": turns }))
        .expect(200)
}

#[test]
fn a_line_has_the_history_of_the_same_game() {
    let (_folder, server) = Server::fresh();
    for (position, turns) in [
        (MID_ROUND, [(3, "P@f1"), (4, "F@e2")]),
        (HIDDEN, [(2, "P@f1"), (2, "F@e2")]),
    ] {
        let seat = server
            .browser()
            .game(json!({ "opponent": "local", "position": position }));
        for (round, turn) in turns {
            seat.play(round, turn).expect(200);
        }
        let (game, line) = (
            seat.view(),
            line(&server, position, &turns.map(|turn| turn.1)),
        );
        assert_eq!(line["board"], game["board"]);
        for part in ["round", "turns", "campaign"] {
            assert_eq!(
                [0, 1].map(|n| &line["history"][n][part]),
                [0, 1].map(|n| &game["history"][n][part])
            );
        }
        assert_eq!(
            line["history"][0]["campaign"]["rows"][0]["through"]["cells"],
            json!(["f1"])
        );
    }
    let unpaired = line(&server, HIDDEN, &["F@e2"]);
    assert_eq!(
        (
            &unpaired["history"][0]["turns"][0]["text"],
            text(&unpaired["board"]["text"])
        ),
        (&json!("F@e2"), HIDDEN.into())
    );
    let over = line(&server, OVER, &[]);
    assert_eq!(
        (&over["history"], &over["board"]["result"]),
        (&json!([]), &json!("left"))
    );
}

#[test]
fn every_route_points_at_the_fault_in_a_position_or_a_turn() {
    let (_folder, server) = Server::fresh();
    let ask = |route: &str, position: &str, turn: &str| {
        let body = match route {
            "create" => json!({ "position": position, "opponent": "novice" }),
            "replay" => json!({ "position": position, "turns": [turn] }),
            "attempt" => json!({ "position": position, "turn": turn }),
            _ => json!({ "position": position }),
        };
        server.browser().ask(route, body)
    };
    for route in ["replay", "analysis", "create", "draft", "attempt"] {
        let body = ask(route, &LAST_TURN.replace('W', "ä"), "P@f1").refused(422, "bad_position");
        assert_eq!(
            (&body["cause"], &body["column"]),
            (&json!("unit"), &json!(4)),
            "{route}"
        );
    }
    for route in ["replay", "attempt"] {
        assert_eq!(
            ask(route, LAST_TURN, "P@e2").refused(422, "illegal_turn")["cell"],
            "e2",
            "{route}"
        );
        assert_eq!(
            ask(route, LAST_TURN, "P@").refused(422, "illegal_turn")["cause"],
            "notation",
            "{route}"
        );
        assert_eq!(
            ask(route, OVER, "P@f1").refused(422, "illegal_turn")["cause"],
            "game_over",
            "{route}"
        );
    }
    ask("create", OVER, "").refused(409, "game_over");
    ask("attempt", MID_ROUND, "P@f1").refused(400, "bad_request");
    ask("attempt", HIDDEN, "P@f1").refused(400, "bad_request");
    server
        .browser()
        .ask("create", json!({ "original": true, "position": MID_ROUND }))
        .refused(422, "bad_settings");
}

#[test]
fn a_game_from_the_middle_of_a_round_can_be_taken_back_watched_listed_and_played_again() {
    let (folder, server) = Server::fresh();
    let browser = server.browser();
    let seat =
        browser.game(json!({ "opponent": "classic", "side": "right", "position": MID_ROUND }));
    let fresh = seat.view();
    assert_eq!(
        (
            &fresh["seen"],
            &fresh["canTakeBack"],
            &fresh["history"][0]["round"]
        ),
        (&json!(2), &json!(false), &json!(3))
    );
    seat.play(3, "P@f1").expect(200);
    seat.settled();
    let watched = seat.ui("seen", json!({ "round": 9 })).expect(200);
    assert_eq!(watched["seen"], 3);
    let back = seat
        .ui("take-back", json!({ "version": watched["version"] }))
        .expect(200);
    assert_eq!(
        (&back["history"], &back["seen"], &back["position"]),
        (&fresh["history"], &json!(2), &json!(MID_ROUND))
    );
    seat.ui("resign", json!({})).expect(200);

    drop(server);
    let server = Server::start(folder.path());
    let seat = seat.as_seen_by(Client {
        url: server.url.clone(),
        ..browser
    });
    let listed = seat.client.list()[0].take();
    assert_eq!(
        (
            &listed["board"]["text"],
            &listed["takeBacks"],
            &listed["hints"]
        ),
        (&json!(MID_ROUND), &json!(1), &json!(0))
    );
    let again = seat.ui("rematch", json!({})).expect(200);
    assert_eq!(
        (&again["history"][0]["start"]["text"], &again["seats"]),
        (&json!(MID_ROUND), &json!(["left"]))
    );
}

#[test]
fn analysis_gives_the_best_turns_first() {
    let (_folder, server) = Server::fresh();
    let ask = |position: &str, lines: Value| {
        server
            .stranger()
            .ask("analysis", json!({ "position": position, "lines": lines }))
    };
    let figures = |found: &Value, field: &str| -> Vec<f64> {
        found["lines"]
            .as_array()
            .unwrap()
            .iter()
            .map(|line| line[field].as_f64().unwrap())
            .collect()
    };
    let found = ask(LAST_TURN, Value::Null).expect(200);
    let margins = figures(&found, "margin");
    assert_eq!(
        (&found["exact"], margins.len(), margins[0]),
        (&json!(true), 3, -1.0)
    );
    assert!(
        margins.is_sorted(),
        "right wants the lowest margin: {margins:?}"
    );
    assert_eq!(
        line(
            &server,
            LAST_TURN,
            &[&text(&found["lines"][0]["turn"]["text"])]
        )["board"]["result"],
        "right"
    );

    let mixed = ask(HIDDEN, json!(5)).expect(200);
    assert_eq!(
        (&mixed["exact"], &mixed["lines"][0]["turn"]["side"]),
        (&json!(false), &json!("right"))
    );
    assert!(
        figures(&mixed, "chance").is_sorted_by(|one, next| one >= next),
        "{mixed}"
    );
    assert_eq!(ask(OVER, json!(1)).expect(200)["lines"], json!([]));
    for lines in [0, 6, -1] {
        ask(LAST_TURN, json!(lines)).refused(400, "bad_request");
    }
}
