//! Nothing that was acknowledged is lost, and nothing that was not stored is acknowledged.

use std::fs;
use std::path::Path;

use rusqlite::Connection;
use serde_json::json;

use crate::support::{Server, eventually};

fn database(folder: &Path) -> Connection {
    Connection::open(folder.join("feldzug.db")).unwrap()
}

fn fail_writes_of(folder: &Path, side: &str) {
    let trigger = format!(
        "CREATE TRIGGER failing BEFORE INSERT ON events WHEN new.event ->> 'side' = '{side}'
         BEGIN SELECT RAISE(ROLLBACK, 'the disk is full'); END"
    );
    database(folder).execute_batch(&trigger).unwrap();
}

fn mend_writes(folder: &Path) {
    database(folder)
        .execute_batch("DROP TRIGGER failing")
        .unwrap();
}

#[test]
fn a_kill_right_after_each_acknowledgement_loses_nothing() {
    let (folder, mut server) = Server::fresh();
    let mut seat = server
        .browser()
        .game(json!({ "opponent": "local", "order": "hidden", "rounds": 2 }));
    for (round, turn) in [
        (1, "P@f1"),
        (1, "W@e1"),
        (2, "F@e2,e1-d1"),
        (2, "f1=F,W@g3"),
    ] {
        seat.play(round, turn).expect(200);
        let acknowledged = seat.ui("seen", json!({ "round": 1 })).expect(200);
        drop(server);
        server = Server::start(folder.path());
        seat.client.url = server.url.clone();
        assert_eq!(seat.view(), acknowledged);
        assert_eq!(seat.client.list()[0]["id"], seat.id);
    }
    assert_eq!(
        seat.view()["turns"],
        json!(["W@e1", "P@f1", "F@e2,e1-d1", "f1=F,W@g3"])
    );
}

#[test]
fn take_backs_and_resignations_outlast_a_kill() {
    let (folder, server) = Server::fresh();
    let mut seat = server.game(json!({ "opponent": "classic" }));
    seat.play(1, "W@e1").expect(200);
    seat.ui("take-back", json!({ "version": seat.settled()["version"] }))
        .expect(200);
    let acknowledged = seat.ui("resign", json!({})).expect(200);
    drop(server);
    let server = Server::start(folder.path());
    seat.client.url = server.url.clone();
    assert_eq!(seat.view(), acknowledged);
}

#[test]
fn the_computer_plays_the_turn_that_it_owed_without_being_asked() {
    let (folder, server) = Server::fresh();
    fail_writes_of(folder.path(), "right");
    let mut seat = server.game(json!({ "opponent": "classic", "order": "left-first" }));
    assert_eq!(
        seat.play(1, "W@e1").expect(200)["waitingFor"],
        json!(["right"])
    );
    drop(server);
    mend_writes(folder.path());
    let server = Server::start(folder.path());
    let db = database(folder.path());
    let answer = || {
        db.query_row(
            "SELECT event ->> 'detail' FROM events WHERE event ->> 'side' = 'right'",
            [],
            |row| row.get(0),
        )
        .ok()
    };
    let answer: String = eventually("the answer is stored", answer);
    seat.client.url = server.url.clone();
    assert_eq!(seat.view()["turns"], json!(["W@e1", answer]));
}

#[test]
fn a_turn_that_cannot_be_stored_is_refused_and_can_be_sent_again() {
    let (folder, server) = Server::fresh();
    let seat = server.game(json!({ "opponent": "classic" }));
    fail_writes_of(folder.path(), "left");
    seat.play(1, "W@e1").refused(500, "storage");
    assert_eq!(seat.view()["turns"], json!([]));
    mend_writes(folder.path());
    assert_eq!(seat.play(1, "W@e1").expect(200)["turns"][0], "W@e1");
}

#[test]
fn one_unreadable_game_spares_the_others() {
    let (folder, server) = Server::fresh();
    let browser = server.browser();
    let [spoilt, sound] = [(); 2].map(|()| browser.game(json!({ "opponent": "local" })));
    database(folder.path())
        .execute(
            "UPDATE games SET setup = json_set(setup, '$.rules', 99) WHERE id = ?1",
            [&spoilt.id],
        )
        .unwrap();
    let games = &browser.list();
    assert_eq!(
        (&games[0]["id"], &games[1]),
        (&json!(sound.id), &json!(null))
    );
    drop(server);
    let server = Server::start(folder.path());
    server
        .stranger()
        .get(&format!("/api/games/{}", spoilt.id))
        .refused(500, "storage");
}

#[test]
fn tokens_and_cookies_are_not_stored() {
    let (folder, server) = Server::fresh();
    let settings = json!({ "opponent": "classic" });
    let seats = [
        server.game(settings.clone()),
        server.browser().game(settings),
    ];
    drop(server);
    let files = fs::read_dir(folder.path())
        .unwrap()
        .flat_map(|file| fs::read(file.unwrap().path()).unwrap());
    let stored = String::from_utf8_lossy(&files.collect::<Vec<_>>()).into_owned();
    for seat in seats {
        let secret = seat.client.headers[0].1.rsplit([' ', '=']).next().unwrap();
        assert_eq!(secret.len(), 64);
        assert!(stored.contains(&seat.id) && !stored.contains(secret));
    }
}
