//! The rules of the clock, with the time handed in. Times here are seconds.

use feldzug_play::model::game::{Action, Event};
use feldzug_play::model::{link, records};
use feldzug_rules::Side::{Left, Right};

use super::*;

fn friends(order: &str) -> GameState {
    let clock = json!({ "seconds": 60, "increment": 5 });
    let mut game = start(
        json!({ "opponent": "friend", "order": order, "rounds": 3, "clock": clock }),
        1,
    );
    game.apply(Event::new(Right, Action::Join)).unwrap();
    game
}

fn send_at(game: &mut GameState, side: Side, second: i64, command: Value) -> Result<(), Refusal> {
    let event = read::<Command>(command).decide_at(game, seat(side), second * 1000)?;
    event.map_or(Ok(()), |event| {
        game.apply(Event {
            at: second * 1000,
            ..event
        })
    })
}

fn turn_at(game: &mut GameState, side: Side, second: i64) -> Result<(), Refusal> {
    let position = game.position().viewed_by(side);
    send_at(
        game,
        side,
        second,
        json!({ "turn": { "round": position.round(), "turn": position.turns()[0] } }),
    )
}

fn played(order: &str, turns: &[(Side, i64)]) -> GameState {
    let mut game = friends(order);
    turns
        .iter()
        .for_each(|&(side, second)| turn_at(&mut game, side, second).unwrap());
    game
}

fn remaining(game: &GameState) -> [i64; 2] {
    ["left", "right"].map(|side| {
        view(game, Seats::default())["clock"]["remaining"][side]
            .as_i64()
            .unwrap()
            / 1000
    })
}

fn deadline(game: &GameState) -> Option<i64> {
    game.deadline().map(|at| at / 1000)
}

#[test]
fn clocks_run_once_both_have_played_and_not_in_the_pause() {
    let mut game = played("alternating", &[(Left, 1000)]);
    assert_eq!(deadline(&game), None);
    turn_at(&mut game, Right, 2000).unwrap();
    assert_eq!((remaining(&game), deadline(&game)), ([65, 65], Some(2073)));
    // A turn within the pause costs nothing, and leaves the other side the rest of it.
    turn_at(&mut game, Right, 2003).unwrap();
    assert_eq!((remaining(&game), deadline(&game)), ([65, 70], Some(2073)));
    send_at(&mut game, Left, 2010, json!({ "seen": { "round": 1 } })).unwrap();
    assert_eq!(deadline(&game), Some(2073));
    turn_at(&mut game, Left, 2028).unwrap();
    assert_eq!((remaining(&game), deadline(&game)), ([50, 70], Some(2086)));
    turn_at(&mut game, Left, 2040)
        .and(turn_at(&mut game, Right, 2050))
        .unwrap();
    assert_eq!(
        (remaining(&game), deadline(&game), game.timeout(i64::MAX)),
        ([51, 65], None, None)
    );
}

#[test]
fn a_late_turn_does_not_count_and_the_loss_is_named_everywhere() {
    let mut game = played("alternating", &[(Left, 0), (Right, 0)]);
    assert_eq!(game.timeout(72_999), None);
    assert_eq!(turn_at(&mut game, Right, 73), Err(Refusal::GameOver));
    assert_eq!(
        send_at(&mut game, Left, 73, json!({ "resign": {} })),
        Err(Refusal::GameOver)
    );
    game.apply(game.timeout(73_000).unwrap()).unwrap();
    let ending = |view: &Value| json!([view["resigned"], view["onTime"]]);
    assert_eq!(
        (remaining(&game), &view(&game, seat(Left))["result"]),
        ([65, 0], &json!("left"))
    );
    let record = records::record(&game, seat(Left), None);
    assert!(
        record
            .to_string()
            .contains("[Termination \"time forfeit\"]")
    );
    let (mut host, mut other) = (Host::new(1), Host::new(2));
    let linked = host.ask("link", json!({ "code": link::code(&record) }));
    host.ask("import", json!({ "text": record.to_string() }));
    other.restore(&host.backup()).unwrap();
    for shown in [
        view(&game, seat(Left)),
        linked,
        host.list(true).remove(0),
        other.list(true).remove(0),
    ] {
        assert_eq!(ending(&shown), json!(["right", true]));
    }
}

