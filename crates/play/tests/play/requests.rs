//! Turns, take-backs, resignations and watching.

use super::*;
use feldzug_rules::{Order, Position};

fn watch(game: &mut GameState, round: u32) -> Value {
    let seats = game.setup().people();
    send(game, seats, json!({ "seen": { "round": round } })).unwrap();
    view(game, seats)["seen"].take()
}

#[test]
fn take_backs_return_to_each_of_the_persons_turns_in_every_order() {
    for (order, side) in Order::ALL
        .into_iter()
        .flat_map(|order| Side::ALL.map(|side| (order, side)))
    {
        let mut game = start(
            json!({ "opponent": "classic", "order": order.name(), "side": side.name() }),
            3,
        );
        let mut positions = Vec::new();
        let_computer_play(&mut game);
        for round in 1..=4 {
            let text = view(&game, seat(side))["position"].take();
            let position: Position = text.as_str().unwrap().parse().unwrap();
            play(&mut game, round, &position.turns()[0].to_string()).unwrap();
            let_computer_play(&mut game);
            watch(&mut game, round);
            positions.push((round, text));
        }
        for (round, position) in positions.into_iter().rev() {
            take_back(&mut game).unwrap();
            let_computer_play(&mut game);
            let view = view(&game, seat(side));
            assert_eq!(
                (&view["position"], &view["seen"]),
                (&position, &json!(round - 1)),
                "{order} {side}"
            );
        }
        assert_eq!(take_back(&mut game), Err(Refusal::NothingToTakeBack));
        assert_eq!(game.revision(), 4);
    }
}

#[test]
fn a_sealed_turn_can_be_taken_back_without_undoing_the_round_before() {
    let mut game = start(json!({ "opponent": "classic", "order": "hidden" }), 1);
    let_computer_play(&mut game);
    play(&mut game, 1, "W@e1").unwrap();
    let before = view(&game, seat(Side::Left))["turns"].take();
    play(&mut game, 2, "W@e2").unwrap();
    take_back(&mut game).unwrap();
    assert_eq!(view(&game, seat(Side::Left))["turns"], before);
}

#[test]
fn nothing_is_taken_back_between_people_or_after_the_end() {
    let mut local = start(json!({ "opponent": "local" }), 1);
    play(&mut local, 1, "W@e1").unwrap();
    assert_eq!(take_back(&mut local), Err(Refusal::NothingToTakeBack));

    let mut short = start(json!({ "opponent": "classic", "rounds": 1 }), 1);
    play(&mut short, 1, "W@e1").unwrap();
    assert_eq!(view(&short, seat(Side::Left))["canTakeBack"], true);
    assert_eq!(view(&short, Seats::default())["canTakeBack"], false);
    let_computer_play(&mut short);
    assert_eq!(take_back(&mut short), Err(Refusal::GameOver));
}

#[test]
fn seen_only_rises_stops_at_the_last_campaign_and_outdates_no_take_back() {
    let mut game = start(json!({ "opponent": "classic" }), 1);
    assert_eq!(watch(&mut game, 1), 0);
    play(&mut game, 1, "W@e1").unwrap();
    let_computer_play(&mut game);
    let version = game.version();
    assert_eq!(
        [u32::MAX, 0, 1].map(|round| watch(&mut game, round)),
        [1, 1, 1]
    );
    assert_eq!(game.version(), version + 1);
    assert!(
        Command::TakeBack { version }
            .decide(&game, seat(Side::Left))
            .is_ok()
    );
    assert_eq!(
        Command::TakeBack {
            version: version - 1
        }
        .decide(&game, seat(Side::Left)),
        Err(Refusal::Stale)
    );
}

#[test]
fn at_one_screen_a_repeated_turn_is_not_taken_for_the_other_sides() {
    let mut game = start(json!({ "opponent": "local" }), 1);
    assert_eq!(
        play(&mut game, 1, "W@f1"),
        Err(Refusal::OutOfTurn {
            side: Side::Right,
            round: 1
        })
    );
    play(&mut game, 1, "W@e1").unwrap();
    play(&mut game, 1, "W@e1").unwrap();
    assert_eq!(
        play(&mut game, 1, "W@e2"),
        Err(Refusal::AlreadyPlayed {
            side: Side::Left,
            round: 1
        })
    );
    assert_eq!(game.version(), 1);
}

#[test]
fn only_ones_own_side_can_be_resigned() {
    let mut game = start(json!({ "opponent": "local" }), 1);
    let both = game.setup().people();
    let resign = |side: Option<&str>| read::<Command>(json!({ "resign": { "side": side } }));
    assert_eq!(
        resign(Some("right")).decide(&game, seat(Side::Left)),
        Err(Refusal::NoSeat)
    );
    play(&mut game, 1, "W@e1").unwrap();
    game.apply(resign(None).decide(&game, both).unwrap().unwrap())
        .unwrap();
    let end = view(&game, both);
    assert_eq!(
        json!([end["resigned"], end["result"], end["waitingFor"]]),
        json!(["right", "left", []])
    );
    assert_eq!(resign(None).decide(&game, both), Ok(None));
    assert_eq!(
        resign(Some("left")).decide(&game, both),
        Err(Refusal::GameOver)
    );
    assert_eq!(play(&mut game, 1, "W@f1"), Err(Refusal::GameOver));
}
