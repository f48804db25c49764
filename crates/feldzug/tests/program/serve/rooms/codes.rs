//! A room's short address.

use serde_json::json;

use super::{Room, cause};
use crate::support::{Client, Response, Server, serve, text};

fn knock(client: &Client, code: &str, name: Option<&str>) -> Response {
    client.ask(&format!("knock?game={code}"), json!({ "name": name }))
}

#[test]
fn a_code_leads_in_and_with_the_door_closed_only_to_ones_seat() {
    let (_folder, server) = Server::fresh();
    let room = Room::open(&server, 1, json!({}));
    let [_, _] = ["Ada", "Ben"].map(|name| room.join(&server, name));
    let (code, phone) = (text(&room.view(&room.organiser)["code"]), server.browser());
    assert!(
        code.len() == 8 && !code.contains(|sign| "0OQ1IL2Z5S8BGUV".contains(sign)),
        "{code}"
    );
    assert_eq!(
        knock(&phone, &code.to_lowercase(), None).expect(200)["id"],
        room.id
    );
    let wrong = phone.get("/r/AAAAAAAA");
    assert!(wrong.status == 404 && wrong.text.contains("No room has this code"));

    room.direct(json!({ "door": { "open": false } }))
        .expect(200);
    let closed = knock(&phone, &code, None).expect(200);
    assert_eq!(
        closed,
        json!({ "name": "Club", "id": null, "claims": [], "isRefused": false })
    );
    assert_eq!(
        cause(knock(&phone, &code, Some("Cy")), 409),
        "room_no_such_name"
    );
    assert_eq!(
        knock(&phone, &code, Some("ben")).expect(200)["claims"][0]["number"],
        1
    );
    room.direct(json!({ "answer": { "claim": 1, "grant": true } }))
        .expect(200);
    assert_eq!(knock(&phone, &code, None).expect(200)["id"], room.id);

    room.start(1).expect(200);
    room.decide_all("left");
    assert_eq!(cause(knock(&phone, &code, None), 404), "room_code");
}

#[test]
fn a_code_expires_after_a_day_and_the_organiser_gets_a_new_one() {
    let (folder, server) = Server::fresh();
    let mut room = Room::open(&server, 1, json!({}));
    let code = text(&room.view(&room.organiser)["code"]);
    assert_eq!(
        room.direct(json!({ "renewCode": {} })).expect(200)["code"],
        code
    );
    drop(server);
    let db = rusqlite::Connection::open(folder.path().join("feldzug.db")).unwrap();
    db.execute_batch("UPDATE rooms SET room = json_set(room, '$.code.made_at', room ->> '$.code.made_at' - 86400000)").unwrap();
    let server = Server::start(folder.path());
    room.organiser.url = server.url.clone();
    assert_eq!(
        cause(knock(&server.browser(), &code, None), 404),
        "room_code"
    );
    let renewed = text(&room.direct(json!({ "renewCode": {} })).expect(200)["code"]);
    assert_eq!(
        knock(&server.browser(), &renewed, None).expect(200)["id"],
        room.id
    );
    assert_eq!(
        cause(knock(&server.browser(), &code, None), 404),
        "room_code"
    );
}

#[test]
fn too_many_wrong_codes_do_not_affect_seated_players() {
    let folder = tempfile::TempDir::new().unwrap();
    let server =
        Server::spawn(serve(folder.path(), 0).args(["--public-url", "https://games.example"]));
    let room = Room::open(&server, 1, json!({}));
    let (ada, guesser) = (room.join(&server, "Ada"), server.browser());
    let code = text(&room.view(&ada)["code"]);
    let answered = (0..2000)
        .take_while(|_| guesser.get("/r/AAAAAAAA").status == 404)
        .count();
    assert!((300..2000).contains(&answered), "{answered}");
    assert_eq!(knock(&ada, &code, None).expect(200)["id"], room.id);
    assert_eq!(room.view(&ada)["own"]["name"], "Ada");
}
