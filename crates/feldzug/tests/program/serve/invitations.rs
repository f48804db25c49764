//! How friends get their seats, and what is kept of their secrets.

use std::fs;
use std::path::Path;

use rusqlite::Connection;
use serde_json::json;

use super::repeats::{at_once, only_winner};
use crate::support::{Seat, Server, eventually, text};

#[test]
fn of_joins_at_once_exactly_one_wins() {
    let (_folder, server) = Server::fresh();
    for _ in 0..10 {
        let (inviter, invite) = server.invitation(json!({}));
        let guests = [(); 8].map(|()| inviter.as_seen_by(server.browser()));
        let responses = at_once(|index| {
            let join = if index % 2 == 0 { Seat::ui } else { Seat::api };
            join(
                &guests[index],
                "join",
                json!({ "invite": invite, "name": index.to_string() }),
            )
        });
        let winner = only_winner(&responses, "seat_taken");
        assert_eq!(
            inviter.view()["players"]["right"]["name"],
            winner.to_string()
        );
        for (_, loser) in guests
            .iter()
            .enumerate()
            .filter(|&(index, _)| index != winner)
        {
            assert_eq!(loser.view()["seats"], json!([]));
        }
    }
}

#[test]
fn only_the_invitation_takes_the_seat_and_a_repeat_keeps_it() {
    let (_folder, server) = Server::fresh();
    let (inviter, invite) = server.invitation(json!({ "side": "right", "order": "right-first" }));
    let (_, foreign) = server.invitation(json!({}));
    let guest = inviter.as_seen_by(server.browser());
    for wrong in [foreign.as_str(), "", "x"] {
        guest
            .ui("join", json!({ "invite": wrong }))
            .refused(403, "bad_invite");
    }
    guest.ui("invite", json!({})).refused(403, "no_seat");
    guest
        .ui("claim", json!({ "token": invite }))
        .refused(403, "no_seat");
    inviter.play(1, "W@f1").expect(200);
    let own = inviter.ui("join", json!({ "invite": invite })).expect(200);
    assert_eq!(
        json!([own["seats"], own["open"], own["friend"]]),
        json!([["right"], "left", true])
    );
    assert_eq!(inviter.client.list()[0]["open"], "left");

    inviter.ui("invite", json!({})).expect(200);
    for response in at_once(|_| guest.ui("join", json!({ "invite": invite }))) {
        let view = response.expect(200);
        assert_eq!(
            json!([view["seats"], view["open"], view["turns"]]),
            json!([["left"], null, ["W@f1"]])
        );
    }
    inviter.ui("invite", json!({})).refused(409, "seat_taken");
}

#[test]
fn an_invitation_that_was_given_up_cannot_be_taken_and_scores_nothing() {
    let (_folder, server) = Server::fresh();
    let (inviter, invite) = server.invitation(json!({}));
    let end = inviter.api("resign", json!({})).expect(200);
    assert_eq!(
        json!([end["open"], end["match"]["games"]]),
        json!([null, 0])
    );
    inviter
        .as_seen_by(server.browser())
        .ui("join", json!({ "invite": invite }))
        .refused(409, "game_over");
    assert_eq!(inviter.ui("rematch", json!({})).expect(200)["open"], "left");
}

#[test]
fn a_seat_link_shares_one_seat_with_a_limited_number_of_devices() {
    let (_folder, server) = Server::fresh();
    let [inviter, guest, phone] = server.friends(json!({}));
    phone.ui("seat-link", json!({})).refused(403, "no_seat");
    let link = inviter.ui("seat-link", json!({})).expect(200);
    guest.ui("claim", link.clone()).refused(409, "other_seat");
    for device in [&phone, &phone, &inviter] {
        assert_eq!(
            device.ui("claim", link.clone()).expect(200)["seats"],
            json!(["left"])
        );
    }
    phone.play(1, "W@e1").expect(200);
    server.friends(json!({}))[2]
        .ui("claim", link.clone())
        .refused(403, "no_seat");
    let claim = || {
        inviter
            .as_seen_by(server.browser())
            .ui("claim", link.clone())
    };
    (3..64).for_each(|_| drop(claim().expect(200)));
    claim().refused(409, "too_many_devices");
}

