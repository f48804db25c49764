//! The claims of the guide to beating the classic opponent, in docs/rules.md and docs/regeln.md.

use feldzug_engine::{Level, classic, think};
use feldzug_rules::*;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

fn start() -> Position {
    Position::start(Settings::new(4, 8, Order::LeftFirst).unwrap())
}

/// Positions of the Original rules in which the classic opponent is to play, with its turn.
fn its_turns() -> impl Iterator<Item = (Position, Turn)> {
    (0..50).flat_map(|seed| {
        let (mut position, mut rng) = (start(), ChaCha8Rng::seed_from_u64(seed));
        std::iter::from_fn(move || {
            let before = position
                .play(think(&position, Level::Novice, &mut rng).ok()?)
                .unwrap();
            let turn = classic::Ratings::DESIGNER.turn(&before, &mut rng).unwrap();
            position = before.play(turn).unwrap();
            Some((before, turn))
        })
    })
}

fn lane(units: &[Element]) -> Lane {
    units
        .iter()
        .zip(0..)
        .fold(Lane::default(), |lane, (&unit, depth)| {
            lane.with(depth, Some(unit))
        })
}

#[test]
fn the_guide_makes_just_the_claims_that_are_tested_here() {
    for manual in [
        include_str!("../../../../docs/rules.md"),
        include_str!("../../../../docs/regeln.md"),
    ] {
        assert_eq!(
            manual
                .rsplit("\n## ")
                .next()
                .unwrap()
                .matches("\n- **")
                .count(),
            5
        );
    }
}

#[test]
fn round_one_always_goes_to_it_by_one_point() {
    for (turn, seed) in start()
        .turns()
        .into_iter()
        .flat_map(|turn| (0..5).map(move |seed| (turn, seed)))
    {
        let position = start().play(turn).unwrap();
        let end = position
            .play(
                classic::Ratings::DESIGNER
                    .turn(&position, &mut ChaCha8Rng::seed_from_u64(seed))
                    .unwrap(),
            )
            .unwrap();
        assert_eq!(Side::ALL.map(|side| end.points(side)), [0, 1]);
    }
}

#[test]
fn one_defender_stops_a_whole_plain_queue_but_only_the_first_of_a_mixed_one() {
    let least_through = |queue| {
        Element::ALL
            .map(|defender| lane(queue).against(lane(&[defender])))
            .into_iter()
            .min()
    };
    assert_eq!(
        [&[Element::Water; 3], &Element::ALL].map(|queue| least_through(queue)),
        [Some(-1), Some(2)]
    );
}

#[test]
fn your_units_in_a_row_that_it_has_left_empty_do_not_change_its_scan() {
    let mut tried = 0;
    for (position, _) in its_turns() {
        for row in position
            .rows()
            .filter(|&row| position.formation(Side::Right).lane(row).count() == 0)
        {
            let (mut text, at) = (position.to_string(), 10 * row.index());
            text.replace_range(at..at + 4, "WFPW");
            let Ok(crowded) = text.parse() else { continue };
            assert_eq!(
                classic::Ratings::DESIGNER.scan(&crowded),
                classic::Ratings::DESIGNER.scan(&position)
            );
            tried += 1;
        }
    }
    assert!(tried > 100);
}

#[test]
fn it_rates_beating_one_unit_above_scoring_in_an_empty_row() {
    let rating = |row| {
        classic::Ratings::DESIGNER.scan(
            &format!("{row}/....:..../....:.... 2/8 r 0:0 -:- left-first")
                .parse()
                .unwrap(),
        )
    };
    assert_eq!(
        ["...W:P...", "....:P..."].map(|row| rating(row).unwrap().total),
        [105, 100]
    );
}

#[test]
fn from_round_two_on_it_uses_both_actions_also_where_they_do_harm() {
    let mut harmful = 0;
    for (position, turn) in its_turns().filter(|(position, _)| position.round() > 1) {
        assert_eq!(turn.steps().len(), 3);
        harmful += classic::Ratings::DESIGNER
            .explain(&position, turn)
            .unwrap()
            .choices
            .iter()
            .filter(|it| it.rating < it.before)
            .count();
    }
    assert!(harmful > 0);
}
