//! Take-backs between friends.

use super::*;
use feldzug_rules::{Order, Position};

fn position(game: &GameState, side: Side) -> Position {
    view(game, seat(side))["position"]
        .as_str()
        .unwrap()
        .parse()
        .unwrap()
}

#[test]
fn an_accepted_take_back_returns_to_the_askers_last_turn_in_every_order_and_at_every_moment() {
    for (order, asker) in Order::ALL
        .into_iter()
        .flat_map(|order| Side::ALL.map(|side| (order, side)))
    {
        let mut game = start(json!({ "opponent": "friend", "order": order.name() }), 1);
        game.apply(
            commands::join(&game, Default::default(), 0)
                .unwrap()
                .1
                .remove(0),
        )
        .unwrap();
        let mut before_last_turn = None;
        for _ in 0..7 {
            let side = game.waiting_for().sides().next().unwrap();
            let before = position(&game, side);
            before_last_turn = if side == asker {
                Some(before)
            } else {
                before_last_turn
            };
            play(
                &mut game,
                before.round().into(),
                &before.turns()[0].to_string(),
            )
            .unwrap();
            let Some(expected) = before_last_turn else {
                continue;
            };

            let mut tried = game.clone();
            send(
                &mut tried,
                seat(asker),
                json!({ "take-back": { "version": game.version() } }),
            )
            .unwrap();
            assert_eq!(tried.waiting_for(), game.waiting_for());
            let answer =
                json!({ "take-back-answer": { "accept": true, "version": tried.version() } });
            send(&mut tried, seat(!asker), answer).unwrap();
            assert_eq!(position(&tried, asker), expected, "{order} {asker}");
            assert!(tried.waiting_for().holds(asker));
            assert_eq!(
                view(&tried, seat(asker))["turns"],
                view(&tried, seat(!asker))["turns"]
            );
        }
    }
}

#[test]
fn a_game_with_very_many_changes_can_only_be_played_on() {
    let mut game = start(json!({ "opponent": "friend" }), 1);
    let mut rename = |number: u32| {
        send(
            &mut game,
            seat(Side::Left),
            json!({ "name": { "name": number.to_string() } }),
        )
    };
    assert_eq!(
        (0..6000).find_map(|number| rename(number).err()),
        Some(Refusal::TooManyChanges(5000))
    );
    assert_eq!(game.version(), 5000);
    assert_eq!(play(&mut game, 1, "W@e1"), Ok(()));
}

#[test]
fn a_take_back_names_no_points_of_a_campaign_that_its_reader_has_not_watched() {
    let mut game = start(json!({ "opponent": "friend", "order": "left-first" }), 1);
    game.apply(
        commands::join(&game, Default::default(), 0)
            .unwrap()
            .1
            .remove(0),
    )
    .unwrap();
    ["W@e1", "F@f2"]
        .into_iter()
        .for_each(|turn| play(&mut game, 1, turn).unwrap());
    send(
        &mut game,
        seat(Side::Right),
        json!({ "seen": { "round": 1 } }),
    )
    .unwrap();
    let version = game.version();
    send(
        &mut game,
        seat(Side::Right),
        json!({ "take-back": { "version": version } }),
    )
    .unwrap();
    let expected = [Value::Null, json!({ "left": 1, "right": 1 })];
    assert_eq!(
        Side::ALL.map(|side| view(&game, seat(side))["offers"]["undoes"]["points"].take()),
        expected
    );
    send(
        &mut game,
        seat(Side::Left),
        json!({ "take-back-answer": { "accept": false, "version": version + 1 } }),
    )
    .unwrap();
    assert_eq!(
        Side::ALL
            .map(|side| view(&game, seat(side))["offers"]["answer"]["undone"]["points"].take()),
        expected
    );
}