#[test]
fn names_are_short_plain_text_and_a_bad_one_takes_no_seat() {
    let (folder, server) = Server::fresh();
    let markup = "<b>\"Jö'); --\\";
    let (inviter, invite) = server.invitation(json!({ "name": format!("  {markup} ") }));
    let guest = inviter.as_seen_by(server.browser());
    for name in [
        "ä".repeat(41).as_str(),
        "a\nb",
        "\u{1b}[2J",
        "a\0",
        "a\u{202e}b",
        "a\u{2028}b",
    ] {
        server
            .stranger()
            .post("/api/games", json!({ "opponent": "classic", "name": name }))
            .refused(422, "bad_name");
        guest
            .ui("join", json!({ "invite": invite, "name": name }))
            .refused(422, "bad_name");
        inviter
            .ui("name", json!({ "name": name }))
            .refused(422, "bad_name");
    }
    let joined = guest
        .ui("join", json!({ "invite": invite, "name": "ä".repeat(40) }))
        .expect(200);
    assert_eq!(joined["players"]["right"]["name"], "ä".repeat(40));
    guest.ui("name", json!({ "name": " " })).expect(200);
    drop(server);
    let server = Server::start(folder.path());
    let players = inviter.as_seen_by(server.stranger()).view()["players"].take();
    assert_eq!(
        json!([players["left"]["name"], players["right"]["name"]]),
        json!([markup, null])
    );
}

fn all_bytes(folder: &Path) -> Vec<u8> {
    fs::read_dir(folder)
        .unwrap()
        .flat_map(|file| fs::read(file.unwrap().path()).unwrap())
        .collect()
}

#[test]
fn no_secret_is_in_the_data_folder_or_the_log() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::logging(folder.path(), &folder.path().join("log"));
    let made = server
        .stranger()
        .post("/api/games", json!({ "opponent": "friend" }))
        .expect(201);
    let browser = Seat {
        client: server.browser(),
        id: text(&made["id"]),
    };
    let joined = browser
        .api("join", json!({ "invite": made["invite"] }))
        .expect(200);
    let guest = browser.as_seen_by(server.stranger().with(
        "authorization",
        &format!("Bearer {}", text(&joined["token"])),
    ));
    let link = guest.ui("seat-link", json!({})).expect(200);
    browser.ui("claim", link.clone()).expect(200);
    guest.tab().until(|view| view["seats"][0] == "right");
    let cookie = browser.client.headers[0]
        .1
        .strip_prefix("feldzug=")
        .unwrap();
    drop(server);

    let stored = all_bytes(folder.path());
    let holds = |part: &[u8]| stored.windows(part.len()).any(|window| window == part);
    assert!(
        holds(browser.id.as_bytes()) && holds(b"/seat-link"),
        "the database and the log must be among the bytes"
    );
    for secret in [
        &made["token"],
        &made["invite"],
        &joined["token"],
        &link["token"],
        &json!(cookie),
    ]
    .map(text)
    {
        let raw: Vec<_> = (0..32)
            .map(|at| u8::from_str_radix(&secret[2 * at..][..2], 16).unwrap())
            .collect();
        assert!(!holds(secret.as_bytes()) && !holds(&raw));
    }
}

#[test]
fn only_untaken_invitations_expire_after_14_days_and_without_a_request() {
    let (folder, server) = Server::fresh();
    let [(old, invite), (young, _), (given_up, _)] = [(); 3].map(|()| server.invitation(json!({})));
    old.play(1, "W@e1").expect(200);
    given_up.play(1, "W@e1").expect(200);
    given_up.ui("resign", json!({})).expect(200);
    given_up.ui("review", json!({})).expect(200);
    let renewed = text(&given_up.ui("rematch", json!({})).expect(200)["id"]);
    let [played, ..] = server.friends(json!({}));
    let solo = server.game(json!({ "opponent": "classic" }));
    drop(server);

    let db = Connection::open(folder.path().join("feldzug.db")).unwrap();
    for (game, hours) in [
        (&old, 337),
        (&given_up, 337),
        (&young, 335),
        (&played, 9000),
        (&solo, 9000),
    ] {
        let sql = "UPDATE games SET created_at = created_at - ?2 * 3600000 WHERE id = ?1";
        assert_eq!(db.execute(sql, (&game.id, hours)), Ok(1));
    }
    let server = Server::start(folder.path());
    let count = || {
        db.query_row("SELECT count(*) FROM games", [], |row| row.get::<_, u32>(0))
            .unwrap()
    };
    eventually("two invitations are swept away", || {
        (count() <= 4).then_some(())
    });
    for id in [young.id, played.id, solo.id, renewed] {
        server
            .stranger()
            .get(&format!("/api/games/{id}"))
            .expect(200);
    }
    old.as_seen_by(server.stranger())
        .api("join", json!({ "invite": invite }))
        .refused(404, "not_found");
}

#[test]
fn a_qr_code_is_a_square_with_its_three_corner_marks() {
    let (_folder, server) = Server::fresh();
    let qr = |text: String| server.stranger().post("/ui/qr", json!({ "text": text }));
    let rows: Vec<_> = qr("x".repeat(512)).expect(200)["modules"]
        .as_array()
        .unwrap()
        .iter()
        .map(text)
        .collect();
    assert!(rows.iter().all(|row| row.len() == rows.len()));
    assert!(rows[1].starts_with("10000010") && rows[1].ends_with("01000001"));
    assert!(rows[rows.len() - 3].starts_with("10111010"));
    qr("x".repeat(513)).refused(400, "bad_request");
}
