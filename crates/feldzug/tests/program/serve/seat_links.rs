//! Links that carry a seat to another device.

use serde_json::json;

use crate::support::{Seat, Server, text};

fn rematch(seat: &Seat) -> Seat {
    seat.api("resign", json!({})).expect(200);
    Seat {
        client: seat.client.clone(),
        id: text(&seat.ui("rematch", json!({})).expect(200)["id"]),
    }
}

#[test]
fn a_link_made_before_or_after_a_rematch_leads_into_the_last_one() {
    let (_folder, server) = Server::fresh();
    let [first, ..] = server.friends(json!({}));
    let early = first.ui("seat-link", json!({})).expect(200);
    let second = rematch(&first);
    let third = rematch(&second);
    let late = second.ui("seat-link", json!({})).expect(200);
    for (made_in, link) in [(&first, early), (&second, late)] {
        let phone = made_in.as_seen_by(server.browser());
        let view = phone.ui("claim", link).expect(200);
        assert_eq!(
            json!([view["id"], view["seats"]]),
            json!([third.id, ["left"]])
        );
        assert_eq!(
            second.as_seen_by(phone.client).view()["seats"],
            json!(["right"])
        );
    }
}

#[test]
fn a_withdrawn_link_ends_in_every_game_and_spares_devices_and_the_friends_link() {
    let (_folder, server) = Server::fresh();
    let [inviter, guest, phone] = server.friends(json!({}));
    let [own, friends] = [&inviter, &guest].map(|seat| seat.ui("seat-link", json!({})).expect(200));
    phone.ui("claim", own.clone()).expect(200);
    let next = rematch(&inviter);
    next.ui("withdraw-seat-links", json!({})).expect(200);
    let fresh = inviter.ui("seat-link", json!({})).expect(200);
    for game in [&inviter, &next] {
        game.as_seen_by(server.browser())
            .ui("claim", own.clone())
            .refused(403, "no_seat");
        game.as_seen_by(server.browser())
            .ui("claim", friends.clone())
            .expect(200);
        game.as_seen_by(server.browser())
            .ui("claim", fresh.clone())
            .expect(200);
        assert_eq!(
            game.as_seen_by(phone.client.clone()).view()["seats"],
            game.view()["seats"]
        );
    }
}