#[test]
fn in_hidden_order_each_clock_stops_with_its_seal() {
    let mut game = played("hidden", &[(Right, 0), (Left, 0), (Right, 18)]);
    assert_eq!((remaining(&game), deadline(&game)), ([55, 60], Some(73)));
    assert_eq!(
        game.timeout(73_000).map(|event| (event.side, event.action)),
        Some((Left, Action::OutOfTime))
    );
    turn_at(&mut game, Left, 48).unwrap();
    assert_eq!((remaining(&game), deadline(&game)), ([30, 60], Some(86)));

    let mut idle = played("hidden", &[(Left, 0), (Right, 0)]);
    idle.apply(idle.timeout(73_000).unwrap()).unwrap();
    assert_eq!(view(&idle, seat(Left))["result"], "draw");
}

#[test]
fn a_take_back_puts_the_clocks_back() {
    for (order, first, second, then) in [
        ("alternating", Right, Left, [65, 60]),
        ("hidden", Right, Left, [65, 65]),
    ] {
        let mut game = played(order, &[(Left, 0), (Right, 0), (first, 18), (second, 48)]);
        let version = game.version();
        send_at(
            &mut game,
            second,
            50,
            json!({ "take-back": { "version": version } }),
        )
        .unwrap();
        send_at(
            &mut game,
            first,
            60,
            json!({ "take-back-answer": { "accept": true, "version": version + 1 } }),
        )
        .unwrap();
        assert_eq!(
            (remaining(&game), deadline(&game)),
            (then, Some(125)),
            "{order}"
        );
    }
}

/// Adds an event in the form in which it is stored.
fn replay(game: &mut GameState, stored: Value) {
    game.apply(serde_json::from_value(stored).unwrap()).unwrap();
}

fn down_between(game: &mut GameState, down: i64, up: i64) {
    let event = game.downtime(down * 1000, up * 1000).unwrap();
    game.apply(event).unwrap();
}

/// Tells whether the clocks were waiting for that side.
fn hear_from(game: &mut GameState, side: Side, second: i64) -> bool {
    let event = game.returns(seat(side), second * 1000).pop();
    event.is_some_and(|event| game.apply(event).is_ok())
}

#[test]
fn a_downtime_costs_nobody_and_is_given_back_once() {
    // The last is a launch after the system's clock was set back.
    for (down, up, then) in [
        (28, 5000, 5045),
        (3, 5000, 5070),
        (-900, 5000, 5073),
        (28, -5000, -4955),
    ] {
        let mut game = played("alternating", &[(Left, 0), (Right, 0)]);
        down_between(&mut game, down, up);
        down_between(&mut game, down.min(up), up);
        assert!(hear_from(&mut game, Left, up) && hear_from(&mut game, Right, up));
        assert_eq!(deadline(&game), Some(then), "{down} {up}");
    }
    assert_eq!(played("alternating", &[(Left, 0)]).downtime(0, 1000), None);
}

#[test]
fn after_a_downtime_the_clocks_rest_until_both_are_back_and_30_seconds_at_most() {
    let mut game = played("alternating", &[(Left, 0), (Right, 0)]);
    down_between(&mut game, 28, 1000);
    assert!(hear_from(&mut game, Right, 1002));
    assert!(!hear_from(&mut game, Right, 1003));
    assert_eq!(deadline(&game), Some(1075));
    assert_eq!(
        view(&game, seat(Right))["clock"]["rest"],
        json!({ "awaited": ["left"], "until": 1_030_000 })
    );

    let mut alone = game.clone();
    assert!(!hear_from(&mut alone, Left, 1030));
    turn_at(&mut alone, Right, 1040).unwrap();
    assert_eq!(remaining(&alone), [65, 40]);
    assert_eq!(view(&alone, seat(Right))["clock"]["rest"], Value::Null);

    turn_at(&mut game, Right, 1010).unwrap();
    assert_eq!((remaining(&game), deadline(&game)), ([65, 50], Some(1095)));
    assert!(hear_from(&mut game, Left, 1020));
    assert_eq!(deadline(&game), Some(1085));
}

