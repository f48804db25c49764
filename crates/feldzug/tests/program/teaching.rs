//! `review` and `puzzles`.

use crate::common::{json, refusal, text};

#[test]
fn review_grades_each_turn_and_names_the_decisive_one() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "[Rounds \"1\"]\nW@e1 F@f1").unwrap();
    let path = file.path().to_str().unwrap();
    let review = json(&["review", path]);
    let turns = review["turns"].as_array().unwrap();
    let summary: Vec<_> = turns
        .iter()
        .map(|turn| {
            (
                turn["turn"].as_str(),
                turn["loss"].as_f64(),
                turn["exact"].as_bool(),
            )
        })
        .collect();
    assert_eq!(
        summary,
        [
            (Some("W@e1"), Some(0.0), Some(true)),
            (Some("F@f1"), Some(2.0), Some(true))
        ]
    );
    assert_eq!(
        json(&[
            "show",
            "...W:..../....:..../....:.... 1/1 r 0:0 -:- alternating",
            turns[1]["best"].as_str().unwrap()
        ])["result"],
        "right"
    );
    assert_eq!(review["decisive"], 1);
    assert!(text(&["review", path]).contains("mistake"));
}

#[test]
fn a_game_of_hinted_turns_is_graded_best_against_classic() {
    let (mut position, mut turns) = (
        "....:..../....:..../....:..../....:.... 1/3 l 0:0 -:- left-first".to_owned(),
        Vec::new(),
    );
    for _ in 0..3 {
        let hint = json(&["hint", &position, "--against", "classic"]);
        let turn = hint["turn"].as_str().unwrap().to_owned();
        let after = json(&["show", &position, &turn])["position"]
            .as_str()
            .unwrap()
            .to_owned();
        let reply = json(&["think", &after, "--level", "classic", "--ties", "first"])["turn"]
            .as_str()
            .unwrap()
            .to_owned();
        let lead = |text: &str| text.parse::<feldzug_rules::Position>().unwrap().margin();
        let net = |reply: &str| {
            lead(json(&["show", &after, reply])["position"].as_str().unwrap()) - lead(&after)
        };
        assert_eq!(
            hint["reason"]["net"],
            net(hint["reason"]["reply"].as_str().unwrap())
        );
        assert!(i64::from(net(&reply)) >= hint["reason"]["net"].as_i64().unwrap());
        position = json(&["show", &after, &reply])["position"]
            .as_str()
            .unwrap()
            .to_owned();
        turns.extend([turn, reply]);
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    let write = |right: &str| {
        std::fs::write(
            path,
            format!(
                "[Rounds \"3\"]\n[Order \"left-first\"]\n[Right \"{right}\"]\n{}",
                turns.join(" ")
            ),
        )
        .unwrap()
    };
    write("classic");
    let review = json(&["review", path, "--against", "classic"]);
    assert_eq!(
        [0, 2, 4].map(|index| review["turns"][index]["loss"].as_f64()),
        [Some(0.0); 3]
    );
    write("Ada");
    assert!(refusal(&["review", path, "--against", "classic"]).contains("Right tag"));
}

#[test]
fn puzzles_follow_their_seed_and_their_solutions_win() {
    let make = |seed| json(&["puzzles", "--count", "3", "--seed", seed]);
    let made = make("5");
    assert!(made == make("5") && made != make("6"));
    for (puzzle, grade) in made["puzzles"]
        .as_array()
        .unwrap()
        .iter()
        .zip(["easy", "medium", "hard"])
    {
        assert_eq!(puzzle["grade"], grade);
        let (position, solution) = (
            puzzle["position"].as_str().unwrap(),
            puzzle["solution"].as_str().unwrap(),
        );
        let mut end = json(&["show", position, solution]);
        if end["result"].is_null() {
            let reply = json(&["solve", end["position"].as_str().unwrap()]);
            end = json(&["show", position, solution, reply["turn"].as_str().unwrap()]);
        }
        assert_eq!(
            end["result"],
            if position.contains(" l ") {
                "left"
            } else {
                "right"
            }
        );
    }
    assert_eq!(
        json(&["puzzles", "--grade", "starter"])["puzzles"][0]["grade"],
        "starter"
    );
    assert!(refusal(&["puzzles", "--count", "10001"]).contains("10000"));
}
