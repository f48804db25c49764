//! `--ratings`, and `feldzug link`.

use std::fs;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

/// Runs a command in which `FILE` stands for a file with this text.
fn run(text: &str, words: &[&str]) -> Output {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("FILE"), text).unwrap();
    Command::new(env!("CARGO_BIN_EXE_feldzug"))
        .current_dir(&folder)
        .args(words)
        .arg("--json")
        .output()
        .unwrap()
}

#[track_caller]
fn answer(text: &str, words: &[&str]) -> Value {
    let output = run(text, words);
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

#[test]
fn the_vectors_pass() {
    let cases = include_str!("../../../../tests/vectors/ratings.jsonl").lines();
    for case in cases.map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let [ratings, position] =
            ["ratings", "position"].map(|field| case[field].as_str().unwrap());
        assert_eq!(
            answer(ratings, &["scan", position, "--ratings", "FILE"]),
            case["scan"],
            "{case}"
        );
        let think = [
            "think",
            position,
            "--level",
            "classic",
            "--ties",
            "first",
            "--ratings",
            "FILE",
        ];
        assert_eq!(answer(ratings, &think)["turn"], case["turn"], "{case}");
    }
}

#[test]
fn a_wrong_key_or_number_is_refused_by_name() {
    for (text, words) in [
        ("", "FILE: this file has no ratings"),
        ("# later\n", "FILE: this file has no ratings"),
        ("evn = [1, 2, 3]", "unknown field `evn`"),
        ("[table]\neven = 1", "unknown field `table`"),
        ("even = [1, 2]", "[1, 2]\": expected three"),
        ("even = [1, 2, 3, 4]", "4]\": expected three"),
        (
            "extra_tie = [1, 2, 1001]",
            "extra_tie: expected a whole number",
        ),
        ("advantage = [1.5, 2, 3]", "line 1, at \"advantage = [1.5"),
        (
            "advantaged_per_enemy = 99999999999999999999",
            "advantaged_per_enemy",
        ),
        (
            "disadvantaged_per_enemy = -32768",
            "disadvantaged_per_enemy: expected",
        ),
        ("may_pass = 1", "may_pass = 1\": invalid type"),
        ("\nmay_pass = ja", "line 2, at \"may_pass = ja\""),
        (&"#".repeat(9000), "at most"),
    ] {
        let output = run(text, &["scan", "startpos", "--ratings", "FILE"]);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            !output.status.success() && output.stdout.is_empty() && message.contains(words),
            "{message}"
        );
    }
    assert!(
        !run(
            "",
            &[
                "think",
                "startpos",
                "--level",
                "novice",
                "--ratings",
                "FILE"
            ]
        )
        .status
        .success()
    );
}

#[test]
fn in_a_match_they_are_the_first_players_and_the_designers_change_nothing() {
    let plain = ["arena", "classic", "classic", "--games", "40"];
    let with = |text| answer(text, &[&plain[..], &["--ratings", "FILE"]].concat());
    assert_eq!(
        with("\u{feff}# as it was\r\ndisadvantaged = [+50, −30, –2_0]\r\n"),
        answer("", &plain)
    );
    assert_eq!(with("advantage = [-100, 0, 0]")["wins"], 0);
}

#[test]
fn a_link_is_replayed_and_reviewed_as_its_record() {
    let record =
        "[Left \"Player\"]\n[Rounds \"2\"]\n[Resigned \"right\"]\n1. F@d2 W@f2\n2. f2-f3,P@g2";
    let link = answer(
        record,
        &["link", "FILE", "--base", "https://a.example/x/#/games"],
    )["link"]
        .as_str()
        .unwrap()
        .to_owned();
    let code = link.strip_prefix("https://a.example/x/#/g/").unwrap();
    assert_eq!(
        (
            code.len(),
            code.bytes().all(|digit| digit.is_ascii_alphanumeric())
        ),
        (22, true)
    );
    for command in ["replay", "review"] {
        assert_eq!(
            answer(&format!("{link}.\n"), &[command, "FILE"]),
            answer(record, &[command, "FILE"])
        );
    }
    assert_eq!(answer(&link, &["replay", "FILE"])["result"], json!("left"));
    assert_eq!(
        answer("", &["replay", &link]),
        answer(record, &["replay", "FILE"])
    );
    let cut = run(&link[..link.len() - 1], &["replay", "FILE"]);
    assert!(
        String::from_utf8_lossy(&cut.stderr).contains("cut short"),
        "{cut:?}"
    );
}
