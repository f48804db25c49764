//! `feldzug play`, typed into through a pipe.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Stdio};

use feldzug_rules::{Outcome, Record, Side};
use tempfile::TempDir;

struct Terminal(TempDir);

impl Terminal {
    fn new() -> Terminal {
        Terminal(TempDir::new().unwrap())
    }

    fn start(&self, args: &[&str], input: &[u8]) -> Child {
        let mut command = crate::common::feldzug(&[
            "play",
            "--seed",
            "1",
            "--data-dir",
            self.0.path().to_str().unwrap(),
        ]);
        command.args(args).args(if args.contains(&"--lang") {
            &[][..]
        } else {
            &["--lang", "en"]
        });
        let mut child = command
            .current_dir(&self.0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.as_mut().unwrap().write_all(input).unwrap();
        child
    }

    fn play(&self, args: &[&str], input: impl AsRef<[u8]>) -> String {
        let output = self.start(args, input.as_ref()).wait_with_output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn path(&self, number: u8) -> PathBuf {
        self.0.path().join(format!("terminal/game-{number}.fzg"))
    }

    fn record(&self, number: u8) -> Record {
        std::fs::read_to_string(self.path(number))
            .unwrap()
            .parse()
            .unwrap()
    }

    fn turns(&self) -> Vec<String> {
        self.record(1)
            .game()
            .turns()
            .iter()
            .map(ToString::to_string)
            .collect()
    }
}

fn assert_in_order(output: &str, parts: &[&str]) {
    let mut rest = output;
    for part in parts {
        rest = rest
            .split_once(part)
            .unwrap_or_else(|| panic!("no {part:?} in its place in:\n{output}"))
            .1;
    }
}

#[test]
fn a_whole_game_against_the_classic_opponent() {
    let terminal = Terminal::new();
    let input: String = ["e1", "e2", "e3", "e4", "d1", "d2", "d3", "d4"]
        .map(|cell| format!("W@{cell}\n\n"))
        .concat();
    let output = terminal.play(&[], input);
    assert_eq!(
        terminal.record(1).outcome(),
        Some(Outcome::Win(Side::Right))
    );
    assert_in_order(
        &output,
        &[
            "Round 1 of 8",
            "Right (classic): place Plant",
            "beats Water e1",
            "Right +1",
            "round 8",
            "Right wins.",
        ],
    );
    assert!(!output.contains('\u{1b}'));
}

#[test]
fn steps_and_whole_turns_can_be_typed_and_undone() {
    let terminal = Terminal::new();
    terminal.play(
        &["--two-players"],
        "w@e1\ne1-b2\nundo\ne1=P\nend\nF@f1\nW@g1\nundo\nf1-f2 P@i4\nF@b3, b3=P\n",
    );
    assert_eq!(
        terminal.turns(),
        ["W@e1,e1=P", "F@f1", "f1-f2,P@i4", "F@b3,b3=P"]
    );
}

#[test]
fn bad_input_is_explained_and_costs_nothing() {
    let terminal = Terminal::new();
    let input = [
        &b"W@e1\ne1=F\n\xff\x1b[2J\n"[..],
        &[b'x'; 9000],
        b"\nW@e2\n\n",
    ]
    .concat();
    let output = terminal.play(&["--two-players"], input);
    assert_in_order(
        &output,
        &[
            "write e1=P",
            "Not understood (column 1",
            "too long",
            "only one unit",
        ],
    );
    assert_eq!(terminal.turns(), ["W@e1"]);
}

#[test]
fn hints_come_in_stages_and_classic_gives_its_reasons_in_german() {
    let output = Terminal::new().play(
        &["--lang", "de", "--screen-reader"],
        "W@e1\n\ntipp\ntipp\ntipp\nwarum\nzurück\nhilfe\n",
    );
    assert_in_order(
        &output,
        &[
            "Reihe 1. Links: Wasser e1.",
            "Reihe",
            "Versuch diesen Schritt",
            "Der Rest",
            "vorteilhaft",
            "Zurückgenommen",
            "speichern",
        ],
    );
}

#[test]
fn a_killed_game_is_resumed_and_a_new_one_does_not_replace_it() {
    let terminal = Terminal::new();
    let mut child = terminal.start(&["--level", "adept", "--side", "right"], b"F@f4\n");
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("Round 2 of 8")));
    child.kill().unwrap();
    child.wait().unwrap();
    terminal.play(&[], "resign\n");
    assert_in_order(
        &terminal.play(&["--resume"], "P@i1\nquit\n"),
        &["Round 2 of 8", "Left (adept)", "--resume"],
    );
    assert_eq!(terminal.turns()[1..3], ["F@f4", "P@i1"]);
    assert_eq!(terminal.record(2).resigned(), Some(Side::Left));
}

#[test]
fn a_copy_overwrites_nothing_and_a_resumed_file_keeps_its_comments() {
    let terminal = Terminal::new();
    let file = terminal.0.path().join("mine.fzg");
    std::fs::write(&file, "[Event \"club\"]\n1. W@e1 F@f1 {oops}").unwrap();
    let output = terminal.play(
        &["--resume", "mine.fzg"],
        "undo\nP@f1\nsave mine.fzg\nsave copy.fzg\n",
    );
    assert_in_order(
        &output,
        &["mine.fzg was not written", "A copy is in copy.fzg"],
    );
    let saved = std::fs::read_to_string(file).unwrap();
    assert_in_order(&saved, &["[Event \"club\"]", "1. W@e1 {oops} P@f1"]);
    assert_eq!(
        saved,
        std::fs::read_to_string(terminal.0.path().join("copy.fzg")).unwrap()
    );
}

#[test]
fn a_hidden_turn_shows_only_with_the_campaign() {
    let output = Terminal::new().play(
        &["--order", "hidden", "--side", "right", "--screen-reader"],
        "why\nforecast\nW@f1\n",
    );
    let (before, after) = output.split_once("Left (classic)").unwrap();
    assert_eq!(before.matches("Left: none").count(), 4);
    assert_in_order(before, &["has made no turn", "Left +0"]);
    assert!(after.contains("The campaign of round 1"));
}

#[test]
fn house_rules_are_told_and_kept() {
    let terminal = Terminal::new();
    let args = [
        "--two-players",
        "--rounds",
        "2",
        "--order",
        "left-first",
        "--house",
        "bonus=once,actions=0:1",
    ];
    let output = terminal.play(&args, "W@e1,e1=P\nW@e1\nW@f2\nW@d1\nW@f3\n");
    let told = "House rules: a breached row gives one extra point in all; action points: 0 in a round's first turn, 1 in its second.";
    assert_in_order(
        &output,
        &[
            told,
            "no action point left",
            "e1 gets through: Left +2",
            "d1 gets through: Left +1",
        ],
    );
    assert!(
        terminal
            .record(1)
            .game()
            .position()
            .to_string()
            .ends_with(" 4:4 1:23 left-first bonus=once,actions=0:1")
    );
}
