//! The commands against the vectors of a separate implementation, and their refusals.

use crate::common::{json, refusal, text, vectors};
use serde_json::{Value, json};

fn field<'a>(case: &'a Value, name: &str) -> &'a str {
    case[name].as_str().unwrap()
}

fn strings(list: &Value) -> Vec<&str> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item.as_str().unwrap())
        .collect()
}

fn saved(record: impl AsRef<[u8]>) -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, record).unwrap();
    file
}

#[test]
fn show_and_replay_follow_the_game_vectors() {
    for game in vectors("games").into_iter().chain(vectors("house")) {
        let (start, turns, positions) = (
            field(&game, "start"),
            strings(&game["turns"]),
            strings(&game["positions"]),
        );
        for (index, position) in positions.iter().enumerate() {
            assert_eq!(
                json(&[&["show", start], &turns[..=index]].concat())["position"],
                *position
            );
        }
        let file = saved(format!("[Position \"{start}\"]\n{}", turns.join(" ")));
        assert_eq!(
            json(&["replay", file.path().to_str().unwrap()])["position"],
            *positions.last().unwrap()
        );
    }
}

#[test]
fn scan_and_think_follow_the_classic_vectors() {
    for case in vectors("classic") {
        let position = field(&case, "position");
        assert_eq!(json(&["scan", position]), case["scan"], "{position}");
        assert_eq!(
            json(&["think", position, "--level", "classic", "--ties", "first"])["turn"],
            case["turn"],
            "{position}"
        );
    }
}

#[test]
fn classic_follows_the_vectors_under_house_rules() {
    for game in vectors("house") {
        let positions = [vec![field(&game, "start")], strings(&game["positions"])].concat();
        for (position, turn) in positions.into_iter().zip(strings(&game["classic"])) {
            assert_eq!(
                json(&["think", position, "--level", "classic", "--ties", "first"])["turn"],
                turn,
                "{position}"
            );
        }
    }
}

#[test]
fn perft_follows_its_vectors() {
    for case in vectors("perft") {
        let count = json(&[
            "perft",
            field(&case, "position"),
            &case["depth"].to_string(),
        ]);
        assert_eq!(count["count"], case["count"], "{case}");
    }
}

#[test]
fn illegal_turns_are_refused() {
    for case in vectors("illegal") {
        let message = refusal(&["show", field(&case, "position"), field(&case, "turn")]);
        assert!(message.contains("turn 1"), "{message}");
    }
}

#[test]
fn a_faulty_position_is_pointed_at() {
    let message = refusal(&[
        "show",
        "....:..X./....:..../....:.... 1/8 l 0:0 -:- alternating",
    ]);
    assert!(
        message.contains("column 8") && message.ends_with("\n         ^\n"),
        "{message}"
    );
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    for args in [["show", "\u{1b}[2J"], ["replay", "\u{1b}[2J.fzg"]] {
        assert!(!refusal(&args).contains('\u{1b}'));
    }
}

#[test]
fn a_finished_game_and_hidden_lines_are_refused() {
    let over = "...W:F.../....:..../....:.... 1/1 - 1:0 1:- alternating";
    assert_eq!(json(&["show", over])["result"], "left");
    assert!(refusal(&["scan", over]).contains("the game is over"));
    assert!(refusal(&["think", over, "--level", "classic"]).contains("the game is over"));
    assert!(
        refusal(&[
            "perft",
            "....:..../....:..../....:.... 1/8 l 0:0 -:- hidden",
            "1"
        ])
        .contains("hidden")
    );
}

#[test]
fn one_of_several_games_must_be_picked() {
    let file = saved("[Left \"a\"]\nW@e1\n[Resigned \"left\"]\nF@e2\n");
    let path = file.path().to_str().unwrap();
    assert!(refusal(&["replay", path]).contains("--game"));
    assert!(refusal(&["replay", path, "--game", "3"]).contains("no game 3"));
    assert_eq!(
        json(&["replay", path, "--game", "2"]),
        json!({"position": "....:..../...F:..../....:..../....:.... 1/8 r 0:0 -:- alternating", "result": "right"})
    );
}

