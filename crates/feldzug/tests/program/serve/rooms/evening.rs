//! Whole rooms, from joining to the files.

use feldzug_rules::Record;
use serde_json::{Value, json};

use super::{Room, cause, two_minutes_later};
use crate::support::{Server, eventually, text};

#[test]
fn three_play_all_against_all_and_get_their_files() {
    let (_folder, server) = Server::fresh();
    let room = Room::open(&server, 9, json!({ "rounds": 1, "bonus": "none" }));
    assert_eq!(cause(room.start(1), 409), "room_too_few");
    let players = ["Anna", " anna", "=1+1; @x"].map(|name| room.join(&server, name));
    assert_eq!(room.column("name"), json!(["Anna", "anna 2", "=1+1; @x"]));
    for round in 1..=3 {
        assert_eq!(room.start(round).expect(200)["rounds"], 3);
        assert_eq!(room.start(round).expect(200)["round"], round);
        assert_eq!(cause(room.start(round + 1), 409), "room_running");
        let seat = players
            .iter()
            .find_map(|client| {
                room.seat(client)
                    .filter(|it| it.view()["seats"][0] == "left")
            })
            .unwrap();
        seat.api("resign", json!({})).expect(200);
        seat.client
            .ask(&format!("rematch?game={}", seat.id), json!({}))
            .refused(403, "no_seat");
        players
            .iter()
            .for_each(|client| drop(client.ask(&format!("delete?game={}", seat.id), json!({}))));
    }
    assert_eq!(
        json!([
            room.view(&players[0])["isOver"],
            room.column("points"),
            room.column("rank")
        ]),
        json!([true, [2.0, 2.0, 2.0], [1, 1, 1]])
    );
    assert_eq!(cause(room.start(4), 409), "room_over");
    let files = room
        .ask(&players[0], "roomFiles", json!({ "zone": [] }))
        .expect(200);
    assert!(
        text(&files["standings"]).contains("\n1,'=1+1; '@x,2,6,0,anna 2,"),
        "{files}"
    );
    let records = Vec::from_iter(Record::games(&text(&files["records"])).map(Result::unwrap));
    assert_eq!(
        Vec::from_iter(records.iter().map(|it| it.tag("Event").unwrap())),
        ["Club, heat 1", "Club, heat 2", "Club, heat 3"]
    );
    assert!(
        records
            .iter()
            .all(|it| it.resigned().is_some()
                && it.game().start().to_string().ends_with("bonus=none"))
    );
}

#[test]
fn only_the_organiser_directs_and_no_view_gives_a_secret_away() {
    let (_folder, server) = Server::fresh();
    let room = Room::open(&server, 1, json!({ "order": "hidden" }));
    let players = ["Ada", "Ben"].map(|name| room.join(&server, name));
    for client in [&players[0], &server.stranger()] {
        for direction in [
            json!({ "start": { "round": 1, "repeat": true } }),
            json!({ "delete": {} }),
            json!({ "remove": { "player": 1 } }),
        ] {
            assert_eq!(
                cause(room.ask(client, "direct", direction), 403),
                "room_not_host"
            );
        }
    }
    room.direct(json!({ "door": { "open": false } }))
        .expect(200);
    assert_eq!(
        cause(
            room.ask(
                &server.browser(),
                "attend",
                json!({ "join": { "name": "Cy" } })
            ),
            409
        ),
        "room_closed"
    );
    room.start(1).expect(200);
    let seat = room.seat(&players[0]).unwrap();
    let turn = text(&seat.play_any().unwrap()["turns"][0]);
    for client in [&room.organiser, &players[1], &server.stranger()] {
        let (view, files) = (
            room.view(client),
            room.ask(client, "roomFiles", json!({ "zone": [] }))
                .expect(200),
        );
        assert_eq!(view["pairs"][0]["board"]["units"], json!({}));
        assert!(!files.to_string().contains(&turn) && !view.to_string().contains("device"));
    }
    seat.client
        .ask(
            &format!("command?game={}", seat.id),
            json!({ "name": { "name": "Rude" } }),
        )
        .refused(403, "no_seat");
    room.direct(json!({ "rename": { "player": 0, "name": "ben" } }))
        .expect(200);
    assert_eq!(
        seat.view()["players"][text(&seat.view()["seats"][0])]["name"],
        "ben 2"
    );
}

