//! Two rooms that a release stored with database 5. In both, three players have begun the last round
//! of all against all, and a fourth has joined. In one of them, that round's game has ended.

use feldzug_rules::Record;
use serde_json::{Value, json};

use super::Room;
use crate::support::{Server, text};

const DATABASE: &[u8] = include_bytes!("../../../../../../tests/room-fixtures/version-5.db");
/// What that release answered.
const ANSWERS: &str = include_str!("../../../../../../tests/room-fixtures/version-5.json");

#[test]
fn decisions_reach_their_games_and_only_an_ended_room_keeps_its_end_and_ranks() {
    let folder = tempfile::TempDir::new().unwrap();
    std::fs::write(folder.path().join("feldzug.db"), DATABASE).unwrap();
    let server = Server::start(folder.path());
    let answers: Value = serde_json::from_str(ANSWERS).unwrap();
    let [ended, running] = ["ended", "running"].map(|name| Room {
        id: text(&answers[name]["id"]),
        organiser: server
            .stranger()
            .with("authorization", &format!("Bearer {}", "b".repeat(64))),
    });
    for (name, value) in answers["ended"]["view"].as_object().unwrap() {
        assert_eq!(&ended.view(&ended.organiser)[name], value, "{name}");
    }
    for (id, winner) in answers["ended"]["decisions"].as_object().unwrap() {
        let game = server
            .stranger()
            .get(&format!("/api/games/{id}"))
            .expect(200);
        assert_eq!(&game["decided"], winner);
    }
    let file = text(&ended.files("en")["records"]);
    let results =
        Record::games(&file).map(|record| record.unwrap().tag("Result").map(str::to_owned));
    assert_eq!(json!(Vec::from_iter(results)), json!(["0-1", "0-0", null]));

    running.decide_all("left");
    let view = running.view(&running.organiser);
    assert_eq!(json!([view["isOver"], view["rounds"]]), json!([false, 5]));
}
