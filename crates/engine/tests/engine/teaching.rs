//! Hints, verdicts and puzzles say what is true.

use feldzug_engine::classic::Ratings;
use feldzug_engine::puzzle::{self, Difficulty};
use feldzug_engine::review::{self, Grade};
use feldzug_engine::{Basis, Engine, Error, Limits, Purpose, Query, Stop, classic, hint};
use feldzug_rules::{Game, Order, Outcome, Position, Settings, Side, Step, Turn};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

fn classic_game(order: Order, rounds: u8) -> Game {
    let (mut game, mut rng) = (
        Game::new(Position::start(Settings::new(4, rounds, order).unwrap())),
        ChaCha8Rng::seed_from_u64(2),
    );
    while let Ok(turn) = classic::Ratings::DESIGNER.turn(&game.view(), &mut rng) {
        game.play(turn).unwrap();
    }
    game
}

fn steps(text: &str) -> Vec<Step> {
    text.parse::<Turn>().unwrap().steps().to_vec()
}

#[test]
fn a_hint_goes_on_from_good_steps_and_says_to_undo_bad_ones() {
    let position: Position = "....:FF../....:..../....:.... 1/1 l 0:0 -:1 right-first"
        .parse()
        .unwrap();
    let ask = |made: &[Step]| hint::hint(&position, made, None, &Stop::default()).unwrap();
    let good = ask(&steps("W@b3"));
    assert!(!good.start_over && good.turn.steps()[0] == steps("W@b3")[0]);
    assert_eq!(
        (
            good.reason.purpose,
            good.reason.row.number(),
            good.reason.points
        ),
        (Purpose::Score, 1, 1)
    );
    let bad = ask(&steps("P@b3,b3-b2,b2-c2"));
    assert!(bad.start_over);
    assert_eq!(position.play(bad.turn).unwrap().margin(), 1);
}

#[test]
fn the_reason_for_a_last_word_matches_the_campaign() {
    for (position, _) in classic_game(Order::Alternating, 8)
        .history()
        .filter(|(at, _)| at.last_word() == at.to_play())
    {
        let hint = hint::hint(
            &position,
            &[],
            Some(feldzug_engine::classic::Ratings::DESIGNER),
            &Stop::default(),
        )
        .unwrap();
        let changed = if hint.reason.purpose == Purpose::Score {
            vec![position.check(hint.turn).unwrap()]
        } else {
            vec![]
        };
        if hint.reason.with > hint.reason.without {
            let through = position.campaign(&changed).rows[hint.reason.row.index()]
                .through
                .clone()
                .unwrap();
            assert_eq!(
                (through.cells.len() as u16, through.points()),
                (hint.reason.units, hint.reason.points)
            );
            assert_eq!(
                through.side == hint.turn.side(),
                hint.reason.purpose == Purpose::Score
            );
        }
        assert_eq!(hint.basis, Basis::Final);
    }
}

#[test]
fn a_hint_in_the_last_round_names_the_row_that_it_turns_round() {
    let position = "W.PF:F.PW/....:..W./....:.P../FPWW:..FF 8/8 r 32:28 4:23 alternating"
        .parse()
        .unwrap();
    let reason = hint::hint(
        &position,
        &[],
        Some(feldzug_engine::classic::Ratings::DESIGNER),
        &Stop::default(),
    )
    .unwrap()
    .reason;
    assert_eq!(
        (reason.row.number(), reason.without, reason.purpose),
        (4, -8, Purpose::Score)
    );
}

#[test]
fn a_hint_keeps_its_story_while_it_is_followed_and_is_graded_well_from_any_steps() {
    let stop = Stop::default();
    for (index, (position, other)) in classic_game(Order::LeftFirst, 4).history().enumerate() {
        let against = (index % 4 < 2 || index == 6).then(Ratings::default);
        let ask = |made: &[Step]| hint::hint(&position, made, against, &stop).unwrap();
        let judge = |turn| review::judge(&position, turn, against, &stop).unwrap();
        let first = ask(&[]);
        let later = ask(&first.turn.steps()[..1]);
        assert_eq!(
            (later.turn, later.reason.net, later.start_over),
            (first.turn, first.reason.net, false)
        );
        assert_eq!(judge(first.turn).loss, 0.0);
        assert!(
            judge(ask(&other.steps()[..1]).turn).grade <= Grade::Good,
            "{position}"
        );
    }
}

