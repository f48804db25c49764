//! Puzzles, and a player's marks for them.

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
    let (mut host, mut marks) = (Host::new(0), serde_json::Map::new());
    let mut ask = |marks: &_, day, puzzle: &Value| {
        host.ask(
            "progress",
            json!({ "marks": marks, "today": format!("2026-12-{day:02}"), "puzzle": puzzle }),
        )
    };
    for &(day, puzzle, how) in dealt_with {
        let notes: serde_json::Map<_, _> = read(ask(&marks, day, puzzle)["notes"][how].take());
        marks.extend(notes);
    }
    ask(&marks, today, &Value::Null)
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
fn marks_from_a_backup_only_add_and_a_puzzle_counts_once() {
    let mut here = json!({ "easy.1": "solved", "easy.2": "passed", "easy.3": "solved", "easy.solved": 2, "easy.next": 4 });
    let there = json!({ "easy.1": "solved", "easy.2": "solved", "easy.3": "shown", "easy.solved": 2, "easy.next": 3,
        "daily.last": "2026-12-24", "daily.solved": 7, "hard.next": "nonsense", "other": 1 });
    let merge = |here: &Value| {
        Host::new(0).ask("mergeMarks", json!({ "here": here, "there": there }))["marks"].take()
    };
    let changes = merge(&here);
    assert_eq!(
        changes,
        json!({ "easy.2": "solved", "easy.solved": 3, "daily.2026-12-24": "solved", "daily.solved": 7 })
    );
    here.as_object_mut()
        .unwrap()
        .extend(read::<serde_json::Map<_, _>>(changes));
    assert_eq!(merge(&here), json!({}));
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
        let told = host.ask(
            "progress",
            json!({ "marks": {}, "today": date, "puzzle": null }),
        )["grades"][0]
            .take();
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
