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

#[test]
fn an_outage_costs_nobody_and_is_given_back_once() {
    for (down, up, then) in [(28, 5000, 5045), (3, 5000, 5070), (-900, 5000, 5073)] {
        let mut game = played("alternating", &[(Left, 0), (Right, 0)]);
        for _ in 0..2 {
            game.apply(game.outage(down * 1000, up * 1000).unwrap())
                .unwrap();
            assert_eq!(deadline(&game), Some(then), "{down}");
        }
    }
    assert_eq!(played("alternating", &[(Left, 0)]).outage(0, 1000), None);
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
