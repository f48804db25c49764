//! The solver against brute force.

use std::collections::HashMap;

use feldzug_engine::{Engine, Error, Limits};
use feldzug_rules::{Formation, House, Order, Position, Side, Turn};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::RngSeed;

/// Plain alpha-beta over every turn that the rules list. Each formation's turns are listed once,
/// the last to cut off first.
#[derive(Default)]
struct BruteForce(HashMap<(Formation, u8), Vec<Turn>>);

impl BruteForce {
    fn value(&mut self, position: &Position, mut alpha: i32, mut beta: i32) -> i32 {
        let Some(side) = position.to_play() else {
            return position.margin();
        };
        let key = (
            position.formation(side),
            position.draft().unwrap().actions_left(),
        );
        let mut turns = self.0.remove(&key).unwrap_or_else(|| position.turns());
        for index in 0..turns.len() {
            let value = self.value(&position.play(turns[index]).unwrap(), alpha, beta);
            match side {
                Side::Left => alpha = alpha.max(value),
                Side::Right => beta = beta.min(value),
            }
            if alpha >= beta {
                turns[..=index].rotate_right(1);
                break;
            }
        }
        self.0.insert(key, turns);
        if side == Side::Left { alpha } else { beta }
    }
}

/// Three rows with so many units a side, near the end of a game in an open order.
fn positions(
    units: std::ops::RangeInclusive<usize>,
    turns_left: u8,
) -> impl Strategy<Value = Position> {
    let half = (
        prop::sample::subsequence((0..12).collect::<Vec<usize>>(), units),
        "[WFP]{12}",
    )
        .prop_map(|(cells, letters)| {
            letters
                .chars()
                .enumerate()
                .map(|(cell, letter)| if cells.contains(&cell) { letter } else { '.' })
                .collect::<String>()
        });
    let breaches = prop::sample::select(&["-:-", "1:-", "12:3", "-:123", "3:2"][..]);
    (
        half.clone(),
        half,
        breaches,
        prop::sample::select(&Order::ALL[..3]),
        3..=4u8,
    )
        .prop_map(move |(left, right, breaches, order, rounds)| {
            let rows = [0, 4, 8]
                .map(|start| format!("{}:{}", &left[start..start + 4], &right[start..start + 4]));
            let round = rounds - (turns_left - 1) / 2;
            let side = if turns_left.is_multiple_of(2) {
                order.first(round)
            } else {
                !order.first(round)
            };
            format!(
                "{} {round}/{rounds} {} 3:2 {breaches} {order}",
                rows.join("/"),
                &side.name()[..1]
            )
            .parse()
            .unwrap()
        })
}

fn check(position: &Position) -> Result<(), TestCaseError> {
    let solution = Engine::new(4)
        .solve(position, &Limits::default().threads(2))
        .unwrap();
    let margin = solution.margin().unwrap();
    let mut brute_force = BruteForce::default();
    // A window just around the claim settles it, and keeps brute force affordable.
    prop_assert_eq!(brute_force.value(position, margin - 1, margin + 1), margin);
    prop_assert_eq!(
        brute_force.value(
            &position.play(solution.turn).unwrap(),
            margin - 1,
            margin + 1
        ),
        margin
    );
    for nodes in [0, 40, 400] {
        let cut_short = Engine::new(4)
            .solve(position, &Limits::default().nodes(nodes))
            .unwrap();
        prop_assert!((cut_short.lower..=cut_short.upper).contains(&margin));
        prop_assert!(position.play(cut_short.turn).is_ok());
    }
    Ok(())
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn the_last_turn(position in positions(0..=11, 1)) {
        check(&position)?;
    }
}

proptest! {
    #![proptest_config(config(30))]

    #[test]
    fn the_last_round(position in positions(0..=11, 2)) {
        check(&position)?;
    }
}

proptest! {
    #![proptest_config(config(3))]

    #[test]
    fn the_last_three_turns(position in positions(0..=1, 3)) {
        check(&position)?;
    }

    #[test]
    fn the_last_two_rounds(position in positions(0..=0, 4)) {
        check(&position)?;
    }
}

/// In alternating order one side plays twice running, for which the solver has a short cut.
#[test]
fn the_last_two_rounds_of_crowded_boards() {
    for position in [
        "WFPW:FP.W/P.FW:WWFP/FW.P:.PFF 3/4 l 3:2 1:3 alternating",
        "PP.W:FWWP/WFFP:P.FW/.WPF:WF.P 2/3 r 3:2 -:2 alternating",
        "FFW.:WPPF/PWF.:.FWP/WPFP:FW.W 3/4 l 3:2 12:3 alternating",
        "W.PF:PFW./FPWW:WPFF/P.FW:F.PW 3/4 l 3:2 3:2 left-first",
    ] {
        check(&position.parse().unwrap()).unwrap();
    }
}

/// For small armies it first asks what they could get from anywhere.
#[test]
fn a_small_army_that_plays_twice() {
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    let drawn =
        std::iter::repeat_with(|| positions(1..=3, 3).new_tree(&mut runner).unwrap().current());
    let alternating = drawn.filter(|position| position.settings().order() == Order::Alternating);
    for position in alternating.take(4) {
        check(&position).unwrap();
    }
}

#[test]
fn every_pair_of_house_rules() {
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    for house in House::all().skip(1) {
        let few_turns = house.actions.first() + house.actions.second() <= 1;
        let mut drawn = |units, turns_left| {
            positions(units, turns_left)
                .new_tree(&mut runner)
                .unwrap()
                .current()
        };
        let crowded = "WFPW:FP.W/P.FW:WWFP/FW.P:.PFF 3/4 l 3:2 1:3 alternating"
            .parse()
            .unwrap();
        let early = if few_turns {
            drawn(1..=2, 4)
        } else {
            drawn(9..=10, 2)
        };
        for position in [
            drawn(0..=11, 1),
            drawn(0..=11, 2),
            drawn(3..=6, 2),
            early,
            crowded,
        ] {
            check(&format!("{position} {house}").parse().unwrap()).unwrap();
        }
    }
}

#[test]
fn a_game_out_of_reach_gets_bounds() {
    let solution = Engine::new(4)
        .solve(&Position::default(), &Limits::default().nodes(20_000))
        .unwrap();
    assert_eq!(solution.margin(), None);
    assert!(solution.lower < 0 && 0 < solution.upper);
}

#[test]
fn hidden_order_is_refused() {
    let position = "....:..../....:..../....:.... 1/1 l 0:0 -:- hidden"
        .parse()
        .unwrap();
    assert_eq!(
        Engine::new(0).solve(&position, &Limits::default()),
        Err(Error::HiddenOrder)
    );
}
