//! Decisions, byes and the end of a room.

use feldzug_rules::Record;
use serde_json::json;

use super::{Room, cause, two_minutes_later};
use crate::support::{Server, eventually, text};

#[test]
fn a_decision_is_the_result_in_the_api_the_record_the_link_and_an_import() {
    let (_folder, server) = Server::fresh();
    let room = Room::open(&server, 1, json!({ "rounds": 2 }));
    let players = ["Ada", "Ben"].map(|name| room.join(&server, name));
    room.start(1).expect(200);
    let [left, right] = room.first_pair(&players);
    left.play(1, "W@e1").expect(200);
    right.play(1, "F@f1").expect(200);
    let cases = [
        ("right", "0-1", "right"),
        ("draw", "1/2-1/2", "draw"),
        ("nobody", "0-0", "draw"),
        ("left", "1-0", "left"),
    ];
    for (winner, tag, result) in cases {
        room.decide_all(winner);
        assert_eq!(
            json!([left.view()["result"], right.view()["calledOff"]]),
            json!([result, winner == "nobody"])
        );
        for file in [text(&room.files("en")["records"]), left.client.export()] {
            let record: Record = file.parse().unwrap();
            assert_eq!(
                [record.tag("Result"), record.tag("Termination")],
                [Some(tag), Some("adjudication")]
            );
            for text in [file, format!("#/g/{}", record.link_code())] {
                let other = server.browser();
                let id = other.ask("import", json!({ "text": text })).expect(200)["ids"][0].take();
                let game = other
                    .get(&format!("/api/games/{}", id.as_str().unwrap()))
                    .expect(200);
                assert_eq!([&game["result"], &game["decided"]], [result, winner]);
            }
        }
    }
    assert_eq!(
        left.client
            .ask("import", json!({ "text": left.client.export() }))
            .expect(200)["skipped"],
        1
    );
}

#[test]
fn a_correction_of_an_earlier_round_counts_with_no_margin_and_leaves_the_pairings() {
    let (_folder, server) = Server::fresh();
    let room = Room::open(&server, 3, json!({ "rounds": 1 }));
    let players = ["Ada", "Ben", "Cy"].map(|name| room.join(&server, name));
    room.start(1).expect(200);
    let [left, right] = room.first_pair(&players);
    left.play(1, "W@e1").expect(200);
    right.play(1, "F@f1").expect(200);
    assert_eq!(room.column("margin"), json!([0, 1, -1]));
    let pairs = room.start(2).expect(200)["pairs"][0]["names"].take();
    let after = room
        .direct(json!({ "decide": { "game": left.id, "winner": "right" } }))
        .expect(200);
    assert_eq!(after["pairs"][0]["names"], pairs);
    assert_eq!(
        after["earlier"][0][0]["result"],
        json!({ "winner": "right", "by": "host", "margin": 0 })
    );
    assert_eq!(room.column("margin"), json!([0, 0, 0]));
    assert_eq!(left.view()["result"], "right");
}

#[test]
fn a_bye_counts_ones_own_points_and_the_german_table_suits_a_german_spreadsheet() {
    let (_folder, server) = Server::fresh();
    let room = Room::open(&server, 1, json!({}));
    for name in ["Ada", "Ben", "Cy"] {
        room.join(&server, name);
    }
    let view = room.start(1).expect(200);
    room.join(&server, "Late");
    room.decide_all("draw");
    assert_eq!(room.column("opponents"), json!([1.0, 0.5, 0.5, 0.0]));
    assert_eq!(room.column("rank"), json!([1, 2, 2, null]));
    let table = text(&room.files("de")["standings"]);
    let lines = Vec::from_iter(table.lines());
    assert_eq!(
        lines[0],
        "\u{feff}Platz;Name;Punkte;Punkte der Gegner;Abstand;Durchgang 1: Gegner;Durchgang 1: Punkte"
    );
    assert_eq!(
        lines[1],
        format!("1;{};1;1;0;(Freilos);1", text(&view["bye"]))
    );
    assert!(
        lines[2].contains(";0,5;0,5;0;") && lines[2].ends_with(";0,5"),
        "{table}"
    );
    assert_eq!(lines[4], ";Late;0;0;0;;");
}

#[test]
fn after_all_against_all_a_room_goes_on_until_the_late_joiner_has_met_everybody() {
    let (_folder, server) = Server::fresh();
    let room = Room::open(&server, 5, json!({}));
    let [ada, _] = ["Ada", "Ben"].map(|name| room.join(&server, name));
    assert_eq!(room.start(1).expect(200)["rounds"], 1);
    room.join(&server, "Late");
    for round in 2..=3 {
        room.decide_all("left");
        assert_eq!(room.view(&ada)["isOver"], false);
        let names = room.start(round).expect(200)["pairs"][0]["names"].take();
        assert!(names["left"] == "Late" || names["right"] == "Late");
    }
    room.decide_all("left");
    assert_eq!(cause(room.start(4), 409), "room_over");
}

#[test]
fn a_game_that_nobody_opens_has_no_winner_and_pauses_both() {
    let (folder, server) = Server::fresh();
    let mut room = Room::open(&server, 3, json!({}));
    for name in ["Ada", "Ben", "Cy"] {
        room.join(&server, name);
    }
    room.start(1).expect(200);
    let _server = two_minutes_later(folder.path(), server, vec![&mut room.organiser]);
    let result = eventually("the game ends", || {
        Some(room.view(&room.organiser)["pairs"][0]["result"].take()).filter(|it| !it.is_null())
    });
    assert_eq!(
        result,
        json!({ "winner": "nobody", "by": "time", "margin": 0 })
    );
    assert_eq!(
        room.column("status"),
        json!(["playing", "paused", "paused"])
    );
    assert_eq!(room.column("rank"), json!([1, null, null]));
    assert!(text(&room.files("en")["records"]).contains("[Result \"0-0\"]"));
}
