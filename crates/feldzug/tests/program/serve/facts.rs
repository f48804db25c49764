//! A player's progress on a server that others use too.

use rusqlite::Connection;
use serde_json::json;

use crate::support::Server;

#[test]
fn facts_are_their_browsers_alone_outlast_a_restart_and_can_be_erased() {
    let (folder, server) = Server::fresh();
    let stored = || -> u32 {
        let db = Connection::open(folder.path().join("feldzug.db")).unwrap();
        db.query_row("SELECT count(*) FROM facts", [], |row| row.get(0))
            .unwrap()
    };
    let lesson = |name| json!({ "name": name, "endsTutorial": false });
    let [mut ada, mut ben] = [server.browser(), server.browser()];
    ada.ask("agenda", json!({ "today": "2027-01-02" }))
        .expect(200);
    server
        .stranger()
        .ask("noteLesson", lesson("nobody"))
        .expect(403);
    assert_eq!(stored(), 0);

    for (browser, name) in [(&ada, "one"), (&ada, "one"), (&ben, "two")] {
        browser.ask("noteLesson", lesson(name)).expect(200);
    }
    drop(server);
    let server = Server::start(folder.path());
    ada.url = server.url.clone();
    ben.url = server.url.clone();
    let lessons =
        || [&ada, &ben, &server.stranger()].map(|it| it.ask("doneLessons", json!({})).expect(200));
    assert_eq!(lessons(), [json!(["one"]), json!(["two"]), json!([])]);

    ada.ask("eraseFacts", json!({})).expect(200);
    assert_eq!(lessons(), [json!([]), json!(["two"]), json!([])]);
    assert_eq!(stored(), 1);
}

#[test]
fn writes_at_the_same_moment_all_arrive() {
    let (_folder, server) = Server::fresh();
    let browser = server.browser();
    std::thread::scope(|tabs| {
        for number in 1..=20 {
            let browser = &browser;
            let note = json!({ "today": "2027-01-02", "puzzle": { "numbered": ["easy", number] }, "deed": "solved" });
            tabs.spawn(move || browser.ask("notePuzzle", note).expect(200));
        }
    });
    let progress = browser
        .ask("puzzleProgress", json!({ "today": "2027-01-02" }))
        .expect(200);
    assert_eq!(progress["solved"]["easy"], 20);
}
