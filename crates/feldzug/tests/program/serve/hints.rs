//! Hints, and what they do to a game and to the player's record.

use serde_json::{Value, json};

use super::positions::LAST_TURN;
use crate::support::{Client, Server, text};

#[test]
fn a_hint_goes_on_from_the_steps_made_and_wins() {
    let (_folder, server) = Server::fresh();
    let position = "....:W.../....:..../....:.... 1/1 l 0:0 -:- right-first";
    let seat = server
        .browser()
        .game(json!({ "opponent": "master", "position": position }));
    let hint = |steps: &[&str]| seat.ui("hint", json!({ "steps": steps })).expect(200);
    let turn = |hint: &Value| text(&hint["turn"]);
    // After its own step the Water only ties, and as a Plant it gets through.
    let on_track = hint(&["W@e1"]);
    assert_eq!(turn(&on_track), "W@e1,e1=P");
    assert_eq!(
        json!([on_track["idea"], on_track["wins"], on_track["answer"]]),
        json!([{ "theme": "break", "row": 1, "units": 0, "element": null }, true, null])
    );
    assert_eq!(turn(&hint(&["P@e1"])), "P@e1");

    let astray = turn(&hint(&["F@e2", "e2-e3", "e3-d3"]));
    assert!(!astray.starts_with("F@e2"));
    let end = seat.play(1, &astray).expect(200);
    assert_eq!((&end["result"], &end["hints"]), (&json!("left"), &json!(1)));
    seat.ui("hint", json!({})).refused(409, "game_over");
}

#[test]
fn a_turn_is_marked_once_and_stays_playable() {
    let (folder, server) = Server::fresh();
    let seat = server.game(json!({ "opponent": "classic", "order": "left-first" }));
    seat.ui("hint", json!({ "steps": ["W@f1"] }))
        .refused(422, "illegal_turn");
    assert_eq!(seat.view()["hints"], 0);
    for _ in 0..2 {
        assert_eq!(
            seat.ui("hint", json!({})).expect(200)["answer"]["foreseen"],
            true
        );
    }
    assert_eq!(
        (&seat.view()["hints"], &seat.view()["version"]),
        (&json!(1), &json!(1))
    );
    seat.offer(json!({ "round": 1, "turn": "W@e1", "revision": 0 }))
        .expect(200);
    let version = seat.settled()["version"].take();
    seat.ui("hint", json!({})).expect(200);
    assert_eq!(
        seat.ui("take-back", json!({ "version": version }))
            .expect(200)["hints"],
        2
    );
    drop(server);
    let server = Server::start(folder.path());
    assert_eq!(seat.as_seen_by(server.stranger()).view()["hints"], 2);
}

#[test]
fn hints_need_a_seat_against_the_computer() {
    let (_folder, server) = Server::fresh();
    server
        .browser()
        .game(json!({ "opponent": "local" }))
        .ui("hint", json!({}))
        .refused(403, "no_hints");
    let seat = server.game(json!({ "opponent": "novice" }));
    seat.as_seen_by(server.browser())
        .ui("hint", json!({}))
        .refused(403, "no_seat");
    assert_eq!(seat.view()["hints"], 0);
}

/// Wins a game in which it has every last word, by the analysis board's turns.
fn win(browser: &Client, level: &str, with_hint: bool) {
    let seat = browser.game(json!({ "opponent": level, "side": "right", "rows": 3 }));
    for round in 1..=8 {
        let found = browser
            .ask(
                "analysis",
                json!({ "position": seat.settled()["position"], "lines": 1 }),
            )
            .expect(200);
        if with_hint {
            seat.ui("hint", json!({})).expect(200);
        }
        seat.play(round, &text(&found["lines"][0]["turn"]["text"]))
            .expect(200);
    }
    while seat.view()["result"].is_null() {
        seat.settled();
    }
    assert_eq!(seat.view()["result"], "right");
    seat.ui("seen", json!({ "round": 8 })).expect(200);
}

#[test]
fn the_record_counts_unassisted_games_apart() {
    let (_folder, server) = Server::fresh();
    let browser = server.browser();
    let record = |client: &Client| client.ask("results", json!({})).expect(200);
    browser.game(json!({ "opponent": "novice" }));
    for settings in [
        json!({ "opponent": "novice" }),
        json!({ "opponent": "novice", "position": LAST_TURN, "side": "right" }),
        json!({ "opponent": "local" }),
    ] {
        browser.game(settings).ui("resign", json!({})).expect(200);
    }
    win(&browser, "novice", true);
    assert_eq!(record(&browser)["levels"][0]["beaten"], false);
    win(&browser, "novice", false);
    let mine = record(&browser);
    assert_eq!(
        mine["levels"][0],
        json!({ "level": "novice", "won": 1, "drawn": 0, "lost": 1, "assisted": 2, "beaten": true, "best": null })
    );

    let blank = ["novice", "classic", "adept", "expert", "master"]
        .map(|level| json!({ "level": level, "won": 0, "drawn": 0, "lost": 0, "assisted": 0, "beaten": false, "best": null }));
    for other in [server.browser(), server.stranger()] {
        assert_eq!(record(&other)["levels"], json!(blank));
    }
}