#[test]
fn the_board_is_readable() {
    let board = text(&["show", "startpos", "W@e1", "F@h1"]);
    let expected = "       a   b c   d e | f g   h i   j\n  1   []   . .   . W | . .   F .   x2\n";
    assert!(board.starts_with(expected), "{board}");
    assert!(
        board.contains("Round 2 of 8. Left 1, right 0: right to play."),
        "{board}"
    );
}

#[test]
fn a_record_can_come_on_standard_input_in_any_encoding() {
    let text: Vec<u8> = "\u{feff}> [Rounds “1”]\r\n> 1. w@e1, e1–d1 f@f1"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let output = crate::common::feldzug(&["replay", "-", "--json"])
        .stdin(saved(text).reopen().unwrap())
        .output()
        .unwrap();
    assert_eq!(
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["result"],
        "left"
    );
}

#[test]
fn one_game_may_not_pass_a_mebibyte_but_several_may() {
    let file = saved(format!("[Left \"a\"]\nW@e1 {{{}}}\n", "x".repeat(600_000)).repeat(2));
    let path = file.path().to_str().unwrap();
    assert!(refusal(&["replay", path]).contains("at most 1 MiB"));
    assert!(json(&["replay", path, "--game", "2"])["result"].is_null());
}

#[test]
fn a_closed_pipe_is_no_error() {
    for args in [
        &["show", "startpos"][..],
        &["puzzles", "--json"],
        &["--help"],
        &["completions", "bash"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = crate::common::feldzug(args)
            .stdout(writer)
            .output()
            .unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{args:?}: {output:?}"
        );
    }
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(
            text(&["completions", shell]).contains("two-players"),
            "{shell}"
        );
    }
}

#[test]
fn a_file_is_read_in_each_encoding_that_editors_save() {
    let (file, record) = (
        tempfile::NamedTempFile::new().unwrap(),
        "[Left \"Jörg\"]\r\n1. W@e1 {schön} F@f1\r\n",
    );
    let read = |bytes: &[u8]| {
        std::fs::write(&file, bytes).unwrap();
        text(&["link", file.path().to_str().unwrap()])
            .parse::<feldzug_rules::Record>()
            .unwrap()
    };
    let (marked, clean) = (format!("\u{feff}{record}"), read(record.as_bytes()));
    assert_eq!(clean.tag("Left"), Some("Jörg"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| Vec::from_iter(marked.encode_utf16().flat_map(bytes));
    let windows = record.chars().map(|character| character as u8).collect();
    for bytes in [
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        windows,
        marked.clone().into_bytes(),
    ] {
        assert_eq!(read(&bytes), clean, "{bytes:?}");
    }
}

#[test]
fn par_of_a_challenge_is_an_entry_that_the_table_takes() {
    let folder = tempfile::TempDir::new().unwrap();
    let file = |name: &str, text: &[u8]| {
        std::fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).to_str().unwrap().to_owned()
    };
    let tags = "[Right \"classic\"]\n[Challenge \"12\"]\n[Rounds \"3\"]\n";
    let par = json(&["par", &file("challenge", format!("{tags}1.").as_bytes())]);
    let turns = Vec::from_iter(
        par["turns"]
            .as_array()
            .unwrap()
            .iter()
            .map(|turn| turn.as_str().unwrap()),
    )
    .join(" ");
    let link = text(&[
        "link",
        &file(
            "entry",
            format!("[Left \"Zoë\\u001b[31m\"]\n{tags}{turns}").as_bytes(),
        ),
    ]);
    let thread = file(
        "thread",
        &[b"Gr\xfc\xdfe! [url]", link.trim().as_bytes(), b"[/url]"].concat(),
    );
    let entry = &json(&["table", &thread])["tables"][0]["entries"][0];
    assert_eq!(
        [&entry["rank"], &entry["margin"]],
        [&serde_json::json!(1), &par["margin"]]
    );
    assert!(text(&["table", &thread]).contains("Zoë [31m"));
    assert!(refusal(&["par", &file("plain", b"1. W@e1")]).contains("no challenge"));
}
