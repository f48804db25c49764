//! A player's backup on a server that others use too.

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::support::{Client, Seat, Server, text};

fn added(client: &Client, file: &str) -> Value {
    let added = client.restore(file).expect(200);
    json!([added["games"], added["continued"], added["results"]])
}

fn first_game(client: &Client) -> Seat {
    Seat {
        client: client.clone(),
        id: text(&client.list()[0]["id"]),
    }
}

#[test]
fn a_restore_makes_games_of_its_own_and_continues_only_this_browsers() {
    let (folder, server) = Server::fresh();
    let [ada, ben] = [server.browser(), server.browser()];
    let mut game = ada.game(json!({ "opponent": "classic", "order": "hidden" }));
    game.play(1, "W@e1").expect(200);
    let before = game.settled();
    assert_eq!(added(&ben, &ada.file("backup")), json!([1, 0, 0]));
    assert_eq!(ben.list()[0]["updatedAt"], ada.list()[0]["updatedAt"]);
    let copy = first_game(&ben);
    assert!(copy.id != game.id && copy.settled()["turns"] == before["turns"]);
    copy.play(2, "W@e2").expect(200);
    let (turns, further) = (copy.settled()["turns"].take(), ben.file("backup"));
    assert_eq!(
        (added(&server.browser(), &further), game.view()),
        (json!([1, 0, 0]), before)
    );

    assert_eq!(
        [added(&ada, &further), added(&ada, &further)],
        [json!([0, 1, 0]), json!([0, 0, 0])]
    );
    drop(server);
    let server = Server::start(folder.path());
    game.client.url = server.url.clone();
    assert_eq!(game.settled()["turns"], turns);
    game.play(3, "W@e3").expect(200);
}

#[test]
fn a_game_with_a_friend_is_only_a_record_elsewhere_and_untouched_where_it_is_played() {
    let (_folder, server) = Server::fresh();
    let [inviter, guest, _] = server.friends(json!({ "order": "hidden" }));
    inviter.play(1, "W@e1").expect(200);
    let [own, others] = [&inviter, &guest].map(|seat| seat.client.file("backup"));
    assert!(own.contains("W@e1") && !others.contains('@'), "{others}");
    for (_, secret) in inviter.client.headers.iter().chain(&guest.client.headers) {
        assert!(
            ![&own, &others]
                .iter()
                .any(|file| file.contains(&secret[secret.len() - 20..]) || file.contains("seed"))
        );
    }
    let before = guest.view();
    assert_eq!(
        [&inviter, &guest].map(|seat| added(&seat.client, &own)),
        [json!([0, 0, 0]), json!([0, 0, 0])]
    );
    assert_eq!(
        (guest.view(), guest.client.list().as_array().unwrap().len()),
        (before, 1)
    );

    let phone = server.browser();
    assert_eq!(added(&phone, &own), json!([1, 0, 0]));
    guest.play(1, "F@f1").expect(200);
    assert_eq!(
        added(&phone, &inviter.client.file("backup")),
        json!([0, 1, 0])
    );
    let copy = first_game(&phone).view();
    assert_eq!(
        json!([copy["imported"], copy["turns"]]),
        json!([true, ["W@e1", "F@f1"]])
    );
    assert_eq!(phone.export(), inviter.client.export());
}

#[test]
fn a_game_that_cannot_be_read_is_counted_and_backed_up_without_its_secrets() {
    let (folder, server) = Server::fresh();
    let [inviter, guest, _] = server.friends(json!({ "order": "hidden" }));
    [
        (&inviter, 1, "W@e1"),
        (&guest, 1, "F@f1"),
        (&inviter, 2, "P@b4"),
    ]
    .into_iter()
    .for_each(|(seat, round, turn)| drop(seat.play(round, turn).expect(200)));
    let db = Connection::open(folder.path().join("feldzug.db")).unwrap();
    db.execute_batch("UPDATE games SET setup = json_set(setup, '$.rules', 'spoilt')")
        .unwrap();
    assert_eq!(
        guest
            .client
            .ask("list", json!({ "imported": true, "skip": 0 }))
            .expect(200)["unreadable"],
        1
    );
    let file = guest.client.file("backup");
    assert!(
        ["spoilt", "W@e1", "F@f1"]
            .iter()
            .all(|it| file.contains(it)),
        "{file}"
    );
    assert!(!file.contains("P@b4") && !file.contains("seed"), "{file}");
}

#[test]
fn a_part_has_a_limit() {
    let (_folder, server) = Server::fresh();
    server
        .browser()
        .restore(&"\n".repeat(201))
        .refused(413, "too_many_games");
}

/// Whoever stores something new decides here whether a backup holds it.
#[test]
fn every_column_is_in_a_backup_or_left_out_on_purpose() {
    let in_backup = [
        "games: setup identity created_at updated_at",
        "events: event",
        "imports: record",
        "verdicts: verdict",
        "finishes: game finish at",
        "facts: fact",
    ];
    let derived_or_of_this_server = [
        "games: id shelf twin untaken computer_to_play clock_runs rematch_of withdrawals",
        "heartbeat: at",
        "rooms: id room unused created_at code",
        "events: game number",
        "imports: game",
        "verdicts: game number judged_by at",
        "finishes: holder",
        "facts: holder topic",
        "seats: game side holder link",
        "invitations: game holder",
    ];
    let columns = |line: &str| {
        let (table, columns) = line.split_once(": ").unwrap();
        Vec::from_iter(columns.split(' ').map(|column| format!("{table}.{column}")))
    };
    let mut named = Vec::from_iter(
        in_backup
            .into_iter()
            .chain(derived_or_of_this_server)
            .flat_map(columns),
    );
    named.sort();
    let (folder, _server) = Server::fresh();
    let all = "SELECT group_concat(t.name || '.' || c.name, ' ' ORDER BY t.name || '.' || c.name)
        FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'";
    let db = Connection::open(folder.path().join("feldzug.db")).unwrap();
    assert_eq!(db.query_row(all, [], |row| row.get(0)), Ok(named.join(" ")));
}
