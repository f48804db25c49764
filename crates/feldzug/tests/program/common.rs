//! Running the commands of the real binary.

use std::process::{Command, Output};

use serde_json::Value;

pub(crate) fn feldzug(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_feldzug"));
    command.args(args).env_remove("CLICOLOR_FORCE");
    command
}

fn run(args: &[&str]) -> Output {
    feldzug(args).output().unwrap()
}

/// Standard output of a command that succeeds.
pub(crate) fn text(args: &[&str]) -> String {
    let output = run(args);
    assert!(
        output.status.success(),
        "{args:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

pub(crate) fn json(args: &[&str]) -> Value {
    serde_json::from_str(&text(&[args, &["--json"]].concat())).unwrap()
}

/// The message of a command that is refused, which must print no result and must not panic.
pub(crate) fn refusal(args: &[&str]) -> String {
    let output = run(&[args, &["--json"]].concat());
    assert!(
        matches!(output.status.code(), Some(1 | 2)),
        "{args:?}: {output:?}"
    );
    assert!(output.stdout.is_empty(), "{args:?}: {output:?}");
    String::from_utf8(output.stderr).unwrap()
}

/// The cases in one of the repository's vector files.
pub(crate) fn vectors(name: &str) -> Vec<Value> {
    let path = format!(
        "{}/../../tests/vectors/{name}.jsonl",
        env!("CARGO_MANIFEST_DIR")
    );
    let cases: Vec<Value> = std::fs::read_to_string(path)
        .unwrap()
        .lines()
        .map(|l| serde_json::from_str(l).unwrap())
        .collect();
    assert!(!cases.is_empty());
    cases
}
