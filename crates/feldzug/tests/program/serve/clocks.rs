//! What the server does about clocks. Their rules are tested on `play`. Time passes here by moving
//! what is stored into the past.

use std::path::Path;

use serde_json::json;
use tempfile::TempDir;

use crate::support::{Seat, Server, eventually, text};

/// With the server down: all that it has stored happened so much earlier, and it was last seen up
/// so long after.
fn age(folder: &Path, seconds: i64, up_for: i64) {
    let db = rusqlite::Connection::open(folder.join("feldzug.db")).unwrap();
    db.execute(
        "UPDATE events SET event = json_set(event, '$.at', event->>'at' - ?1)",
        [1000 * seconds],
    )
    .unwrap();
    db.execute(
        "UPDATE heartbeat SET at = (SELECT max(event->>'at') FROM events) + ?1",
        [1000 * up_for],
    )
    .unwrap();
}

fn begun(server: &Server) -> [Seat; 3] {
    let seats = server.friends(json!({ "clock": { "seconds": 3000 } }));
    assert!(seats[0].play_any().is_some() && seats[1].play_any().is_some());
    seats
}

fn again(server: &Server, seat: &Seat) -> Seat {
    let mut client = seat.client.clone();
    client.url = server.url.clone();
    seat.as_seen_by(client)
}

fn number(folder: &Path, sql: &str) -> i64 {
    rusqlite::Connection::open(folder.join("feldzug.db"))
        .unwrap()
        .query_row(sql, [], |row| row.get(0))
        .unwrap()
}

#[test]
fn a_kill_costs_nobody() {
    let (folder, server) = Server::fresh();
    let [left, ..] = begun(&server);
    eventually("the server notes that it is up", || {
        (number(folder.path(), "SELECT at FROM heartbeat") > 0).then_some(())
    });
    drop(server);
    age(folder.path(), 100_000, 1008);
    let server = Server::start(folder.path());
    let view = again(&server, &left).view();
    assert_eq!(
        json!([view["result"], view["clock"]["remaining"]]),
        json!([null, { "left": 3_000_000, "right": 2_000_000 }])
    );
}

/// A server that has just been launched on a game in which right has 2000 s left, and is to play.
/// It was down for so many seconds.
fn relaunched(seconds: i64) -> (TempDir, Server, [Seat; 3]) {
    let (folder, server) = Server::fresh();
    let seats = begun(&server);
    drop(server);
    age(folder.path(), seconds + 1008, 1008);
    let server = Server::start(folder.path());
    let seats = seats.map(|seat| again(&server, &seat));
    (folder, server, seats)
}

#[test]
fn after_a_launch_the_clocks_wait_for_a_request_from_each_seat() {
    let (_folder, _server, [left, right, spectator]) = relaunched(1000);
    let awaited = |seat: &Seat| seat.view()["clock"]["rest"]["awaited"].clone();
    assert_eq!(awaited(&spectator), json!(["left", "right"]));
    assert_eq!(awaited(&right), json!(["left"]));
    assert_eq!(awaited(&left), json!(null));
    assert_eq!(left.view()["clock"]["remaining"]["right"], 2_000_000);
}

#[test]
fn a_system_clock_that_was_set_back_neither_freezes_nor_charges_the_clocks() {
    let (folder, server, [left, right, _]) = relaunched(-100_000);
    right.view();
    let clock = left.view()["clock"].clone();
    let now = left.client.ask("now", json!({})).expect(200);
    assert!(clock["since"].as_i64() <= now.as_i64());
    assert_eq!(clock["remaining"]["right"], 2_000_000);
    drop(server);
    let server = Server::start(folder.path());
    let remaining = &again(&server, &left).view()["clock"]["remaining"];
    assert!(remaining["right"].as_i64() > Some(0));
}

#[cfg(unix)]
#[test]
fn while_nothing_can_be_stored_the_clocks_stand_and_the_next_turn_is_not_charged() {
    let (folder, _server, [left, right, _]) = relaunched(1000);
    left.view();
    right.view();
    let database = folder.path().join("feldzug.db");
    let elsewhere = folder.path().join("elsewhere");
    std::fs::rename(&database, &elsewhere).unwrap();
    right.play(2, "W@f4").refused(500, "storage");
    let halted = left.view()["clock"].clone();
    assert_eq!(halted["isHalted"], true);
    assert_eq!(halted["running"], json!([]));
    std::fs::rename(&elsewhere, &database).unwrap();
    let clock = &right.play_any().unwrap()["clock"];
    assert_eq!(clock["remaining"], halted["remaining"]);
    assert_eq!(clock["running"], json!(["left"]));
    assert_eq!(clock["isHalted"], false);
}

#[test]
fn a_clock_runs_out_with_nobody_watching_and_a_rematch_keeps_the_times() {
    let (folder, server) = Server::fresh();
    let [left, right, _] = begun(&server);
    drop(server);
    age(folder.path(), 100_000, 3007);
    let server = Server::start(folder.path());
    for seat in [&left, &right] {
        again(&server, seat).view();
    }
    let losses = || {
        number(
            folder.path(),
            "SELECT count(*) FROM events WHERE event->>'kind' = 'out-of-time'",
        )
    };
    eventually("the loss is stored", || (losses() == 1).then_some(()));
    drop(server);
    let server = Server::start(folder.path());
    let [left, right] = [left, right].map(|seat| again(&server, &seat));
    assert_eq!(
        json!([left.view()["result"], left.view()["onTime"]]),
        json!(["left", true])
    );
    right.play(2, "W@f4").refused(409, "game_over");
    assert!(left.client.file("backup").contains("time forfeit"));
    let rematch = left
        .client
        .ask(&format!("rematch?game={}", left.id), json!({}))
        .expect(200);
    assert_ne!(text(&rematch["id"]), left.id);
    assert_eq!(
        rematch["clock"]["times"],
        json!({ "seconds": 3000, "increment": 0 })
    );
    assert_eq!(rematch["clock"]["remaining"]["right"], 3_000_000);
}