#[test]
fn a_downtime_leaves_a_question_for_a_take_back_open() {
    let mut game = played("alternating", &[(Left, 0), (Right, 0)]);
    let version = game.version();
    let question = json!({ "take-back": { "version": version } });
    send_at(&mut game, Right, 10, question).unwrap();
    down_between(&mut game, 20, 100);
    hear_from(&mut game, Left, 101);
    let answer = json!({ "take-back-answer": { "accept": true, "version": version + 1 } });
    assert_eq!(send_at(&mut game, Left, 102, answer), Ok(()));
}

#[test]
fn clocks_that_have_started_run_on_after_a_take_back_of_a_first_turn() {
    for (order, asker, then) in [
        ("alternating", Right, [65, 45]),
        ("alternating", Left, [45, 60]),
        ("hidden", Right, [40, 45]),
    ] {
        let mut game = played(order, &[(Left, 0), (Right, 0)]);
        let version = game.version();
        let question = json!({ "take-back": { "version": version } });
        let answer = json!({ "take-back-answer": { "accept": true, "version": version + 1 } });
        send_at(&mut game, asker, 10, question).unwrap();
        send_at(&mut game, !asker, 20, answer).unwrap();
        assert_eq!(deadline(&game), Some(80), "{order}");
        turn_at(&mut game, asker, 40).unwrap();
        assert_eq!(remaining(&game), then, "{order}");
        assert!(deadline(&game).is_some(), "{order}");
    }
}

#[test]
fn events_from_database_version_5_keep_their_times() {
    let mut game = played("alternating", &[(Left, 0), (Right, 0)]);
    let take_back = json!({ "side": "right", "at": 20_000, "kind": "take-back" });
    replay(&mut game, take_back);
    assert_eq!(deadline(&game), None);
    turn_at(&mut game, Right, 1000).unwrap();
    assert_eq!((remaining(&game), deadline(&game)), ([65, 65], Some(1073)));
    let outage = json!({ "side": "left", "at": 5_000_000, "kind": "outage", "detail": "1028000" });
    replay(&mut game, outage);
    assert_eq!((remaining(&game), deadline(&game)), ([65, 45], Some(5045)));
}

#[test]
fn what_the_clocks_store_has_a_fixed_form() {
    let mut game = played("alternating", &[(Left, 0), (Right, 0)]);
    let take_back = json!({ "side": "right", "at": 0, "kind": "take-back", "clocksRunOn": true });
    let downtime = json!({ "side": "left", "at": 99_000, "kind": "downtime", "detail": "20000" });
    replay(&mut game, take_back);
    replay(&mut game, downtime);
    for side in ["left", "right"] {
        replay(
            &mut game,
            json!({ "side": side, "at": 100_000, "kind": "return" }),
        );
    }
    assert_eq!(deadline(&game), Some(140));
}

#[test]
fn in_a_room_a_first_turn_has_a_limit_even_without_a_clock() {
    let mut stored = read::<NewGame>(json!({ "opponent": "friend" }))
        .create(1)
        .unwrap();
    stored.setup.room = "0".repeat(32).parse().ok();
    stored.events.push(Event::new(Right, Action::Join));
    let mut game = GameState::new(&stored).unwrap();
    assert_eq!(game.timeout(120_000).map(|event| event.side), Some(Left));
    turn_at(&mut game, Left, 100).unwrap();
    assert_eq!(
        (
            deadline(&game),
            game.timeout(220_000).map(|event| event.side)
        ),
        (Some(220), Some(Right))
    );
    turn_at(&mut game, Right, 200).unwrap();
    assert_eq!(deadline(&game), None);
}

#[test]
fn times_out_of_range_are_refused_by_name() {
    for (opponent, seconds, increment, field) in [
        ("friend", 9, 0, "clock.seconds"),
        ("friend", 1_209_601, 0, "clock.seconds"),
        ("friend", 10, -1, "clock.increment"),
        ("classic", 60, 0, "clock:"),
        ("post", 60, 0, "clock:"),
    ] {
        let new = read::<NewGame>(
            json!({ "opponent": opponent, "clock": { "seconds": seconds, "increment": increment } }),
        );
        assert!(new.create(1).unwrap_err().to_string().starts_with(field));
    }
}
