//! Whole games, and the routes around them.

use feldzug_rules::{Game, Order, Position, Settings};
use serde_json::{Value, json};

use crate::support::{Client, Seat, Server, text};

/// Plays the first legal turn until the game is over.
fn play_out(seat: &Seat) -> Value {
    loop {
        let view = seat.settled();
        if !view["result"].is_null() {
            return view;
        }
        let position: Position = text(&view["position"]).parse().unwrap();
        seat.play(position.round().into(), &position.turns()[0].to_string())
            .expect(200);
    }
}

#[test]
fn a_whole_game_is_played_in_every_order_on_either_side() {
    let (_folder, server) = Server::fresh();
    for (order, side) in Order::ALL
        .into_iter()
        .flat_map(|order| [(order, "left"), (order, "right")])
    {
        let end = play_out(
            &server.game(json!({ "opponent": "classic", "side": side, "order": order.name() })),
        );
        let mut replay = Game::new(Position::start(Settings::new(4, 8, order).unwrap()));
        for turn in end["turns"].as_array().unwrap() {
            replay.play(text(turn).parse().unwrap()).unwrap();
        }
        assert_eq!(end["position"], replay.position().to_string());
        assert_eq!(end["result"], replay.position().outcome().unwrap().name());
        assert_eq!(end["seats"], json!([side]));
    }
}

#[test]
fn only_a_seat_may_change_a_game() {
    let (_folder, server) = Server::fresh();
    let seat = server.game(json!({ "opponent": "classic" }));
    let other = server.game(json!({ "opponent": "classic" })).client;
    for (client, status) in [
        (server.stranger(), 401),
        (other, 403),
        (server.browser(), 403),
    ] {
        let onlooker = seat.as_seen_by(client);
        onlooker.play(1, "W@e1").refused(status, "no_seat");
        for action in [
            "take-back",
            "resign",
            "seen",
            "rematch",
            "delete",
            "hint",
            "computer",
        ] {
            onlooker
                .ui(action, json!({ "version": 0, "round": 1 }))
                .refused(status, "no_seat");
        }
        assert_eq!(onlooker.view()["seats"], json!([]));
    }
    assert_eq!(seat.view()["version"], 0);
}

#[test]
fn an_illegal_turn_names_its_cause_and_place() {
    let (_folder, server) = Server::fresh();
    let seat = server.game(json!({ "opponent": "classic" }));
    for (turn, details) in [
        ("W@e1,e1=F", json!(["wrong_conversion", "e1", "P"])),
        ("W@f1", json!(["enemy_side", "f1", null])),
        ("<b>", json!(["notation", null, null])),
    ] {
        let by_turn = seat.play(1, turn);
        let steps: Vec<_> = turn.split(',').collect();
        let by_draft = seat
            .client
            .ask("draft", json!({ "position": "startpos", "steps": steps }));
        for refusal in [by_turn, by_draft].map(|response| response.refused(422, "illegal_turn")) {
            assert_eq!(
                json!([refusal["cause"], refusal["cell"], refusal["element"]]),
                details
            );
        }
    }
    assert_eq!(seat.view()["turns"], json!([]));
}

#[test]
fn bad_wishes_are_refused() {
    let (_folder, server) = Server::fresh();
    for (field, value, code, named) in [
        ("opponent", json!("nobody"), "unknown_opponent", "nobody"),
        ("opponent", json!("local"), "unknown_opponent", "local"),
        ("opponent", json!(null), "unknown_opponent", "opponent"),
        ("side", json!("top"), "bad_settings", "side"),
        ("order", json!("random"), "bad_settings", "order"),
        ("rows", json!(2), "bad_settings", "rows"),
        ("rows", json!(260), "bad_settings", "rows"),
        ("rounds", json!(-1), "bad_settings", "rounds"),
    ] {
        let mut settings = json!({ "opponent": "classic" });
        settings[field] = value;
        let refusal = server
            .stranger()
            .post("/api/games", settings)
            .refused(422, code);
        assert!(text(&refusal["message"]).contains(named), "{refusal}");
    }
}

#[test]
fn a_rematch_swaps_sides_except_under_the_original_rules() {
    let (_folder, server) = Server::fresh();
    for (original, side, order) in [
        (false, "right", "alternating"),
        (true, "left", "left-first"),
    ] {
        let seat = server
            .browser()
            .game(json!({ "opponent": "classic", "original": original, "rows": 5 }));
        seat.ui("rematch", json!({})).refused(409, "not_finished");
        assert_eq!(seat.ui("resign", json!({})).expect(200)["result"], "right");
        let next = seat.ui("rematch", json!({})).expect(200);
        assert_eq!(next["seats"], json!([side]));
        assert_eq!(next["players"][side]["kind"], "person");
        assert_eq!(
            (&next["board"]["order"], &next["board"]["rows"]),
            (&json!(order), &json!(5))
        );
    }
}

#[test]
fn a_browser_lists_its_own_games_only() {
    let (_folder, server) = Server::fresh();
    let (mine, theirs) = (server.browser(), server.browser());
    let made =
        [&mine, &theirs, &mine].map(|browser| browser.game(json!({ "opponent": "local" })).id);
    let listed = |client: &Client| -> Vec<String> {
        client
            .list()
            .as_array()
            .unwrap()
            .iter()
            .map(|game| text(&game["id"]))
            .collect()
    };
    assert_eq!(listed(&mine), [made[2].as_str(), &made[0]]);
    assert_eq!(listed(&theirs), [made[1].as_str()]);
    assert!(listed(&server.stranger()).is_empty());
}

#[test]
fn the_public_route_refuses_what_only_the_page_may_ask() {
    let (_folder, server) = Server::fresh();
    for settings in [
        json!({ "opponent": "friend", "original": true }),
        json!({ "opponent": "classic", "position": "startpos" }),
    ] {
        server
            .stranger()
            .post("/api/games", settings)
            .refused(422, "bad_settings");
    }
}

#[test]
fn a_mistyped_field_is_refused_by_name() {
    let (_folder, server) = Server::fresh();
    let (inviter, invite) = server.invitation(json!({}));
    for (response, field) in [
        (
            server
                .stranger()
                .post("/api/games", json!({ "opponent": "classic", "rouns": 3 })),
            "rouns",
        ),
        (
            inviter.offer(json!({ "round": 1, "turn": "W@e1", "revison": 7 })),
            "revison",
        ),
        (
            server.stranger().post(
                &format!("/api/games/{}/join", inviter.id),
                json!({ "invite": invite, "nam": "B" }),
            ),
            "nam",
        ),
    ] {
        assert!(
            response.refused(400, "bad_request")["message"]
                .as_str()
                .unwrap()
                .contains(&format!("`{field}`"))
        );
    }
}
