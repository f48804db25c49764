//! Reviews of finished games, and single verdicts.

use std::thread;

use serde_json::{Value, json};

use super::positions::LAST_TURN;
use crate::support::{Seat, Server, eventually};

fn step(seat: &Seat) -> Value {
    seat.ui("review", json!({})).expect(200)
}

fn whole(seat: &Seat) -> Value {
    eventually("the review is done", || {
        Some(step(seat)).filter(|review| review["done"] == true)
    })
}

fn finished(server: &Server, order: &str) -> Seat {
    let seat = server
        .browser()
        .game(json!({ "opponent": "local", "order": order, "rows": 3, "rounds": 2 }));
    for (round, turn) in [(1, "W@e1"), (1, "P@f1"), (2, "F@e2")] {
        seat.play(round, turn).expect(200);
    }
    seat.ui("review", json!({})).refused(409, "not_finished");
    seat.play(2, "W@g3").expect(200);
    seat
}

#[test]
fn two_tabs_judge_each_turn_once_and_get_the_same_review() {
    let (folder, server) = Server::fresh();
    for order in ["left-first", "hidden"] {
        let seat = finished(&server, order);
        let first = step(&seat);
        assert_eq!(
            json!([
                first["total"],
                first["done"],
                first["decisive"],
                first["verdicts"][1]
            ]),
            json!([4, false, null, null])
        );
        let [one, other] = thread::scope(|tabs| {
            [(); 2]
                .map(|()| tabs.spawn(|| whole(&seat)))
                .map(|tab| tab.join().unwrap())
        });
        assert_eq!(one, other);
        let verdicts = one["verdicts"].as_array().unwrap();
        assert_eq!(
            Value::from_iter(
                verdicts
                    .iter()
                    .map(|verdict| verdict["turn"]["text"].clone())
            ),
            seat.view()["turns"]
        );
        assert_eq!(
            (&verdicts[0], &verdicts[3]["exact"]),
            (&first["verdicts"][0], &json!(order != "hidden"))
        );
    }
    drop(server);
    let db = rusqlite::Connection::open(folder.path().join("feldzug.db")).unwrap();
    assert_eq!(
        db.query_row("SELECT count(*) FROM verdicts", [], |row| row.get(0)),
        Ok(8)
    );
}

#[test]
fn a_review_by_another_engine_is_shown_as_it_was_stored() {
    let (folder, server) = Server::fresh();
    let seat = finished(&server, "left-first");
    let mut expected = whole(&seat);
    drop(server);
    let db = rusqlite::Connection::open(folder.path().join("feldzug.db")).unwrap();
    let change = "UPDATE verdicts SET judged_by = '0.0.1', verdict = json_set(verdict, '$.loss', 77.5) WHERE number = 2";
    db.execute(change, []).unwrap();
    drop(db);
    expected["verdicts"][1]["loss"] = json!(77.5);
    let server = Server::start(folder.path());
    assert_eq!(step(&seat.as_seen_by(server.stranger())), expected);
}

#[test]
fn an_outdated_review_is_judged_again_and_each_old_verdict_stays_until_its_new_one_is_stored() {
    let (folder, server) = Server::fresh();
    let seat = finished(&server, "left-first");
    let fresh = whole(&seat);
    let db = rusqlite::Connection::open(folder.path().join("feldzug.db")).unwrap();
    db.execute("UPDATE verdicts SET verdict = json_set(json_remove(verdict, '$.reason.net'), '$.loss', 77.5)", [])
        .unwrap();
    let begun = step(&seat);
    assert_eq!(
        json!([begun["done"], begun["judged"], begun["verdicts"][0]]),
        json!([false, 1, fresh["verdicts"][0]])
    );
    assert_eq!(begun["verdicts"][3]["loss"], 77.5);
    assert_eq!(whole(&seat), fresh);
}

#[test]
fn a_verdict_without_its_comparison_is_made_again() {
    let (folder, server) = Server::fresh();
    let seat = finished(&server, "left-first");
    let fresh = whole(&seat);
    let db = rusqlite::Connection::open(folder.path().join("feldzug.db")).unwrap();
    let sql = "UPDATE verdicts SET verdict = json_remove(verdict, '$.comparison') \
               WHERE verdict LIKE '%comparison%'";
    assert!(db.execute(sql, []).unwrap() > 0);
    assert_eq!(whole(&seat), fresh);
}

#[test]
fn the_turn_that_throws_a_win_away_decides_the_game() {
    let (_folder, server) = Server::fresh();
    let retry = |position, turn| {
        server
            .browser()
            .ask("retry", json!({ "position": position, "turn": turn }))
    };
    let seat = server
        .browser()
        .game(json!({ "opponent": "novice", "side": "right", "position": LAST_TURN }));
    seat.play(1, "F@f1").expect(200);
    let verdict = retry(LAST_TURN, "F@f1").expect(200);
    assert_eq!(
        step(&seat),
        json!({ "total": 1, "done": true, "verdicts": [verdict], "decisive": 0, "judged": 1, "lessons": { "left": [], "right": [0] } })
    );
    let figures =
        ["before", "after", "loss", "exact", "grade", "cost"].map(|field| &verdict[field]);
    assert_eq!(
        json!(figures),
        json!([-1.0, 1.0, 2.0, true, "mistake", { "isNextRound": false, "row": 1, "played": -1, "better": 1 }])
    );
    for as_good in ["P@f1", "P@i1"] {
        assert_eq!(retry(LAST_TURN, as_good).expect(200)["grade"], "best");
    }
    assert_eq!(
        retry(LAST_TURN, "P@e2").refused(422, "illegal_turn")["cell"],
        "e2"
    );
    let first = retry(
        "....:..../....:..../....:.... 1/1 l 0:0 -:- left-first",
        "W@e1",
    )
    .expect(200);
    assert_eq!(
        json!([first["grade"], first["comparison"], first["cost"]]),
        json!(["best", null, null])
    );
}

#[test]
fn a_turn_that_was_sealed_at_a_resignation_is_not_reviewed() {
    let (_folder, server) = Server::fresh();
    let seat = server.game(json!({ "opponent": "classic", "order": "hidden" }));
    seat.settled();
    seat.ui("resign", json!({})).expect(200);
    assert_eq!(
        step(&seat),
        json!({ "total": 0, "done": true, "verdicts": [], "decisive": null, "judged": 0, "lessons": { "left": [], "right": [] } })
    );
}
