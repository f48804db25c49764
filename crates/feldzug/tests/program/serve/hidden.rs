//! In hidden order no response gives a sealed turn away.

use serde_json::json;

use crate::support::{Seat, Server};

/// All that a client can fetch about a game, less what differs between any two games.
fn everything(seat: &Seat) -> String {
    let view = seat.view();
    let mut listed = seat.client.list().get(0).cloned().unwrap_or_default();
    listed["updatedAt"] = json!(0);
    let thoughts = seat.ui("thoughts", json!({})).text;
    let draft = seat
        .client
        .ask("draft", json!({ "position": view["position"] }))
        .text;
    format!("{view} {listed} {thoughts} {draft}").replace(&seat.id, "ID")
}

#[test]
fn responses_are_the_same_whichever_turn_is_sealed_at_one_screen() {
    let (_folder, server) = Server::fresh();
    for turns in [["W@e1", "F@b3,b3=P"], ["P@f1", "W@i4"]] {
        let [one, other] = turns.map(|turn| {
            let seat = server
                .browser()
                .game(json!({ "opponent": "local", "order": "hidden" }));
            let response = seat
                .play(1, turn)
                .expect(200)
                .to_string()
                .replace(&seat.id, "ID");
            [
                response,
                everything(&seat),
                everything(&seat.as_seen_by(server.stranger())),
            ]
        });
        assert_eq!(one, other);
    }
}

#[test]
fn the_computers_sealed_turn_and_its_reasons_show_only_after_the_campaign() {
    let (_folder, server) = Server::fresh();
    for (level, side, turn) in [
        ("classic", "left", "W@e1"),
        ("classic", "right", "W@f1"),
        ("novice", "left", "W@e1"),
        ("master", "left", "W@e1"),
        ("adept", "right", "W@f1"),
    ] {
        let seat = server
            .browser()
            .game(json!({ "opponent": level, "order": "hidden", "side": side }));
        let thoughts = || seat.ui("thoughts", json!({})).expect(200);
        let sealed = seat.settled();
        assert_eq!(
            (&sealed["version"], &sealed["turns"]),
            (&json!(1), &json!([]))
        );
        assert_eq!(
            (&sealed["board"]["units"], &sealed["board"]["toPlay"]),
            (&json!({}), &json!(side))
        );
        assert_eq!(sealed["history"][0]["turns"], json!([]));
        assert_eq!(thoughts(), json!([]));
        for viewer in [&seat, &seat.as_seen_by(server.stranger())] {
            let all = everything(viewer);
            assert!(!all.contains("margin") && !all.contains("chance"), "{all}");
        }

        seat.play(1, turn).expect(200);
        let next = seat.settled();
        assert_eq!(
            (&next["version"], next["turns"].as_array().unwrap().len()),
            (&json!(3), 2)
        );
        assert_eq!(
            (&thoughts()[0]["round"], &thoughts()[1]),
            (&json!(1), &json!(null))
        );
        if level == "master" {
            assert!(
                thoughts()[0]["chance"]
                    .as_f64()
                    .is_some_and(|chance| (0.0..=1.0).contains(&chance))
            );
        }
    }
}