#[test]
fn the_danger_is_the_best_answer_to_the_steps_made() {
    let position: Position = "....:..../...W:..F./....:.... 1/1 l 0:0 -:- left-first"
        .parse()
        .unwrap();
    let turn: Turn = "P@e1".parse().unwrap();
    let danger = hint::hint(&position, turn.steps(), None, &Stop::default())
        .unwrap()
        .reason
        .threat
        .unwrap();
    let after = position.play(turn).unwrap();
    let margin = |reply| after.play(reply).unwrap().margin();
    assert_eq!(
        Some(margin(danger)),
        after.turns().into_iter().map(margin).min()
    );
    assert_eq!(
        hint::hint(&after, &[], None, &Stop::default())
            .unwrap()
            .reason
            .threat,
        None
    );
}

#[test]
fn a_halted_search_is_not_exact() {
    let position: Position = "...W:..../....:..../....:.... 1/1 r 0:0 -:- left-first"
        .parse()
        .unwrap();
    let query = Query::new(position).against(Some(feldzug_engine::classic::Ratings::DESIGNER));
    let exact = |nodes: u64| {
        Engine::new(0)
            .search(
                &query,
                &Limits::default().nodes(nodes),
                &mut ChaCha8Rng::seed_from_u64(0),
            )
            .unwrap()
            .exact
    };
    assert_eq!((exact(1), exact(25_000)), (false, true));
}

#[test]
fn verdicts_add_up_and_accept_their_own_best_turn() {
    for order in [Order::Alternating, Order::Hidden] {
        for (position, turn) in classic_game(order, 3).history() {
            let verdict = review::judge(&position, turn, None, &Stop::default()).unwrap();
            assert_eq!(
                verdict.loss,
                f64::from(turn.side().sign()) * (verdict.before - verdict.after)
            );
            assert_eq!(
                verdict.exact,
                order != Order::Hidden && position.round() == 3
            );
            assert_eq!(
                review::judge(&position, verdict.best, None, &Stop::default())
                    .unwrap()
                    .grade,
                Grade::Best,
                "{position}"
            );
        }
    }
}

#[test]
fn the_reason_is_the_largest_loss_even_with_a_reply_to_come() {
    let position = "....:..../.WWW:..../....:..../....:.... 8/8 l 0:0 2:- left-first"
        .parse()
        .unwrap();
    let reason = review::judge(
        &position,
        "W@b4,e2-b3,d2-b1".parse().unwrap(),
        None,
        &Stop::default(),
    )
    .unwrap()
    .reason;
    assert_eq!(
        (reason.purpose, reason.row.number(), reason.breached),
        (Purpose::Score, 2, true)
    );
}

#[test]
fn the_decisive_turn_is_the_last_to_throw_the_result_away() {
    let (left, right) = (Side::Left, Side::Right);
    let turns = [
        (left, 0.0, -6.0),
        (right, -6.0, 2.0),
        (left, 2.0, -1.0),
        (right, -1.0, -1.0),
        (left, -1.0, -9.0),
    ];
    assert_eq!(review::decisive(turns, Outcome::Win(right)), Some(2));
    assert_eq!(
        review::decisive(
            [(left, -1.0, -3.0), (left, -3.0, -6.0), (left, -6.0, -12.0)],
            Outcome::Win(right)
        ),
        Some(1)
    );
    assert_eq!(
        review::decisive(
            [(left, -9.0, -9.2), (right, -9.2, -2.0), (left, -9.0, -9.1)],
            Outcome::Win(right)
        ),
        Some(0)
    );
    assert_eq!(
        review::decisive([(left, 0.0, 0.0), (right, 0.0, 0.0)], Outcome::Draw),
        None
    );
}

#[test]
fn a_puzzle_counts_its_winning_turns_as_the_rules_do() {
    for difficulty in Difficulty::FULL_SIZE {
        let puzzle = puzzle::numbered(4, difficulty);
        let (position, turns) = (puzzle.position, puzzle.position.turns());
        let wins = |turn: &&Turn| {
            position.play(**turn).unwrap().outcome() == Some(Outcome::Win(turn.side()))
        };
        assert_eq!(
            (turns.iter().filter(wins).count(), turns.len()),
            (puzzle.winning, puzzle.turns)
        );
        assert!(wins(&&puzzle.solution) && puzzle.winning * 100 <= puzzle.turns);
        assert!(
            turns
                .iter()
                .filter(wins)
                .all(|turn| turn.steps().len() >= puzzle.solution.steps().len())
        );
    }
}

