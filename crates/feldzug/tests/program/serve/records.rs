//! Export and import.

use feldzug_rules::{Record, Side};
use serde_json::{Value, json};

use crate::support::{Client, Response, Seat, Server, text};

const SHORT: &str = "[Rounds \"1\"]\n1. W@e1 F@f1\n";

fn export(seat: &Seat) -> String {
    text(&seat.ui("record", json!({ "zone": [] })).expect(200))
}

fn send(client: &Client, file: &str) -> Response {
    client.ask("import", json!({ "text": file }))
}

fn import(client: &Client, file: &str) -> Seat {
    Seat {
        client: client.clone(),
        id: text(&send(client, file).expect(200)["ids"][0]),
    }
}

fn listed(client: &Client, imported: bool, skip: u32) -> Vec<Value> {
    client
        .ask("list", json!({ "imported": imported, "skip": skip }))
        .expect(200)["games"]
        .as_array()
        .unwrap()
        .clone()
}

#[test]
fn an_export_names_the_players_the_day_and_who_resigned() {
    let (_folder, server) = Server::fresh();
    let seat = server
        .browser()
        .game(json!({ "opponent": "classic", "name": "A \"B\" ü" }));
    seat.play(1, "W@e1").expect(200);
    let turns = seat.settled()["turns"].as_array().unwrap().len();
    seat.ui("resign", json!({})).expect(200);
    let exported = export(&seat);
    let record: Record = exported.parse().unwrap();
    assert_eq!(
        [record.tag("Left"), record.tag("Right")],
        [Some("A \"B\" ü"), Some("classic")]
    );
    assert_eq!(
        record
            .tag("Date")
            .unwrap()
            .split('-')
            .map(str::len)
            .collect::<Vec<_>>(),
        [4, 2, 2]
    );
    assert_eq!(
        (record.resigned(), record.game().turns().len()),
        (Some(Side::Left), turns)
    );

    let before = seat.client.ask("results", json!({})).expect(200);
    assert_eq!(export(&import(&server.browser(), &exported)), exported);
    import(&seat.client, &exported.replace("W@e1", "W@e1 {bold}"));
    assert_eq!(seat.client.ask("results", json!({})).expect(200), before);
}

#[test]
fn a_sealed_turn_is_only_in_its_own_players_export() {
    let (_folder, server) = Server::fresh();
    for (side, turn) in [("left", "W@e1"), ("right", "W@f1")] {
        let [inviter, guest, spectator] =
            server.friends(json!({ "order": "hidden", "side": side }));
        inviter.play(1, turn).expect(200);
        for resigned in [false, true] {
            if resigned {
                guest.ui("resign", json!({})).expect(200);
            }
            let own = export(&inviter);
            assert!(own.contains(turn), "{own}");
            assert_eq!(
                [&inviter, &guest].map(|seat| seat.view()["hasSecret"].clone()),
                [!resigned, false]
            );
            assert_eq!(export(&import(&server.browser(), &own)), own);
            for file in [export(&guest), export(&spectator), guest.client.export()] {
                assert!(file.contains("hidden") && !file.contains('@'), "{file}");
            }
        }
    }
}

#[test]
fn any_tag_and_comment_outlasts_an_import_and_a_restart() {
    let (folder, server) = Server::fresh();
    let odd = "<b>\0\r\n\"{}\\ \u{202e}ü😀\r";
    let mut record: Record = SHORT.parse().unwrap();
    record.set_tag("Left", odd).unwrap();
    record.set_tag("Event", odd).unwrap();
    record.add_comment(1, odd);
    record.resign(Side::Left);
    let id = import(&server.browser(), &record.to_string()).id;
    drop(server);
    let server = Server::start(folder.path());
    let seat = Seat {
        client: server.stranger(),
        id,
    };
    assert_eq!(export(&seat).parse::<Record>().unwrap(), record);
    assert_eq!(seat.view()["result"], "right");
    assert_eq!(
        seat.ui("notes", json!({})).expect(200)["comments"],
        json!([[1, odd]])
    );
}

#[test]
fn a_comment_full_of_nul_imports_again() {
    let (_folder, server) = Server::fresh();
    let (browser, comment) = (server.browser(), "\0".repeat(1_000));
    let file = export(&import(&browser, &format!("\u{feff}W@e1 {{{comment}}}")));
    assert!(export(&import(&browser, &file)).contains(&"\\u0000".repeat(1_000)));
}

#[test]
fn an_unfinished_import_is_reviewed_but_never_played() {
    let (_folder, server) = Server::fresh();
    for order in ["alternating", "hidden"] {
        let seat = import(
            &server.browser(),
            &format!("[Right \"classic\"]\n[Order \"{order}\"]\n[Rounds \"1\"]\nW@e1"),
        );
        seat.play(1, "F@f1").refused(409, "imported");
        seat.ui("resign", json!({})).refused(409, "imported");
        let review = seat.ui("review", json!({})).expect(200);
        assert_eq!(
            (&review["total"], &review["done"]),
            (&json!(1), &json!(true))
        );
        let view = seat.view();
        assert_eq!(
            (&view["turns"], &view["waitingFor"]),
            (&json!(["W@e1"]), &json!([]))
        );
        assert_eq!(view["players"]["right"]["kind"], "person");
    }
}