#[test]
fn the_organiser_moves_a_seat_decides_a_game_and_chooses_a_repeat() {
    let (_folder, server) = Server::fresh();
    let room = Room::open(&server, 5, json!({ "rounds": 1 }));
    let mut players = Vec::from(["Ada", "Ben", "Cy", "Di"].map(|name| room.join(&server, name)));
    room.start(1).expect(200);
    let (old, phone) = (room.seat(&players[0]).unwrap(), server.browser());
    let side = old.view()["seats"].take();
    let claim = room
        .ask(&phone, "attend", json!({ "claim": { "player": 0 } }))
        .expect(200)["claims"][0]["number"]
        .take();
    assert_eq!(
        json!([room.view(&phone)["own"], room.view(&players[1])["claims"]]),
        json!([null, []])
    );
    room.direct(json!({ "answer": { "claim": claim, "grant": true } }))
        .expect(200);
    assert_eq!(
        [
            room.seat(&phone).unwrap().view()["seats"].take(),
            old.view()["seats"].take()
        ],
        [side.clone(), json!([])]
    );
    players[0] = phone;

    room.direct(json!({ "decide": { "game": old.id, "winner": "nobody" } }))
        .expect(200);
    room.direct(json!({ "decide": { "game": old.id, "winner": side[0] } }))
        .expect(200);
    room.ask(&players[1], "attend", json!({ "leave": {} }))
        .expect(200);
    room.direct(json!({ "remove": { "player": 2 } }))
        .expect(200);
    assert_eq!(
        (
            old.view()["result"].take(),
            room.column("name"),
            room.column("points")
        ),
        (
            side[0].clone(),
            json!(["Ada", "Ben", "Di"]),
            json!([1.0, 0.0, 0.0])
        )
    );
    assert_eq!(cause(room.start(2), 409), "room_repeat");
    room.direct(json!({ "start": { "round": 2, "repeat": true } }))
        .expect(200);
    room.play_round(&players);
    assert_eq!(
        room.direct(json!({ "end": {} })).expect(200)["isOver"],
        true
    );

    room.direct(json!({ "delete": {} })).expect(200);
    assert_eq!(
        cause(
            room.ask(&players[0], "room", json!({ "boards": false })),
            404
        ),
        "room_gone"
    );
    server
        .stranger()
        .get(&format!("/api/games/{}", old.id))
        .refused(404, "not_found");
    assert_eq!(players[3].list(), json!([]));
}

#[test]
fn a_restart_loses_nothing_a_player_who_never_begins_is_paused_and_an_unused_room_expires() {
    let (folder, server) = Server::fresh();
    let [mut room, mut unused] = [(); 2].map(|()| Room::open(&server, 3, json!({})));
    let mut players = ["Ada", "Ben", "Cy", "Di"].map(|name| room.join(&server, name));
    room.start(1).expect(200);
    let idle = room.seat(&players[0]).unwrap().id;
    let busy = Vec::from_iter(
        players
            .iter()
            .filter_map(|client| room.seat(client))
            .filter(|seat| seat.id != idle),
    );
    (0..2).for_each(|_| busy.iter().for_each(|seat| drop(seat.play_any())));
    let mut before = room.view(&room.organiser);
    let clients = players
        .iter_mut()
        .chain([&mut room.organiser, &mut unused.organiser]);
    let _server = two_minutes_later(folder.path(), server, clients.collect());
    // The clocks rest until both of a game's players are back.
    for seat in players.iter().filter_map(|client| room.seat(client)) {
        seat.view();
    }
    let mut after = eventually("the idle game ends", || {
        Some(room.view(&room.organiser)).filter(|it| it["standings"][0]["points"] == 1.0)
    });
    let place = usize::from(after["pairs"][0]["game"] == idle);
    assert_eq!(after["pairs"][place].take(), before["pairs"][place].take());
    assert_eq!(
        after["pairs"][1 - place]["result"],
        json!({ "winner": "right", "by": "time", "margin": 0 })
    );
    let paused = after["standings"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|row| row["status"] == "paused");
    assert_eq!(
        Vec::from_iter(paused.map(|row| &row["name"])),
        [&after["pairs"][1 - place]["names"]["left"]]
    );
    eventually("the unused room expires", || {
        (unused
            .ask(&unused.organiser, "room", json!({ "boards": false }))
            .status
            == 404)
            .then_some(())
    });
}

#[test]
fn a_full_class_behind_one_address_is_within_the_limits() {
    let folder = tempfile::TempDir::new().unwrap();
    let server = Server::spawn(
        crate::support::serve(folder.path(), 0).args(["--public-url", "https://games.example"]),
    );
    let room = Room::open(&server, 5, json!({ "rounds": 1 }));
    let players = Vec::from_iter((0..64).map(|_| room.join(&server, "Kim")));
    assert_eq!(
        cause(
            room.ask(
                &server.browser(),
                "attend",
                json!({ "join": { "name": "Kim" } })
            ),
            409
        ),
        "room_full"
    );
    for round in 1..=5 {
        assert_eq!(
            room.start(round).expect(200)["pairs"]
                .as_array()
                .unwrap()
                .len(),
            32
        );
        room.play_round(&players);
    }
    assert_eq!(
        room.column("points")
            .as_array()
            .unwrap()
            .iter()
            .filter_map(Value::as_f64)
            .sum::<f64>(),
        160.0
    );
}
