//! Dialogues with `feldzug ugi`.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Stdio};

const ONE_ROUND: &str = "position fen ....:..../....:..../....:.... 1/1 l 0:0 -:-";

struct Ugi {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Ugi {
    fn start() -> Ugi {
        let mut child = crate::common::feldzug(&["ugi"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        Ugi {
            lines: BufReader::new(child.stdout.take().unwrap()).lines(),
            child,
        }
    }

    /// Sends lines, and returns the answers up to the first that begins with `last`.
    fn ask(&mut self, input: impl AsRef<[u8]>, last: &str) -> Vec<String> {
        self.child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(&[input.as_ref(), b"\n"].concat())
            .unwrap();
        let mut answers: Vec<String> = Vec::new();
        while !answers
            .last()
            .is_some_and(|answer| answer.starts_with(last))
        {
            answers.push(self.lines.next().unwrap().unwrap());
        }
        answers
    }

    /// Closes the input, and returns the remaining answers.
    fn end(mut self) -> Vec<String> {
        assert!(self.child.wait().unwrap().success());
        self.lines.map(Result::unwrap).collect()
    }
}

fn count(answers: &[String], start: &str) -> usize {
    answers
        .iter()
        .filter(|answer| answer.starts_with(start))
        .count()
}

#[test]
fn the_greeting_lists_the_options() {
    let mut ugi = Ugi::start();
    let answers = ugi.ask("ugi\r\nisready", "readyok");
    assert_eq!(
        [
            count(&answers, "id "),
            count(&answers, "option name "),
            count(&answers, "ugiok")
        ],
        [2, 4, 1]
    );
    assert_eq!(count(&answers, "option name Hash type spin default 64 "), 1);
    assert!(ugi.end().is_empty());
}

#[test]
fn queries_follow_the_game() {
    let mut ugi = Ugi::start();
    for (game, expected) in [
        ("left-first", "true false none"),
        ("hidden moves W@e1", "false false none"),
        ("hidden moves W@e1 P@f1", "false true p2win"),
        ("left-first moves W@e1 F@f1", "false true p1win"),
        ("left-first moves W@e1 W@f2", "false true draw"),
    ] {
        let answers = ugi.ask(
            format!("{ONE_ROUND} {game}\nquery p1turn\nquery gameover\nquery result\nisready"),
            "ready",
        );
        assert_eq!(
            answers.join(" ").replace("response ", ""),
            format!("{expected} readyok")
        );
    }
    assert_eq!(ugi.ask("go depth 1", "bestmove"), ["bestmove none"]);
    ugi.end();
}

#[test]
fn each_limit_ends_a_search_with_its_work_and_a_turn() {
    let mut ugi = Ugi::start();
    for limit in [
        "depth 0",
        "movestogo 3 nodes 300",
        "movetime 5",
        "p1time 200 p2time 9999999 p1inc 1 p2inc 1",
        "p1time -3",
    ] {
        let answers = ugi.ask(format!("go {limit}"), "bestmove");
        let [.., info, best] = &answers[..] else {
            panic!("{answers:?}")
        };
        assert!(
            ["info depth ", " time ", " nodes ", " nps "]
                .iter()
                .all(|word| info.contains(word)),
            "{info}"
        );
        assert!(
            info.contains(&best.replace("bestmove", " pv")),
            "{answers:?}"
        );
    }
    let answers = ugi.ask(format!("{ONE_ROUND} left-first moves W@e1\ngo"), "bestmove");
    assert!(answers[0].contains(" score cp 100 "), "{answers:?}");
    assert!(ugi.ask("setoption name Level value classic\ngo", "bestmove")[0].contains(" nodes 0 "));
    ugi.end();
}

#[test]
fn a_new_game_forgets_earlier_searches() {
    let mut ugi = Ugi::start();
    let mut search = || {
        let answers = ugi.ask("uginewgame\ngo depth 3", "bestmove");
        answers[answers.len() - 2]
            .split(' ')
            .skip_while(|&word| word != "nodes")
            .nth(1)
            .unwrap()
            .to_owned()
    };
    assert_eq!(search(), search());
    ugi.end();
}

#[test]
fn an_infinite_search_waits_for_stop_even_when_it_knows_all() {
    let mut ugi = Ugi::start();
    let mut answers = ugi.ask(format!("{ONE_ROUND} left-first\ngo infinite"), "info depth");
    answers.extend(ugi.ask("", "info depth"));
    answers.extend(ugi.ask("isready\nquery p1turn", "response true"));
    assert_eq!(
        [count(&answers, "readyok"), count(&answers, "bestmove")],
        [1, 0]
    );
    ugi.ask("stop", "bestmove");
    assert!(ugi.end().is_empty());
}

#[test]
fn commands_wait_for_a_search_and_the_end_of_input_stops_it() {
    let mut ugi = Ugi::start();
    let answers = ugi.ask(
        "go movetime 9999999\nposition startpos moves W@e1\nquery p1turn\ngo infinite\nisready",
        "ready",
    );
    assert_eq!(count(&answers, "info depth") + 1, answers.len());
    let rest: Vec<String> = ugi
        .end()
        .into_iter()
        .filter(|answer| !answer.starts_with("info depth"))
        .collect();
    assert_eq!(
        (rest.len(), count(&rest, "bestmove"), rest[1].as_str()),
        (3, 2, "response false")
    );
}

#[test]
fn quit_ends_it_while_the_input_is_open() {
    let mut ugi = Ugi::start();
    ugi.ask("go infinite\nquit", "bestmove");
    assert!(ugi.lines.next().is_none());
    ugi.end();
}

#[test]
fn faulty_lines_get_one_remark_and_change_nothing() {
    let mut ugi = Ugi::start();
    ugi.ask("position startpos moves W@e1\nisready", "readyok");
    let long = format!("position startpos{}quit", " ".repeat(100_000));
    let lines: [&[u8]; 9] = [
        b"dance \x1b[2J",
        b"\xff\xfe",
        long.as_bytes(),
        b"position startpos moves W@f1",
        b"position fen \x1b",
        b"go depth",
        b"go nodes -1",
        b"query",
        b"setoption name Hash value 0",
    ];
    for line in lines {
        let answers = ugi.ask([line, b"\nquery p1turn"].concat(), "response");
        assert!(
            answers[0].starts_with("info string ") && !answers[0].contains('\x1b'),
            "{answers:?}"
        );
        assert_eq!(answers[1..], ["response false"]);
    }
    ugi.end();
}

#[test]
fn a_level_is_sometimes_hasty_here_too() {
    let mut ugi = Ugi::start();
    let position = "position fen ..PW:F.../..F.:.W.P/.F..:..../....:W... 5/8 l 3:1 1:2 alternating";
    let ask = |_| {
        ugi.ask(
            format!("setoption name Level value adept\n{position}\ngo"),
            "bestmove",
        )
        .pop()
    };
    assert!(
        (0..12)
            .map(ask)
            .collect::<std::collections::HashSet<_>>()
            .len()
            > 2
    );
}

#[test]
fn a_position_may_have_house_rules() {
    let mut ugi = Ugi::start();
    let answers = ugi.ask(
        format!("{ONE_ROUND} left-first actions=0:0 moves W@e1\ngo"),
        "bestmove",
    );
    assert!(
        answers.last().unwrap().starts_with("bestmove P@")
            && answers.last().unwrap().ends_with('1'),
        "{answers:?}"
    );
    let refused = ugi.ask(
        format!("{ONE_ROUND} left-first actions=0:0 moves W@e1,e1=P"),
        "info string",
    );
    assert!(refused[0].contains("no action point"));
}