#[test]
fn a_puzzle_for_starters_is_small_and_short_but_not_won_by_itself() {
    assert_eq!(
        puzzle::numbered(1, Difficulty::Starter)
            .position
            .to_string(),
        "....:..P./....:..../....:..../F.WF:.WWW 4/4 l 2:3 -:14 alternating"
    );
    let mut seen = std::collections::BTreeSet::new();
    for number in 1..=40 {
        let puzzle = puzzle::numbered(number, Difficulty::Starter);
        let position = puzzle.position;
        assert_eq!(puzzle.difficulty, Difficulty::Starter);
        assert!(seen.insert(position.to_string()));
        assert_eq!(
            (position.to_play(), position.turns_left()),
            (Some(Side::Left), 1)
        );
        let units = [Side::Left, Side::Right].map(|side| position.formation(side).units().count());
        assert!(units[0] + units[1] < 8 && puzzle.solution.steps().len() <= 2);

        let wins = |turn: &&Turn| {
            position.play(**turn).unwrap().outcome() == Some(Outcome::Win(Side::Left))
        };
        let turns = position.turns();
        assert!(wins(&&puzzle.solution));
        assert_eq!(turns.iter().filter(wins).count(), puzzle.winning);
        assert!(puzzle.winning * 10 <= turns.len() && turns.len() <= puzzle.winning * 25);
        let placings: Vec<_> = turns
            .iter()
            .filter(|turn| turn.steps().len() == 1)
            .collect();
        assert_eq!(placings.len(), 3 * (16 - units[0]));
        assert!(placings.iter().copied().filter(wins).count() * 4 <= placings.len());

        let shared = puzzle::of(&position).unwrap().unwrap();
        assert_eq!(shared.difficulty, Difficulty::Easy);
    }
}

#[test]
fn a_puzzle_that_plays_first_wins_against_every_reply_and_refutes_a_miss() {
    let puzzle = puzzle::numbered(5, Difficulty::Hard);
    let (position, won) = (puzzle.position, Some(Outcome::Win(puzzle.solution.side())));
    let after = position.play(puzzle.solution).unwrap();
    assert!(
        after.to_play().is_some()
            && after
                .turns()
                .into_iter()
                .all(|reply| after.play(reply).unwrap().outcome() == won)
    );

    let miss = classic::Ratings::DESIGNER.first_turn(&position).unwrap();
    let answer = puzzle::attempt(&position, miss).unwrap();
    assert!(
        !answer.solved
            && position
                .play_round(miss, answer.reply.unwrap())
                .unwrap()
                .outcome()
                != won
    );
    assert_eq!(
        puzzle::attempt(&Position::default(), "W@e1".parse().unwrap()),
        Err(Error::NotLastRound)
    );
}

/// Players on different machines and versions talk about the same daily puzzle.
#[test]
fn the_daily_puzzle_does_not_change() {
    assert_eq!(
        puzzle::daily(20_000).position.to_string(),
        "....:P.../.P..:...F/WP..:.FPW/PFPW:WF.F 8/8 l 28:31 2:34 alternating"
    );
}

#[test]
fn numbered_puzzles_keep_their_positions_and_their_grades_when_shared() {
    let released = [
        (
            "easy",
            ".FWW:W.FP/....:..../WP.F:P.P./..F.:.P.. 7/7 r 9:8 13:4 alternating",
        ),
        (
            "medium",
            "..WP:..../....:WW.P/WWFW:PFPP/P...:.... 8/8 r 27:30 14:23 alternating",
        ),
        (
            "hard",
            "....:..../.FPF:.PWP/..F.:..P./.FWP:..WW 7/7 r 14:11 34:2 alternating",
        ),
        (
            "easy",
            ".WW.:...P/....:PPWF/W..F:.W.F/PFW.:.... 8/8 r 27:29 4:123 alternating",
        ),
        (
            "medium",
            "P...:..FP/WFF.:.WFP/.WF.:W.../F...:..FP 8/8 l 24:26 3:124 alternating",
        ),
        (
            "hard",
            "..PW:.P../W...:..../FFPP:WWF./....:WPW. 8/8 r 20:22 23:4 alternating",
        ),
    ];
    for (number, (grade, text)) in (0..).zip(released) {
        let puzzle = puzzle::numbered(number, grade.parse().unwrap());
        assert_eq!(puzzle.position.to_string(), text);
        let shared = puzzle::of(&puzzle.position).unwrap().unwrap();
        assert_eq!(shared.difficulty.name(), grade);
    }
}

#[test]
fn no_day_has_a_puzzle_for_starters_and_the_difficulties_keep_their_order() {
    assert!((0..30_000).all(|day| puzzle::daily_difficulty(day) != Difficulty::Starter));
    assert!(Difficulty::ALL.is_sorted());
    assert_eq!(
        Difficulty::ALL.map(Difficulty::name),
        ["starter", "easy", "medium", "hard"]
    );
}
