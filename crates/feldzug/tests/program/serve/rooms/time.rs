//! What the organiser does about the time.

use serde_json::json;

use super::{Room, cause, two_minutes_later};
use crate::support::Server;

#[test]
fn stopped_clocks_stand_through_a_restart_and_run_on_afterwards() {
    let (folder, server) = Server::fresh();
    let mut room = Room::open(&server, 1, json!({ "clock": { "seconds": 100 } }));
    let players = ["Ada", "Ben"].map(|name| room.join(&server, name));
    room.start(1).expect(200);
    let [mut left, right] = room.first_pair(&players);
    left.play(1, "W@e1").expect(200);
    right.play(1, "F@f1").expect(200);
    let stopped = room
        .direct(json!({ "clocks": { "stopped": true } }))
        .expect(200);
    assert_eq!(stopped["isStopped"], true);
    let progress = &stopped["pairs"][0]["progress"];
    assert_eq!(
        json!([
            progress["round"],
            progress["points"],
            progress["present"]["left"]
        ]),
        json!([2, { "left": 1, "right": 0 }, false])
    );

    let _server = two_minutes_later(
        folder.path(),
        server,
        vec![&mut room.organiser, &mut left.client],
    );
    assert_eq!(left.view()["clock"]["running"], json!([]));
    assert_eq!(
        &room.view(&room.organiser)["pairs"][0]["progress"],
        progress
    );
    room.direct(json!({ "clocks": { "stopped": false } }))
        .expect(200);
    let clock = left.view()["clock"].take();
    assert_eq!(
        json!([clock["running"], clock["remaining"]]),
        json!([["right"], progress["times"]])
    );
}

#[test]
fn the_bell_ends_running_games_by_their_score_and_the_next_round_has_new_terms() {
    let (_folder, server) = Server::fresh();
    let room = Room::open(&server, 2, json!({}));
    let players = Vec::from_iter((0..6).map(|number| room.join(&server, &number.to_string())));
    room.start(1).expect(200);
    let [left, right] = room.first_pair(&players);
    left.play(1, "W@e1").expect(200);
    right.play(1, "P@f1").expect(200);
    let terms =
        |rounds| room.direct(json!({ "terms": { "rounds": rounds, "clock": { "seconds": 60 } } }));
    assert_eq!(cause(terms(3), 409), "room_running");
    let ended = room
        .direct(json!({ "decideAll": { "round": 1 } }))
        .expect(200);
    let winners = Vec::from_iter(
        ended["pairs"]
            .as_array()
            .unwrap()
            .iter()
            .map(|pair| &pair["result"]["winner"]),
    );
    assert_eq!(winners, ["right", "draw", "draw"]);
    assert_eq!(left.view()["result"], "right");

    terms(1).refused(422, "bad_settings");
    assert_eq!(terms(3).expect(200)["rounds"], 3);
    room.direct(json!({ "pause": { "player": 0, "paused": true } }))
        .expect(200);
    assert_eq!(
        room.start(2).expect(200)["pairs"].as_array().unwrap().len(),
        2
    );
    room.direct(json!({ "decideAll": { "round": 1 } }))
        .refused(409, "stale");
    room.direct(json!({ "pause": { "player": 0, "paused": false } }))
        .expect(200);
    assert_eq!(room.view(&players[0])["own"]["status"], "playing");
    let [next, _] = room.first_pair(&players);
    assert_eq!(next.view()["clock"]["times"]["seconds"], 60);
}

#[test]
fn the_next_game_waits_20_seconds_from_the_end_of_the_last() {
    let (folder, server) = Server::fresh();
    let room = Room::open(&server, 3, json!({}));
    let players = ["Ada", "Ben", "Cy"].map(|name| room.join(&server, name));
    room.start(1).expect(200);
    room.decide_all("left");
    room.start(2).expect(200);
    let db = rusqlite::Connection::open(folder.path().join("feldzug.db")).unwrap();
    let sql = "SELECT event ->> 'at' FROM events WHERE event ->> 'kind' = 'decide'";
    let ended_at: i64 = db.query_row(sql, [], |row| row.get(0)).unwrap();
    let [left, _] = room.first_pair(&players);
    assert!(left.view()["clock"]["since"].as_i64().unwrap() >= ended_at + 20_000);
}
