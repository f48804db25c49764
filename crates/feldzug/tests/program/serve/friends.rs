//! Games between friends, once both are seated.

use serde_json::{Value, json};

use super::repeats::{at_once, only_winner};
use crate::support::{Response, Seat, Server, text};

fn ask(seat: &Seat) -> Response {
    seat.ui("take-back", json!({ "version": seat.view()["version"] }))
}

fn answer(seat: &Seat, accept: bool) -> Response {
    seat.ui(
        "take-back-answer",
        json!({ "accept": accept, "version": seat.view()["version"] }),
    )
}

#[test]
fn every_order_is_played_to_its_end_live_with_no_hints_and_a_review_afterwards() {
    let (_folder, server) = Server::fresh();
    for order in ["alternating", "left-first", "right-first", "hidden"] {
        let [inviter, guest, spectator] =
            server.friends(json!({ "order": order, "rounds": 2, "rows": 3 }));
        let mut tabs = [&inviter, &guest, &spectator].map(Seat::tab);
        for action in [
            "resign",
            "name",
            "rematch",
            "seat-link",
            "take-back",
            "take-back-answer",
        ] {
            spectator.ui(action, json!({})).refused(403, "no_seat");
        }
        spectator.play(1, "W@e1").refused(403, "no_seat");
        for _ in 0..4 {
            inviter.ui("hint", json!({})).refused(403, "no_hints");
            guest.ui("review", json!({})).refused(409, "not_finished");
            let after = guest.play_any().or_else(|| inviter.play_any()).unwrap();
            for tab in &mut tabs {
                assert_eq!(
                    tab.until(|view| view["version"] == after["version"])["waitingFor"],
                    after["waitingFor"]
                );
            }
        }
        assert_eq!(
            spectator.ui("review", json!({})).expect(200)["total"],
            4,
            "{order}"
        );
    }
}

#[test]
fn of_different_turns_at_once_exactly_one_wins() {
    let (_folder, server) = Server::fresh();
    for order in ["alternating", "hidden"] {
        let [inviter, ..] = server.friends(json!({ "order": order }));
        let turns = [
            "W@e1", "W@e2", "W@e3", "W@e4", "F@e1", "F@e2", "F@e3", "F@e4",
        ];
        let winner = only_winner(
            &at_once(|index| inviter.play(1, turns[index])),
            "already_played",
        );
        assert_eq!(inviter.view()["turns"], json!([turns[winner]]));
    }
}

#[test]
fn a_take_back_needs_the_friends_consent_and_outlasts_a_restart() {
    let (folder, server) = Server::fresh();
    let [mut inviter, mut guest, _] = server.friends(json!({ "order": "left-first" }));
    ask(&inviter).refused(409, "nothing_to_take_back");
    inviter.play(1, "W@e1").expect(200);
    answer(&guest, true).refused(409, "no_offer");
    let first = ask(&inviter).expect(200);
    assert_eq!(
        json!([
            first["offers"]["takeBack"],
            first["turns"],
            first["canTakeBack"]
        ]),
        json!(["left", ["W@e1"], false])
    );
    assert_eq!(ask(&inviter).expect(200), first);
    answer(&inviter, true).refused(409, "no_offer");
    let endings: [&dyn Fn() -> Response; 3] = [
        &|| answer(&inviter, false),
        &|| answer(&guest, false),
        &|| guest.play(1, "F@f1"),
    ];
    for end_offer in endings {
        let view = end_offer().expect(200);
        assert_eq!(
            json!([view["offers"]["takeBack"], view["revision"]]),
            json!([null, 0])
        );
        ask(&inviter).expect(200);
    }
    guest
        .ui(
            "take-back-answer",
            json!({ "accept": true, "version": first["version"] }),
        )
        .refused(409, "stale");

    drop(server);
    let server = Server::start(folder.path());
    (inviter.client.url, guest.client.url) = (server.url.clone(), server.url.clone());
    let view = answer(&guest, true).expect(200);
    assert_eq!(
        json!([view["turns"], view["revision"], view["offers"]["takeBack"]]),
        json!([[], 1, null])
    );
    inviter
        .offer(json!({ "round": 1, "turn": "W@e1", "revision": 0 }))
        .refused(409, "stale");
}

