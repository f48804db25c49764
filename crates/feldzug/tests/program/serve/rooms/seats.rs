//! Names, new phones, removals and a deleted room.

use serde_json::json;

use super::{Room, cause};
use crate::support::Server;

#[test]
fn names_differ_by_emoji_and_must_be_visible() {
    let (_folder, server) = Server::fresh();
    let room = Room::open(&server, 1, json!({}));
    for name in [
        "Ben 🦊",
        "Ben 🐻",
        "ben🦊",
        "🇩🇪",
        "🇫🇷",
        "❤️",
        "❤",
        "Zoë",
        "Zoe\u{308}",
        "B\u{3164}en 🐻",
    ] {
        room.join(&server, name);
    }
    assert_eq!(
        room.column("name"),
        json!([
            "Ben 🦊",
            "Ben 🐻",
            "ben🦊 2",
            "🇩🇪",
            "🇫🇷",
            "❤️",
            "❤ 2",
            "Zoë",
            "Zoe\u{308} 2",
            "B\u{3164}en 🐻 2"
        ])
    );
    for name in [
        "\u{3164}",
        "\u{115f}\u{1160}",
        "\u{ffa0}",
        "\u{2800}",
        "\u{200b}",
        "\u{e0041}",
    ] {
        let refused = room.ask(
            &server.browser(),
            "attend",
            json!({ "join": { "name": name } }),
        );
        assert_eq!(cause(refused, 409), "room_nameless", "{name:?}");
    }
}

#[test]
fn a_name_that_is_taken_is_asked_about_and_a_refusal_is_told() {
    let (_folder, server) = Server::fresh();
    let room = Room::open(&server, 1, json!({}));
    room.join(&server, "Ben");
    let phone = server.browser();
    let attend = |fields| room.ask(&phone, "attend", fields).expect(200);
    let view = attend(json!({ "arrive": { "name": " ben" } }));
    assert_eq!(json!([view["namesake"], view["own"]]), json!([0, null]));
    attend(json!({ "claim": { "player": 0 } }));
    room.direct(json!({ "answer": { "claim": 1, "grant": false } }))
        .expect(200);
    assert_eq!(room.view(&phone)["isRefused"], true);

    // Having joined anew by mistake does not stand in the way.
    assert_eq!(
        attend(json!({ "join": { "name": "Ben" } }))["own"]["name"],
        "Ben 2"
    );
    assert_eq!(
        attend(json!({ "claim": { "player": 0 } }))["isRefused"],
        false
    );
    room.direct(json!({ "answer": { "claim": 2, "grant": true } }))
        .expect(200);
    assert_eq!(
        json!([room.view(&phone)["own"]["name"], room.column("name")]),
        json!(["Ben", ["Ben"]])
    );
}

#[test]
fn a_removed_name_is_shown_nowhere_and_coming_back_takes_consent() {
    let (_folder, server) = Server::fresh();
    let room = Room::open(&server, 3, json!({}));
    let players = ["Rude", "Ben", "Cy", "Di"].map(|name| room.join(&server, name));
    let mut games = Vec::new();
    for round in 1..=2 {
        room.decide_all("draw");
        room.start(round).expect(200);
        games.push(room.seat(&players[0]).unwrap());
    }
    room.direct(json!({ "remove": { "player": 0 } }))
        .expect(200);
    let seen = json!([
        room.view(&room.organiser),
        room.files("en"),
        games[0].view(),
        games[1].view()
    ]);
    assert!(!seen.to_string().contains("Rude"));

    let asking = room
        .ask(&players[0], "attend", json!({ "join": { "name": "Ada" } }))
        .expect(200);
    assert_eq!(
        json!([asking["own"], asking["claims"]]),
        json!([null, [{ "number": 1, "name": "Ada", "isReturn": true }]])
    );
    room.direct(json!({ "answer": { "claim": 1, "grant": true } }))
        .expect(200);
    assert_eq!(room.view(&players[0])["own"]["name"], "Ada");
    assert!(games[0].view()["players"].to_string().contains("Ada"));
}

#[test]
fn turns_that_are_under_way_are_told_that_the_room_is_deleted() {
    let (_folder, server) = Server::fresh();
    let room = Room::open(&server, 1, json!({ "order": "hidden" }));
    let players = Vec::from_iter((0..24).map(|number| room.join(&server, &number.to_string())));
    room.start(1).expect(200);
    let seats = Vec::from_iter(players.iter().map(|client| room.seat(client).unwrap()));
    let turns = Vec::from_iter(seats.iter().map(|seat| {
        if seat.view()["seats"][0] == "left" {
            "W@e1"
        } else {
            "F@f1"
        }
    }));
    std::thread::scope(|scope| {
        for (seat, turn) in seats.iter().zip(turns) {
            scope.spawn(move || {
                let refused = std::iter::repeat_with(|| seat.play(1, turn))
                    .find(|answer| answer.status != 200);
                assert_eq!(cause(refused.unwrap(), 404), "room_gone");
            });
        }
        room.direct(json!({ "delete": {} })).expect(200);
    });
}
