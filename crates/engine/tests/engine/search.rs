//! What the search and the levels promise.

use std::collections::HashSet;

use feldzug_engine::classic::Ratings;
use feldzug_engine::{Analysis, Engine, Error, Level, Limits, Query, Stop, classic};
use feldzug_rules::{Game, Illegal, Order, Position, Settings, Side, Step};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

fn search(query: &Query, limits: &Limits, seed: u64) -> Analysis {
    Engine::new(4)
        .search(query, limits, &mut rng(seed))
        .unwrap()
}

fn after_classic_turns(order: Order, turns: usize) -> Position {
    let mut game = Game::new(Position::start(Settings::new(4, 8, order).unwrap()));
    (0..turns).for_each(|turn| {
        game.play(
            classic::Ratings::DESIGNER
                .turn(&game.view(), &mut rng(turn as u64))
                .unwrap(),
        )
        .unwrap()
    });
    game.view()
}

/// Left's margin in a game between two levels with at most so many nodes.
fn play(settings: Settings, levels: [Level; 2], nodes: u64, knows_classic: bool, seed: u64) -> i32 {
    let (mut game, mut rng) = (Game::new(Position::start(settings)), rng(seed));
    while let Some(side) = game.view().to_play() {
        let (level, query) = (
            levels[side.index()],
            Query::new(game.view()).against(knows_classic.then(Ratings::default)),
        );
        let limits = Limits::default().nodes(level.nodes().map(|own| own.min(nodes)));
        game.play(level.decide(&query, &limits, &mut rng).unwrap().turn)
            .unwrap();
    }
    game.position().margin()
}

#[test]
fn the_master_outplays_the_novice_in_every_size_and_order() {
    for (rows, order) in Settings::ROWS.flat_map(|rows| Order::ALL.map(|order| (rows, order))) {
        let settings = Settings::new(rows, 12, order).unwrap();
        let left = play(settings, [Level::Master, Level::Novice], 600, false, 1);
        let right = play(settings, [Level::Novice, Level::Master], 600, rows == 3, 1);
        assert!(left > right, "{settings:?}: {left} and {right}");
    }
}

#[test]
fn each_level_outscores_the_one_below() {
    for pair in Level::ALL.windows(2) {
        let margin = |seed| {
            let game = |levels| play(Settings::default(), levels, 2_000, false, seed);
            game([pair[1], pair[0]]) - game([pair[0], pair[1]])
        };
        assert!((0..8).map(margin).sum::<i32>() > 0, "{pair:?}");
    }
}

#[test]
fn foreseeing_the_classic_opponent_wins_the_original_rules() {
    let settings = Settings::new(4, 8, Order::LeftFirst).unwrap();
    let total = |knows| {
        (0..6)
            .map(|seed| {
                play(
                    settings,
                    [Level::Master, Level::Classic],
                    8_000,
                    knows,
                    seed,
                )
            })
            .sum::<i32>()
    };
    assert!(total(true) > 0 && total(false) < 0);
}

#[test]
fn a_node_limit_and_a_seed_give_the_same_analysis_with_any_threads() {
    for (order, against_classic) in [
        (Order::Alternating, false),
        (Order::LeftFirst, true),
        (Order::Hidden, false),
    ] {
        let query = Query::new(after_classic_turns(order, 8))
            .against(against_classic.then(Ratings::default))
            .lines(3);
        let limits = Limits::default().nodes(6_000);
        let analysis = search(&query, &limits, 5);
        assert_eq!(analysis, search(&query, &limits.threads(4), 5));
        assert!(analysis.nodes < 9_000, "{order}: {}", analysis.nodes);
    }
}

#[test]
fn a_stopped_search_has_a_legal_turn_and_does_next_to_no_work() {
    let stop = Stop::default();
    stop.stop();
    for (order, against_classic) in Order::ALL
        .into_iter()
        .flat_map(|order| [(order, false), (order, true)])
    {
        let position = after_classic_turns(order, 8);
        let analysis = search(
            &Query::new(position).against(against_classic.then(Ratings::default)),
            &Limits::default().stop(stop.clone()),
            0,
        );
        assert!(position.check(analysis.best().turn).is_ok());
        assert!(analysis.nodes < 500, "{order}: {}", analysis.nodes);
    }
}

#[test]
fn a_wide_iteration_ends_at_the_limit() {
    let position = ".WP.:.WF./F...:PPPP/FFW.:..../....:.... 7/8 l 27:7 123:- alternating"
        .parse()
        .unwrap();
    for nodes in [40_000, 80_000] {
        let analysis = search(
            &Query::new(position).lines(3),
            &Limits::default().nodes(nodes),
            0,
        );
        assert!(
            (nodes..nodes + 2_500).contains(&analysis.nodes),
            "{}",
            analysis.nodes
        );
    }
}