#[test]
fn rematches_swap_sides_keep_names_and_devices_and_add_up() {
    let (folder, server) = Server::fresh();
    let [mut ada, mut bo, mut phone] = server.friends(json!({ "name": "Ada", "rounds": 1 }));
    let score = |view: &Value| {
        json!([
            view["match"]["games"],
            view["match"]["left"],
            view["match"]["right"]
        ])
    };
    phone
        .ui("claim", bo.ui("seat-link", json!({})).expect(200))
        .expect(200);
    ada.ui("rematch", json!({})).refused(409, "not_finished");
    assert_eq!(
        score(&bo.api("resign", json!({})).expect(200)),
        json!([1, 1, 0])
    );

    let mut watching = ada.as_seen_by(server.stranger()).tab();
    let ids = at_once(|index| [&ada, &bo][index % 2].ui("rematch", json!({})))
        .map(|response| text(&response.expect(200)["id"]));
    assert!(ids.iter().all(|id| *id == ids[0]));
    watching.until(|view| view["rematch"] == ids[0]);
    [ada.id, bo.id, phone.id] = [0, 1, 2].map(|index| ids[index].clone());
    let view = phone.view();
    assert_eq!(
        json!([
            view["seats"],
            view["open"],
            view["players"]["right"]["name"]
        ]),
        json!([["left"], null, "Ada"])
    );
    assert_eq!(score(&view), json!([1, 0, 1]));

    bo.play(1, "W@e1").expect(200);
    assert_eq!(
        score(&ada.play(1, "W@f1").expect(200)),
        json!([2, 0.5, 1.5])
    );
    let third = ada.ui("rematch", json!({})).expect(200);
    drop(server);
    let server = Server::start(folder.path());
    ada.client.url = server.url.clone();
    assert_eq!(ada.view()["rematch"], third["id"]);
    assert_eq!(
        score(&ada.ui("rematch", json!({})).expect(200)),
        json!([2, 1.5, 0.5])
    );
}

#[test]
fn a_side_is_present_while_one_of_its_tabs_is_open() {
    let (_folder, server) = Server::fresh();
    let (inviter, invite) = server.invitation(json!({}));
    let guest = inviter.as_seen_by(server.browser());
    let is = |left: bool, right: bool| {
        move |view: &Value| view["present"] == json!({ "left": left, "right": right })
    };
    let mut spectator = inviter.as_seen_by(server.stranger()).tab();
    let mut early = guest.tab();
    early.until(is(false, false));
    let mut tabs: Vec<_> = (0..10).map(|_| inviter.tab()).collect();
    tabs.iter_mut()
        .for_each(|tab| drop(tab.until(is(true, false))));
    tabs.truncate(1);
    guest.ui("join", json!({ "invite": invite })).expect(200);
    let both = spectator.until(is(true, true));
    drop(tabs);
    assert_eq!(spectator.until(is(false, true))["version"], both["version"]);
    drop(early);
    spectator.until(is(false, false));
}

/// All that `seat` can learn, by asking and by being refused, less what differs between any two
/// games.
fn probe(seat: &Seat, taken: &str) -> String {
    let mut listed = seat.client.list().get(0).cloned().unwrap_or_default();
    listed["updatedAt"] = json!(0);
    let responses = [
        seat.client.get(&format!("/api/games/{}", seat.id)),
        seat.ui("thoughts", json!({})),
        seat.client
            .ask("draft", json!({ "position": seat.view()["position"] })),
        seat.play(1, taken),
        seat.play(2, taken),
        seat.ui("hint", json!({})),
        seat.ui("review", json!({})),
        seat.ui("seen", json!({ "round": 1 })),
    ];
    format!(
        "{listed} {}",
        responses.map(|response| response.text).join("\n")
    )
}

