//! Each refusal names its cause and its place.

use feldzug_rules::*;

const EMPTY: &str = "....:..../....:..../....:....";

#[test]
fn faulty_positions() {
    for (rest, column, code) in [
        ("", 30, "symbol"),
        (
            "/....:..../....:..../....:..../....:.... 1/8 l 0:0 -:- hidden",
            61,
            "rows",
        ),
        (" 0/8 l 0:0 -:- hidden", 31, "round"),
        (" 9/8 l 0:0 -:- hidden", 31, "round"),
        (" 1/99999999999 l 0:0 -:- hidden", 33, "rounds"),
        (" 1/8 x 0:0 -:- hidden", 35, "to_play"),
        (" 1/8 - 0:0 -:- hidden", 35, "over_too_early"),
        (" 1/8 l 0:10000 -:- hidden", 39, "points"),
        (" 1/8 l -1:0 -:- hidden", 37, "number"),
        (" 1/8 l 0:0 21:- hidden", 42, "breaches"),
        (" 1/8 l 0:0 -:4 hidden", 43, "breaches"),
        (" 1/8 l 0:0 12:2 hidden", 41, "both_breached"),
        (" 1/8 l 0:0 -:- sideways", 45, "order"),
        (" 1/8 l 0:0 -:- hidden x", 52, "house"),
        (" 1/8 l 0:0 -:- hidden 7", 52, "end"),
    ] {
        let error = format!("{EMPTY}{rest}").parse::<Position>().unwrap_err();
        assert_eq!(
            (error.column(), error.fault().code()),
            (column, code),
            "{rest}"
        );
    }
}

#[test]
fn a_side_needs_room_only_for_placements_still_to_come() {
    let full_left = |rest| {
        format!("WWWW:..../WWWW:..../WWWW:.... 8/8 {rest}")
            .parse::<Position>()
            .map_err(|e| e.fault())
    };
    assert!(full_left("r 0:0 -:- left-first").is_ok());
    for rest in [
        "l 0:0 -:- left-first",
        "r 0:0 -:- right-first",
        "r 0:0 -:- hidden",
    ] {
        assert_eq!(full_left(rest), Err(Fault::NoRoom(Side::Left)));
    }
}

#[test]
fn illegal_turns() {
    let position: Position = "...W:P.../..F.:..../....:.W../....:.... 3/8 l 2:1 2:3 alternating"
        .parse()
        .unwrap();
    let right = position.play("P@b3".parse().unwrap()).unwrap();
    for (position, turn, code) in [
        (position, "W@e5", "no_such_row"),
        (position, "W@a1", "base"),
        (position, "W@f2", "enemy_side"),
        (position, "W@e1", "occupied"),
        (position, "W@e3,b4-c4", "no_unit"),
        (position, "W@e3,e1-e1", "same_cell"),
        (position, "e1-e2,W@e3", "place_first"),
        (position, "W@e3,F@e4", "second_placement"),
        (position, "W@e3,e1=F", "wrong_conversion"),
        (right, "W@f4,f1-f2", "acts_after_placing"),
        (right, "f1-f2,f2-f1,f1-f2", "no_actions_left"),
        (right, "f1-f2", "no_placement"),
    ] {
        assert_eq!(
            position.play(turn.parse().unwrap()).unwrap_err().code(),
            code,
            "{turn}"
        );
    }
}

#[test]
fn faulty_records() {
    for (text, message) in [
        ("", "line 1, column 1: there is no game here"),
        (
            "[Rules \"2\"]",
            "line 1, column 9: this release knows only version 1 of the rules",
        ),
        ("[Rows \"7\"]", "line 1, column 8: a board has 3 to 6 rows"),
        (
            "[Rows \"5\"]\n[Position \"startpos\"]",
            "line 2, column 12: this tag contradicts an earlier one",
        ),
        (
            "1. W@e1 {oh\n\n",
            "line 1, column 1: this line has more than notation; if it is played, take the rest out, and if it is a remark, put it in {braces}",
        ),
        (
            "1. W@e1 F@f1\n3. F@f2",
            "line 2, column 1: this number does not fit: round 2 is being played",
        ),
        (
            "1. W@e1 F@k1",
            "line 1, column 11: expected a column (a to j), found 'k'",
        ),
        (
            "\n W@e1,e1=F",
            "line 2, column 7: W@e1,e1=F is illegal: Water on e1 becomes Plant: write e1=P",
        ),
        (
            "W@e1\n[Left \"b\"]\nF@e1",
            "line 2, column 1: another game begins here",
        ),
    ] {
        assert_eq!(text.parse::<Record>().unwrap_err().to_string(), message);
    }
}

#[test]
fn the_limit_on_points_is_one_of_input_and_changes_no_result() {
    let position: Position = format!("{EMPTY} 1/8 l 9999:0 -:- left-first")
        .parse()
        .unwrap();
    let after = position
        .play_round("W@e1".parse().unwrap(), "W@f2".parse().unwrap())
        .unwrap();
    assert_eq!(after.points(Side::Left), 10_000);
}
