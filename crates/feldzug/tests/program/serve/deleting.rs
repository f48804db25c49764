//! Deleting games.

use serde_json::json;

use crate::support::{Seat, Server, text};

fn delete(seat: &Seat) {
    seat.ui("delete", json!({})).expect(200);
    assert!(!seat.client.list().to_string().contains(&seat.id));
}

fn is_stored(seat: &Seat) -> bool {
    seat.client.get(&format!("/api/games/{}", seat.id)).status != 404
}

#[test]
fn only_its_holder_deletes_a_game_and_it_stays_deleted() {
    let (folder, server) = Server::fresh();
    let played = server
        .browser()
        .game(json!({ "opponent": "master", "side": "right" }));
    let imported = played
        .client
        .ask("import", json!({ "text": "W@e1 {note}" }))
        .expect(200);
    let imported = Seat {
        client: played.client.clone(),
        id: text(&imported["ids"][0]),
    };
    played
        .as_seen_by(server.browser())
        .ui("delete", json!({}))
        .refused(403, "no_seat");
    [&played, &imported].into_iter().for_each(delete);
    drop(server);
    let server = Server::start(folder.path());
    assert_eq!(
        [played, imported].map(|seat| is_stored(&seat.as_seen_by(server.stranger()))),
        [false; 2]
    );
}

#[test]
fn a_friend_wins_a_running_game_and_keeps_it() {
    let (_folder, server) = Server::fresh();
    let [inviter, guest, _] = server.friends(json!({}));
    delete(&inviter);
    assert_eq!(guest.view()["resigned"], "left");
    assert!(guest.client.list().to_string().contains(&guest.id));
    guest.ui("rematch", json!({})).refused(409, "friend_gone");
    delete(&guest);
    assert!(!is_stored(&guest));
}

#[test]
fn another_device_keeps_a_game_but_a_seat_link_does_not() {
    let (_folder, server) = Server::fresh();
    let first = server.browser().game(json!({ "opponent": "local" }));
    let second = first.as_seen_by(server.browser());
    second
        .ui("claim", first.ui("seat-link", json!({})).expect(200))
        .expect(200);
    first.ui("resign", json!({})).expect(200);
    let next = Seat {
        client: first.client.clone(),
        id: text(&first.ui("rematch", json!({})).expect(200)["id"]),
    };
    for game in [next, first] {
        delete(&game);
        assert!(is_stored(&game));
        delete(&game.as_seen_by(second.client.clone()));
        assert!(!is_stored(&game));
    }
}

#[test]
fn a_result_outlasts_its_game_and_counts_once() {
    let (folder, server) = Server::fresh();
    let mut browser = server.browser();
    let [kept, deleted, unfinished] =
        [(); 3].map(|()| browser.game(json!({ "opponent": "novice" })));
    for seat in [&kept, &deleted] {
        seat.ui("resign", json!({})).expect(200);
    }
    let before = browser.ask("results", json!({})).expect(200);
    assert_eq!(before["levels"][0]["lost"], 2);
    [&deleted, &unfinished].into_iter().for_each(delete);
    drop(server);
    let server = Server::start(folder.path());
    browser.url = server.url.clone();
    assert_eq!(browser.ask("results", json!({})).expect(200), before);
}

#[test]
fn a_rematch_that_is_deleted_unplayed_counts_for_nobody() {
    let (_folder, server) = Server::fresh();
    let [inviter, guest, _] = server.friends(json!({}));
    guest.api("resign", json!({})).expect(200);
    let id = text(&guest.ui("rematch", json!({})).expect(200)["id"]);
    let [leaver, waiter] = [&inviter, &guest].map(|seat| Seat {
        client: seat.client.clone(),
        id: id.clone(),
    });
    waiter.play(1, "W@e1").expect(200);
    assert_eq!(
        [&leaver, &waiter].map(|seat| seat.view()["mayCallOff"].clone()),
        [true, false]
    );
    delete(&leaver);
    let view = waiter.view();
    assert_eq!(
        json!([view["calledOff"], view["resigned"], view["waitingFor"]]),
        json!([true, null, []])
    );
    let score = json!({ "games": 1, "left": 0, "right": 1 });
    assert_eq!(view["match"], score);
    let next = guest.ui("rematch", json!({})).expect(200);
    assert_eq!(json!([next["result"], next["match"]]), json!([null, score]));
}