#[test]
fn friend_and_spectator_get_the_same_answers_whichever_turn_is_sealed() {
    let (_folder, server) = Server::fresh();
    for (side, turns) in [("left", ["W@e1", "F@b3,b3=P"]), ("right", ["P@f1", "W@i4"])] {
        let [one, other] = turns.map(|turn| {
            let [inviter, guest, spectator] =
                server.friends(json!({ "order": "hidden", "side": side }));
            let mut tabs = [guest.tab(), spectator.tab()];
            tabs[0].until(|_| true);
            let mut learnt = Vec::new();
            let mut note = |response: Response| {
                let own = response.expect(200);
                for (tab, seat) in tabs.iter_mut().zip([&guest, &spectator]) {
                    learnt.push(
                        tab.until(|view| view["version"] == own["version"])
                            .to_string(),
                    );
                    learnt.push(probe(seat, turns[0]));
                }
                own
            };
            assert_eq!(note(inviter.play(1, turn))["turns"], json!([turn]));
            note(ask(&inviter));
            assert_eq!(note(answer(&guest, true))["turns"], json!([]));
            note(inviter.play(1, turn));
            note(inviter.api("resign", json!({})));
            let rematch = guest.ui("rematch", json!({})).expect(200);
            learnt.push(rematch.to_string().replace(&text(&rematch["id"]), "ID"));
            learnt.join("\n").replace(&inviter.id, "ID")
        });
        assert_eq!(one, other);
    }
}

#[test]
fn the_way_to_a_rematch_that_is_over_starts_no_third_game() {
    let (_folder, server) = Server::fresh();
    let [inviter, guest, _] = server.friends(json!({}));
    inviter.api("resign", json!({})).expect(200);
    let second = crate::support::Seat {
        id: text(&inviter.ui("rematch", json!({})).expect(200)["id"]),
        client: inviter.client.clone(),
    };
    second.api("resign", json!({})).expect(200);
    assert_eq!(guest.ui("rematch", json!({})).expect(200)["id"], second.id);
    let third = second
        .as_seen_by(guest.client)
        .ui("rematch", json!({}))
        .expect(200);
    assert_eq!(
        (&third["result"], &third["match"]),
        (&json!(null), &json!({ "games": 2, "left": 0, "right": 2 }))
    );
    assert_eq!(
        second.ui("rematch", json!({})).expect(200)["id"],
        third["id"]
    );
}

#[test]
fn the_question_says_what_would_be_undone_and_everyone_finds_the_answer_later() {
    let (_folder, server) = Server::fresh();
    let [inviter, guest, spectator] = server.friends(json!({}));
    for (seat, round, turn) in [
        (&inviter, 1, "W@e1"),
        (&guest, 1, "P@f1"),
        (&guest, 2, "P@f2"),
    ] {
        seat.play(round, turn).expect(200);
    }
    inviter.ui("seen", json!({ "round": 1 })).expect(200);
    let undone = json!({ "round": 1, "turns": { "left": 1, "right": 2 }, "campaigns": 1, "points": { "left": 0, "right": 1 } });
    for (seat, accept, decision) in [
        (&inviter, false, "withdrawn"),
        (&guest, false, "declined"),
        (&guest, true, "allowed"),
    ] {
        assert_eq!(ask(&inviter).expect(200)["offers"]["undoes"], undone);
        let version = answer(seat, accept).expect(200)["version"].clone();
        let told =
            json!({ "version": version, "asker": "left", "reply": decision, "undone": undone });
        assert_eq!(
            spectator.view()["offers"],
            json!({ "takeBack": null, "undoes": null, "answer": told })
        );
    }
    assert_eq!(
        inviter.play(1, "F@e2").expect(200)["offers"]["answer"]["reply"],
        "allowed"
    );
    ask(&inviter).expect(200);
    assert_eq!(
        guest.play(1, "F@f1").expect(200)["offers"]["answer"]["reply"],
        "declined"
    );
}

#[test]
fn a_friend_who_polls_or_waits_in_the_rematch_is_present() {
    let (_folder, server) = Server::fresh();
    let [inviter, guest, spectator] = server.friends(json!({}));
    let present = |left: bool, right: bool| json!({ "left": left, "right": right });
    inviter.api("resign", json!({})).expect(200);
    let next = Seat {
        client: guest.client.clone(),
        id: text(&guest.ui("rematch", json!({})).expect(200)["id"]),
    };
    let mut waiting = next.tab();
    waiting.until(|view| view["present"] == present(true, false));
    assert_eq!(
        spectator.ui("poll", json!({})).expect(200)["present"],
        present(false, true)
    );
    assert_eq!(
        inviter.ui("poll", json!({})).expect(200)["present"],
        present(true, true)
    );
}
