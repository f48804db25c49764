//! The commands that search.

use crate::common::{json, refusal, text, vectors};
use feldzug_rules::Record;
use serde_json::json;

/// Any change to the search or its weights changes this; one that is only meant to be faster must
/// not.
const BENCH_NODES: u64 = 267552;

const LAST_TURN: &str = "...W:..../....:..../....:.... 1/1 r 0:0 -:- left-first";

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn bench_searches_the_same_nodes_everywhere() {
    assert_eq!(json(&["bench"])["nodes"], BENCH_NODES);
}

#[test]
fn every_level_plays_a_legal_turn_that_the_seed_decides() {
    for level in ["novice", "classic", "adept", "expert", "master"] {
        let line =
            format!("think startpos --nodes 500 --seed 7 --ties first --hash 1 --level {level}");
        let answer = json(&words(&line));
        assert_eq!(answer, json(&words(&line)));
        assert!(
            text(&["show", "startpos", answer["turn"].as_str().unwrap()]).contains("right to play")
        );
        assert_eq!(
            answer["line"][0] == answer["turn"],
            !["novice", "classic"].contains(&level),
            "{answer}"
        );
    }
}

#[test]
fn think_heeds_its_limits_and_shows_what_it_expects() {
    assert_eq!(
        json(&words("think startpos --depth 2 --threads 2"))["depth"],
        2
    );
    assert!(
        json(&words("think startpos --movetime 0"))["nodes"]
            .as_u64()
            .unwrap()
            < 1000
    );
    assert!(text(&["think", LAST_TURN]).contains("Proved final margin for left: -1.0\nLine: "));
    let margin = |flags| {
        json(&words(&format!("think startpos --nodes 3000{flags}")))["margin"]
            .as_f64()
            .unwrap()
    };
    assert!(margin(" --against classic") > margin(""));
}

#[test]
fn solve_follows_its_vectors() {
    for case in vectors("solve") {
        let solution = json(&["solve", case["position"].as_str().unwrap()]);
        for field in ["margin", "lower", "upper"] {
            assert_eq!(solution[field], case["margin"], "{case}");
        }
    }
}

#[test]
fn solve_admits_what_it_cannot_do() {
    let args = words("solve startpos --movetime 1");
    let solution = json(&args);
    assert!(
        solution["margin"].is_null() && solution["lower"].as_i64() < solution["upper"].as_i64(),
        "{solution}"
    );
    assert!(text(&args).contains("Unproved"));
    assert!(refusal(&["solve", &LAST_TURN.replace("left-first", "hidden")]).contains("hidden"));
    assert!(refusal(&["solve", &LAST_TURN.replace(" r ", " - ")]).contains("the game is over"));
}

#[test]
fn a_match_depends_on_its_seed_and_not_on_threads() {
    let play = |flags| {
        json(&words(&format!(
            "arena adept novice --games 6 --rounds 4 --order hidden {flags}"
        )))
    };
    assert_eq!(play("--threads 1"), play("--threads 3"));
    assert_ne!(play("--seed 0"), play("--seed 1"));
}

#[test]
fn the_records_hold_the_pairs_that_were_counted() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let args = words("arena classic novice --games 6 --rows 3 --rounds 3 --records");
    let result = json(&[&args[..], &[file.path().to_str().unwrap()]].concat());
    let records = Record::games(&std::fs::read_to_string(&file).unwrap())
        .collect::<Result<Vec<_>, _>>()
        .unwrap();
    let mut margins = Vec::new();
    for pair in records.chunks(2) {
        assert_eq!(
            [pair[0].tag("Left"), pair[1].tag("Right")],
            [Some("classic"); 2]
        );
        assert_eq!(pair[0].game().turns()[..2], pair[1].game().turns()[..2]);
        margins.extend([
            pair[0].game().position().margin(),
            -pair[1].game().position().margin(),
        ]);
    }
    let count = |sign| {
        margins
            .iter()
            .filter(|margin| margin.signum() == sign)
            .count()
    };
    let counted = json!([
        result["games"],
        result["wins"],
        result["draws"],
        result["losses"]
    ]);
    assert_eq!(
        counted,
        json!([margins.len(), count(1), count(0), count(-1)])
    );
    assert!(
        (result["margin"].as_f64().unwrap() - f64::from(margins.iter().sum::<i32>()) / 6.0).abs()
            < 1e-9
    );
}

#[test]
fn faulty_flags_are_refused_before_any_work() {
    for (line, cause) in [
        ("think startpos --level grandmaster", "no level"),
        ("think startpos --threads 0", "--threads"),
        ("think startpos --hash 99999", "--hash"),
        ("arena master adept --games 3", "pairs"),
        ("arena master adept --rows 7", "3 to 6 rows"),
        ("arena master adept --rounds 1", "--opening"),
        ("arena master adept --order random", "left-first"),
        ("arena master adept --against classic", "needs classic"),
        (
            "arena master adept --records no/such/folder.fzg",
            "no/such/folder.fzg",
        ),
        ("tune --out no/such/folder.txt", "no/such/folder.txt"),
    ] {
        assert!(refusal(&words(line)).contains(cause), "{line}");
    }
}

#[test]
fn tune_writes_weights_and_stays_out_of_the_help() {
    let file = tempfile::NamedTempFile::new().unwrap();
    json(&[
        "tune",
        "--games",
        "2",
        "--out",
        file.path().to_str().unwrap(),
    ]);
    assert_eq!(
        std::fs::read_to_string(&file).unwrap(),
        feldzug_engine::tune(2, 1, |_| ())
    );
    assert!(!text(&["--help"]).contains("tune"));
}

#[test]
fn think_plays_a_level_as_a_game_does_with_its_hasty_turns() {
    use rand::SeedableRng;
    let text = "..PW:F.../..F.:.W.P/.F..:..../....:W... 5/8 l 3:1 1:2 alternating";
    let turn = |seed: u64| {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
        let turn = feldzug_engine::think(
            &text.parse().unwrap(),
            feldzug_engine::Level::Adept,
            &mut rng,
        )
        .unwrap();
        assert_eq!(
            crate::common::json(&[
                "think",
                text,
                "--level",
                "adept",
                "--seed",
                &seed.to_string()
            ])["turn"],
            turn.to_string()
        );
        turn
    };
    assert!(
        (0..12)
            .map(turn)
            .collect::<std::collections::HashSet<_>>()
            .len()
            > 2
    );
}
