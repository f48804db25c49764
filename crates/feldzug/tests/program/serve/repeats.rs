//! Requests that come twice, late, or at the same moment.

use std::sync::Barrier;
use std::thread;

use serde_json::json;

use crate::support::{Response, Server};

pub(crate) fn at_once(request: impl Fn(usize) -> Response + Sync) -> [Response; 8] {
    let (barrier, request) = (&Barrier::new(8), &request);
    thread::scope(|scope| {
        let start = |index| {
            scope.spawn(move || {
                barrier.wait();
                request(index)
            })
        };
        std::array::from_fn(start).map(|thread| thread.join().unwrap())
    })
}

/// The index of the one response that is a success; all others must be conflicts.
pub(crate) fn only_winner(responses: &[Response], code: &str) -> usize {
    let winner = responses
        .iter()
        .position(|response| response.status == 200)
        .unwrap();
    for (_, response) in responses
        .iter()
        .enumerate()
        .filter(|&(index, _)| index != winner)
    {
        response.refused(409, code);
    }
    winner
}

#[test]
fn the_same_turn_plays_once_even_after_the_end() {
    let (_folder, server) = Server::fresh();
    let seat = server.game(json!({ "opponent": "classic", "rounds": 1 }));
    for response in at_once(|_| seat.play(1, "W@e1")) {
        response.expect(200);
    }
    let end = seat.settled();
    assert_eq!(
        (&end["version"], &end["result"]),
        (&json!(2), &json!("right"))
    );
    assert_eq!(seat.play(1, "W@e1").expect(200), end);
    seat.play(1, "F@e1").refused(409, "already_played");
    seat.play(2, "F@e2").refused(409, "game_over");
}

#[test]
fn of_different_turns_for_one_round_exactly_one_is_played() {
    let (_folder, server) = Server::fresh();
    let seat = server.game(json!({ "opponent": "classic" }));
    let turns = [
        "W@e1", "W@e2", "W@e3", "W@e4", "F@e1", "F@e2", "F@e3", "F@e4",
    ];
    let winner = only_winner(
        &at_once(|index| seat.play(1, turns[index])),
        "already_played",
    );
    assert_eq!(seat.settled()["turns"][0], turns[winner]);
    seat.play(3, "P@b1").refused(409, "out_of_turn");
}

#[test]
fn a_take_back_acts_once_and_outdates_turns_on_their_way() {
    let (_folder, server) = Server::fresh();
    let seat = server.browser().game(json!({ "opponent": "classic" }));
    seat.play(1, "W@e1").expect(200);
    let before = seat.settled();
    let late = json!({ "round": 2, "turn": "F@e2", "revision": 0 });
    seat.offer(late.clone()).expect(200);
    let version = seat.settled()["version"].clone();
    only_winner(
        &at_once(|_| seat.ui("take-back", json!({ "version": version }))),
        "stale",
    );
    seat.offer(late).refused(409, "stale");
    let after = seat.settled();
    assert_eq!(
        (&after["turns"], &after["revision"]),
        (&before["turns"], &json!(1))
    );
}

#[test]
fn a_game_has_one_rematch() {
    let (_folder, server) = Server::fresh();
    let seat = server.browser().game(json!({ "opponent": "classic" }));
    for response in at_once(|_| seat.ui("resign", json!({}))) {
        assert_eq!(response.expect(200)["version"], 1);
    }
    let ids = at_once(|_| seat.ui("rematch", json!({})))
        .map(|response| response.expect(200)["id"].clone());
    assert!(
        ids.iter().all(|id| *id == ids[0] && *id != seat.id),
        "{ids:?}"
    );
    assert_eq!(seat.client.list().as_array().unwrap().len(), 2);
}