#[test]
fn all_games_are_exported_and_import_again() {
    let (_folder, server) = Server::fresh();
    let (first, second) = (server.browser(), server.browser());
    first.game(json!({ "opponent": "local" }));
    send(&first, &SHORT.repeat(2_200)).expect(200);
    let all = first.export();
    assert_eq!(
        send(&second, &all).expect(200)["ids"]
            .as_array()
            .unwrap()
            .len(),
        2_201
    );
    assert_eq!(second.export(), all);
    let lists = [(false, 0), (true, 0), (true, 2100)]
        .map(|(imported, skip)| listed(&first, imported, skip).len());
    assert_eq!(lists, [1, 200, 101]);
}

#[test]
fn games_that_are_there_are_skipped_be_they_played_or_imported() {
    let (_folder, server) = Server::fresh();
    let browser = server.browser();
    let played = browser.game(json!({ "opponent": "local" }));
    let first = send(&browser, SHORT).expect(200);
    let file = format!("{}\n{SHORT}", browser.export());
    let second = send(&browser, &file).expect(200);
    assert_eq!(
        json!([second["ids"][0], second["ids"][1], second["skipped"]]),
        json!([played.id, first["ids"][0], 2])
    );
    assert_eq!(send(&browser, &file).expect(200)["skipped"], 3);
    assert_eq!(listed(&browser, true, 0).len(), 3);
}

#[test]
fn a_file_that_is_sent_several_times_at_once_is_imported_once() {
    let (_folder, server) = Server::fresh();
    let (browser, file) = (server.browser(), SHORT.repeat(40));
    browser.game(json!({ "opponent": "local" }));
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| send(&browser, &file).expect(200));
        }
    });
    assert_eq!(listed(&browser, true, 0).len(), 1 + 40);
}

#[test]
fn an_imported_game_keeps_its_date() {
    let (_folder, server) = Server::fresh();
    for tag in [
        "Date \"2001-09-09\"",
        "Date \"2001.09.09\"",
        "Datum \"9.9.2001\"",
        "Datum \"09.09.01\"",
        "Date \"2001-09-09 14:32\"",
    ] {
        let browser = server.browser();
        import(&browser, &format!("[{tag}]\n{SHORT}"));
        assert_eq!(
            listed(&browser, true, 0)[0]["updatedAt"],
            1_000_036_800,
            "{tag}"
        );
    }
}

#[test]
fn an_export_can_be_cut_between_any_two_games() {
    let (_folder, server) = Server::fresh();
    let browser = server.browser();
    send(&browser, &format!("{SHORT}{{a\n\n[b}}\n").repeat(3)).expect(200);
    assert_eq!(browser.export().matches("\n\n[").count(), 2);
}

#[test]
fn a_fault_or_a_passed_limit_is_named_and_nothing_is_stored() {
    let (_folder, server) = Server::fresh();
    let browser = server.browser();
    let fault = send(
        &browser,
        &format!("{SHORT}[Rows \"4\"]\r\n1. W@e1,e1=W\r\n"),
    )
    .refused(422, "bad_record");
    assert_eq!(
        json!([fault["line"], fault["column"], fault["cause"]]),
        json!([4, 9, "wrong_conversion"])
    );
    assert_eq!(fault["element"], "P");
    assert_eq!(
        fault["quote"],
        json!({ "before": "1. W@e1,", "at": "e", "after": "1=W" })
    );
    let long = format!("{SHORT}{{{}}}", "x".repeat(1 << 20));
    assert_eq!(
        send(&browser, &long).refused(422, "bad_record")["cause"],
        "too_large"
    );
    send(&browser, &format!("{SHORT}{{{}}}", "\"".repeat(600_000))).refused(413, "too_large");
    send(&browser, &SHORT.repeat(20_001)).refused(413, "too_many_games");
    assert_eq!(
        send(&browser, "").refused(422, "bad_record")["cause"],
        "empty"
    );
    assert!(listed(&browser, true, 0).is_empty());
}

#[test]
fn an_import_that_runs_out_of_room_says_how_far_it_came_and_a_second_try_adds_the_rest() {
    let (folder, server) = Server::fresh();
    let (browser, db) = (
        server.browser(),
        rusqlite::Connection::open(folder.path().join("feldzug.db")).unwrap(),
    );
    let full =
        "CREATE TRIGGER failing BEFORE INSERT ON games WHEN (SELECT count(*) FROM games) >= 120
        BEGIN SELECT RAISE(ROLLBACK, 'the disk is full'); END";
    db.execute_batch(full).unwrap();
    let stored = send(&browser, &SHORT.repeat(180)).refused(500, "storage")["stored"].take();
    assert_eq!(
        (&stored, listed(&browser, true, 0).len()),
        (&json!(100), 100)
    );
    db.execute_batch("DROP TRIGGER failing").unwrap();
    assert_eq!(
        send(&browser, &SHORT.repeat(180)).expect(200)["skipped"],
        stored
    );
    assert_eq!(listed(&browser, true, 0).len(), 180);
}
