//! What earlier versions stored opens whole. Each folder in `tests/fixtures` was written by one
//! format version, and is never edited.

use std::fs;
use std::path::{Path, PathBuf};

use feldzug_rules::Record;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Seat, Server, text};

fn versions() -> Vec<PathBuf> {
    let folders =
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures")).unwrap();
    let folders: Vec<PathBuf> = folders.map(|folder| folder.unwrap().path()).collect();
    assert!(!folders.is_empty());
    folders
}

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

fn records(text: &str) -> Vec<Record> {
    Record::games(text).map(Result::unwrap).collect()
}

/// A later version may say more, but not less or otherwise.
fn assert_holds(actual: &Value, expected: &Value, place: &str) {
    match expected {
        Value::Object(fields) => {
            // Which level to play next is advice, and no part of what was stored.
            let stored = fields.iter().filter(|(name, _)| *name != "suggested");
            stored.for_each(|(name, field)| {
                assert_holds(&actual[name], field, &format!("{place}.{name}"))
            })
        }
        Value::Array(items)
            if actual
                .as_array()
                .is_some_and(|all| all.len() == items.len()) =>
        {
            items
                .iter()
                .enumerate()
                .for_each(|(index, item)| assert_holds(&actual[index], item, place))
        }
        _ => assert_eq!(actual, expected, "{place}"),
    }
}

/// What an upgrade changes on purpose, since database 7: a draw by a room's host is a draw, and in a
/// room that goes on a bye adds to the opponents' points. `rooms::upgrade` tests both.
fn upgraded(answer: &Value) -> Value {
    let mut answer = answer.clone();
    if let Some(fields) = answer.as_object_mut() {
        if fields.get("room").is_some_and(Value::is_string) && fields["calledOff"] == true {
            fields.remove("calledOff");
        }
        if fields.get("bye").is_some_and(Value::is_string) {
            for row in fields["standings"].as_array_mut().unwrap() {
                row.as_object_mut()
                    .unwrap()
                    .retain(|name, _| name != "opponents" && name != "rank");
            }
        }
    }
    answer
}

#[test]
fn every_database_opens_with_its_games_seats_and_reviews_and_can_be_played_on() {
    for version in versions() {
        let (folder, expected) = (
            TempDir::new().unwrap(),
            serde_json::from_str::<Value>(&read(&version, "expected.json")).unwrap(),
        );
        fs::copy(version.join("feldzug.db"), folder.path().join("feldzug.db")).unwrap();
        let server = Server::start(folder.path());
        let browser = server.stranger().with("cookie", &text(&expected["cookie"]));
        for (path, answer) in expected["answers"].as_object().unwrap() {
            // A fixture names each answer by the address that it had in its version.
            let response = match Vec::from_iter(path.split('/'))[1..] {
                ["ui", "record"] => {
                    let listed = browser
                        .ask("list", json!({ "imported": false, "skip": 0 }))
                        .expect(200);
                    for game in listed["games"]
                        .as_array()
                        .unwrap()
                        .iter()
                        .filter(|game| !game["result"].is_null())
                    {
                        browser.ask(
                            &format!("command?game={}", text(&game["id"])),
                            json!({ "seen": { "round": 12 } }),
                        );
                    }
                    browser.ask("results", json!({}))
                }
                ["ui", "games", id, kind] => browser.ask(&format!("{kind}?game={id}"), json!({})),
                ["ui", "progress", today] => browser.ask("agenda", json!({ "today": today })),
                ["ui", "rooms", id] => {
                    browser.ask(&format!("room?game={id}"), json!({ "boards": false }))
                }
                _ => browser.get(path),
            };
            assert_holds(&response.expect(200), &upgraded(answer), path);
        }
        let (file, unnamed) = (read(&version, "games.fzg"), |text: &str| {
            text.replace("[Left \"Player\"]\n", "")
                .replace("[Right \"Player\"]\n", "")
        });
        assert_eq!(
            records(&unnamed(&browser.export())),
            records(&unnamed(&file))
        );
        assert_eq!(
            browser.ask("import", json!({ "text": file })).expect(200)["skipped"],
            records(&file).len()
        );
        let (backup, other) = (browser.file("backup"), server.browser());
        assert_eq!(
            other.restore(&backup).expect(200)["games"],
            records(&file).len()
        );
        assert_eq!(other.export(), browser.export());

        let review = browser
            .ask(
                &format!("review?game={}", text(&expected["review"]["id"])),
                json!({}),
            )
            .expect(200);
        let losses: Vec<&Value> = review["verdicts"]
            .as_array()
            .unwrap()
            .iter()
            .map(|verdict| &verdict["loss"])
            .collect();
        // The first turn has just been judged again.
        assert_eq!(
            json!(losses[1..]),
            json!(expected["review"]["losses"].as_array().unwrap()[1..])
        );

        let next = &expected["next"];
        let client = server
            .stranger()
            .with("authorization", &format!("Bearer {}", text(&next["token"])));
        assert_eq!(
            Seat {
                client,
                id: text(&next["id"])
            }
            .offer(next["offer"].clone())
            .expect(200)["position"],
            next["position"]
        );
    }
}

#[test]
fn every_record_gives_its_position_and_result() {
    for version in versions() {
        let ends = records(&read(&version, "games.fzg")).into_iter().map(|record| {
            json!({ "position": record.game().position().to_string(), "result": record.outcome().map(|outcome| outcome.name()) })
        });
        assert_eq!(
            Value::from_iter(ends),
            serde_json::from_str::<Value>(&read(&version, "expected.json")).unwrap()["ends"]
        );
    }
}
