//! Puzzles, and a player's progress with them.

use super::*;

#[test]
fn a_puzzle_is_solved_by_its_solution_by_its_hint_and_by_the_best_turn_of_its_analysis() {
    let mut host = Host::new(0);
    for named in [
        json!({ "daily": "2026-12-25" }),
        json!({ "numbered": ["hard", 2] }),
    ] {
        let puzzle = host.ask("puzzle", json!({ "named": named }));
        let position = &puzzle["board"]["text"];
        let analysis = host.ask("analysis", json!({ "position": position }));
        let hint = host.ask(
            "puzzleHint",
            json!({ "position": position, "solution": puzzle["solution"]["text"], "steps": [] }),
        );
        for turn in [
            &puzzle["solution"]["text"],
            &analysis["lines"][0]["turn"]["text"],
            &hint["turn"],
        ] {
            assert_eq!(
                host.ask("attempt", json!({ "position": position, "turn": turn }))["solved"],
                true
            );
        }
    }
}

/// The progress on a day of December, after each puzzle has been dealt with on its own day.
fn progress(today: u8, dealt_with: &[(u8, &Value, &str)]) -> Value {
    let mut host = Host::new(0);
    let date = |day| format!("2026-12-{day:02}");
    for &(day, puzzle, deed) in dealt_with {
        host.ask(
            "notePuzzle",
            json!({ "today": date(day), "puzzle": puzzle, "deed": deed }),
        );
    }
    host.ask("puzzleProgress", json!({ "today": date(today) }))
}

#[test]
fn a_puzzle_counts_once_and_never_after_its_solution_was_shown() {
    let [one, two] = [1, 2].map(|number| json!({ "numbered": ["easy", number] }));
    for (dealt_with, solved, next) in [
        (vec![(1, &one, "solved"), (1, &one, "solved")], 1, 2),
        (vec![(1, &one, "shown"), (1, &one, "solved")], 0, 2),
        (
            vec![
                (1, &one, "passed"),
                (1, &two, "solved"),
                (1, &one, "solved"),
            ],
            2,
            3,
        ),
        (vec![(1, &two, "solved")], 1, 1),
    ] {
        let progress = progress(1, &dealt_with);
        assert_eq!(
            json!([progress["solved"]["easy"], progress["next"]["easy"]]),
            json!([solved, next]),
            "{dealt_with:?}"
        );
    }
}

#[test]
fn a_streak_is_of_days_in_a_row_whose_puzzle_was_solved_on_the_day() {
    let [first, second, third] = [1, 2, 3].map(|day| json!({ "daily": format!("2026-12-0{day}") }));
    let in_time = [(1, &first, "solved"), (2, &second, "solved")];
    assert_eq!(
        [2, 3, 4].map(|today| progress(today, &in_time)["streak"].take()),
        [2, 2, 0]
    );
    let late = progress(
        3,
        &[
            (1, &first, "solved"),
            (3, &second, "solved"),
            (3, &third, "solved"),
        ],
    );
    assert_eq!(
        json!([late["streak"], late["solved"]["daily"]]),
        json!([1, 3])
    );
    assert_eq!(
        progress(2, &[(1, &first, "solved"), (2, &second, "shown")])["streak"],
        1
    );
}

#[test]
fn the_marks_of_two_browsers_only_add_and_a_puzzle_counts_once() {
    let here = json!({ "easy.1": "solved", "easy.2": "passed", "easy.3": "solved", "easy.solved": 2, "easy.next": 4 });
    let there = json!({ "easy.1": "solved", "easy.2": "solved", "easy.3": "shown", "easy.solved": 2, "easy.next": 3,
        "daily.last": "2026-12-24", "daily.solved": 7, "hard.next": "nonsense", "other": 1 });
    let mut host = Host::new(0);
    for marks in [here, there] {
        let fields = Vec::from_iter(marks.as_object().unwrap());
        host.ask(
            "convertOldKey",
            json!({ "key": "feldzug.puzzles.v1", "fields": fields }),
        );
    }
    let progress = host.ask("puzzleProgress", json!({ "today": "2026-12-25" }));
    assert_eq!(
        progress["solved"],
        json!({ "starter": 0, "easy": 3, "medium": 0, "hard": 0, "daily": 7 })
    );
    assert_eq!(
        progress["next"],
        json!({ "starter": 1, "easy": 4, "medium": 1, "hard": 1 })
    );
    assert_eq!(progress["streak"], 1);
}

#[test]
fn opening_todays_puzzle_does_not_cost_yesterdays_its_day() {
    let days = [1, 2, 3, 4].map(|day| json!({ "daily": format!("2026-12-0{day}") }));
    let deeds = [
        (1, &days[0], "solved"),
        (2, &days[1], "solved"),
        (3, &days[2], "opened"),
        (4, &days[3], "opened"),
        (4, &days[2], "solved"),
    ];
    assert_eq!(progress(4, &deeds)["streak"], 3);
}

#[test]
fn a_puzzle_that_was_opened_before_midnight_counts_for_its_day() {
    let [first, second] = [1, 2].map(|day| json!({ "daily": format!("2026-12-0{day}") }));
    assert_eq!(
        progress(
            2,
            &[
                (1, &first, "opened"),
                (2, &first, "opened"),
                (2, &first, "solved")
            ]
        )["streak"],
        1
    );
    assert_eq!(
        progress(2, &[(2, &first, "opened"), (2, &first, "solved")])["streak"],
        0
    );
    assert_eq!(
        progress(
            3,
            &[
                (1, &first, "opened"),
                (2, &second, "solved"),
                (3, &first, "solved")
            ]
        )["streak"],
        1
    );
}

#[test]
fn the_week_goes_from_easy_to_hard_and_earlier_days_keep_their_puzzles() {
    let mut host = Host::new(0);
    let mut grade = |date: String| {
        let told = host.ask("agenda", json!({ "today": date }))["grade"].take();
        assert_eq!(
            host.ask("puzzle", json!({ "named": { "daily": date } }))["grade"],
            told
        );
        told
    };
    let from_monday = Vec::from_iter((4..=10).map(|day| grade(format!("2027-01-{day:02}"))));
    assert_eq!(
        from_monday,
        ["easy", "easy", "medium", "medium", "medium", "hard", "hard"]
    );
    assert_eq!(
        [27, 28, 29, 30].map(|day| grade(format!("2026-12-{day}"))),
        ["easy", "medium", "hard", "easy"]
    );
}
