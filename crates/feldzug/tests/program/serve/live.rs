//! The WebSocket: every tab is told of every change, as far as it may see it.

use serde_json::json;

use crate::support::Server;

#[test]
fn tabs_agree_and_an_onlooker_sees_no_sealed_turn() {
    let (_folder, server) = Server::fresh();
    let seat = server
        .browser()
        .game(json!({ "opponent": "classic", "order": "hidden" }));
    let mut tabs = [
        seat.tab(),
        seat.tab(),
        seat.as_seen_by(server.browser()).tab(),
    ];
    for tab in &mut tabs {
        let view = tab.until(|view| view["version"] == 1);
        assert_eq!(
            (&view["waitingFor"], &view["turns"]),
            (&json!(["left"]), &json!([]))
        );
    }

    seat.play(1, "W@e1").expect(200);
    let [one, other, onlooker] = tabs
        .each_mut()
        .map(|tab| tab.until(|view| view["version"] == 3));
    assert_eq!(one, other);
    assert_eq!(
        (&one["seats"], &onlooker["seats"]),
        (&json!(["left"]), &json!([]))
    );
    assert_eq!(
        (&onlooker["turns"][0], &onlooker["turns"][2]),
        (&json!("W@e1"), &json!(null))
    );

    let seen = seat.ui("seen", json!({ "round": 1 })).expect(200);
    assert_eq!(tabs[1].until(|view| view["version"] == 4), seen);
}
