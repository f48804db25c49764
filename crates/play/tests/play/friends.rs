//! Take-backs between friends.

use super::*;
use feldzug_rules::{Order, Position};
use serde_json::json;

fn position(game: &Match, side: Side) -> Position {
    view(game, seat(side))["position"].as_str().unwrap().parse().unwrap()
}

#[test]
fn an_accepted_take_back_returns_to_the_askers_last_turn_in_every_order_and_at_every_moment() {
    for (order, asker) in Order::ALL.into_iter().flat_map(|order| Side::ALL.map(|side| (order, side))) {
        let mut game = start(json!({ "opponent": "friend", "order": order.name() }), 1);
        game.apply(game.join().unwrap()).unwrap();
        let mut before_last_turn = None;
        for _ in 0..7 {
            let side = game.waiting_for().sides().next().unwrap();
            let before = position(&game, side);
            before_last_turn = if side == asker { Some(before) } else { before_last_turn };
            play(&mut game, before.round().into(), &before.turns()[0].to_string()).unwrap();
            let Some(expected) = before_last_turn else { continue };

            let mut tried = game.clone();
            tried.apply(tried.take_back(seat(asker), tried.version()).unwrap().unwrap()).unwrap();
            assert_eq!(tried.waiting_for(), game.waiting_for());
            tried.apply(tried.answer_take_back(seat(!asker), true, tried.version()).unwrap()).unwrap();
            assert_eq!(position(&tried, asker), expected, "{order} {asker}");
            assert!(tried.waiting_for().holds(asker));
            assert_eq!(view(&tried, seat(asker))["turns"], view(&tried, seat(!asker))["turns"]);
        }
    }
}

#[test]
fn a_game_with_very_many_changes_can_only_be_played_on() {
    let mut game = start(json!({ "opponent": "friend" }), 1);
    let rename = |game: &Match| {
        let name = feldzug_play::Name::parse(&game.version().to_string()).unwrap();
        game.admit(game.rename(Side::Left, name).unwrap())
    };
    while let Ok(event) = rename(&game) {
        game.apply(event).unwrap();
    }
    assert_eq!(game.version(), 5000);
    let turn =
        feldzug_play::Event { side: Side::Left, action: feldzug_play::Action::Turn("W@e1".parse().unwrap(), None) };
    assert!(game.admit(turn).is_ok());
}