#[test]
fn threads_find_different_lines_that_can_be_played_in_order_of_worth() {
    let position = after_classic_turns(Order::Alternating, 9);
    let analysis = search(
        &Query::new(position).lines(4),
        &Limits::default().depth(4).threads(3),
        0,
    );
    assert_eq!(analysis.depth, 4);
    assert_eq!(
        analysis
            .lines
            .iter()
            .map(|line| position.check(line.turn).unwrap())
            .collect::<HashSet<_>>()
            .len(),
        4
    );
    assert!(
        analysis.lines.is_sorted_by_key(|line| line.margin),
        "right wants the lowest margin"
    );
    for line in &analysis.lines {
        assert!(
            line.replies
                .iter()
                .try_fold(position.play(line.turn).unwrap(), |at, &reply| at
                    .play(reply))
                .is_ok()
        );
    }
}

#[test]
fn the_best_openings_differ_in_more_than_their_element() {
    let analysis = search(
        &Query::new(Position::default()).lines(9),
        &Limits::default().depth(2),
        0,
    );
    let columns: HashSet<char> = analysis
        .lines
        .iter()
        .map(|line| line.turn.steps()[0].target().column())
        .collect();
    assert_eq!((analysis.lines.len(), columns.len()), (4, 4));
}

#[test]
fn steps_already_made_are_kept() {
    let position = after_classic_turns(Order::Alternating, 8);
    let steps: Vec<Step> = position.draft().unwrap().legal_steps().take(1).collect();
    let analysis = search(
        &Query::new(position).after_steps(&steps),
        &Limits::default().depth(2),
        0,
    );
    assert_eq!(analysis.best().turn.steps()[..1], steps);
}

#[test]
fn named_turns_get_their_exact_values_in_the_last_round() {
    let position = after_classic_turns(Order::Alternating, 14);
    let turns: Vec<_> = position.turns().into_iter().step_by(3_000).collect();
    let analysis = search(
        &Query::new(position).among(&turns).lines(turns.len()),
        &Limits::default(),
        0,
    );
    assert!(analysis.exact && analysis.lines.len() == turns.len());
    for line in analysis.lines {
        let after = position.play(line.turn).unwrap();
        let best = after
            .turns()
            .into_iter()
            .map(|reply| after.play(reply).unwrap().margin())
            .max()
            .unwrap();
        assert_eq!(line.margin, f64::from(best));
    }
}

#[test]
fn in_hidden_order_the_turn_is_drawn_from_a_mixture() {
    let query = Query::new(after_classic_turns(Order::Hidden, 6).viewed_by(Side::Right))
        .lines(Query::MAX_LINES);
    let draws: Vec<Analysis> = (0..12)
        .map(|seed| search(&query, &Limits::default().depth(3), seed))
        .collect();
    assert!(
        (draws[0]
            .lines
            .iter()
            .map(|line| line.chance.unwrap())
            .sum::<f64>()
            - 1.0)
            .abs()
            < 1e-3
    );
    assert!(
        draws
            .iter()
            .all(|draw| draw.best().turn.side() == Side::Right)
    );
    assert!(
        draws
            .iter()
            .map(|draw| draw.best().turn)
            .collect::<HashSet<_>>()
            .len()
            > 2
    );
}

#[test]
fn questions_without_an_answer_are_refused() {
    let ask = |query: Query| {
        Engine::new(0)
            .search(&query, &Limits::default().depth(1), &mut rng(0))
            .unwrap_err()
    };
    assert_eq!(
        ask(Query::new(after_classic_turns(Order::Alternating, 16))),
        Illegal::GameOver.into()
    );
    for (order, against_classic) in [
        (Order::Alternating, false),
        (Order::Alternating, true),
        (Order::Hidden, false),
    ] {
        assert_eq!(
            ask(Query::new(after_classic_turns(order, 0))
                .against(against_classic.then(Ratings::default))
                .among(&[])),
            Error::NoTurn
        );
    }
}

#[test]
fn the_master_varies_with_its_seed_and_only_with_that() {
    let position: Position = "...W:..../....:..../....:..../....:.... 1/8 r 0:0 -:- alternating"
        .parse()
        .unwrap();
    let (query, limits) = (Query::new(position), Limits::default().nodes(4_000));
    let turn = |seed| {
        Level::Master
            .decide(&query, &limits, &mut rng(seed))
            .unwrap()
            .turn
    };
    let formations: HashSet<_> = (0..12)
        .map(|seed| position.check(turn(seed)).unwrap())
        .collect();
    assert!(formations.len() >= 3, "{formations:?}");
    assert_eq!(turn(5), turn(5));
}
