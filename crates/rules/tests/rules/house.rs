//! House rules as text. The vectors of their games are checked through the commands.

use feldzug_rules::*;

const START: &str = "....:..../....:..../....:.... 1/2 l 0:0 -:- alternating";

#[test]
fn the_field_is_read_as_people_type_it() {
    let clean: Position = format!("{START} bonus=once,actions=2:0").parse().unwrap();
    for field in [
        "Bonus=ONCE, actions = 2 : 0",
        "actions=2:0,bonus=once",
        "bonus=once actions=2:0 ",
    ] {
        assert_eq!(format!("{START} {field}").parse(), Ok(clean), "{field}");
    }
    assert_eq!(clean.to_string().replace(' ', "_").parse(), Ok(clean));
    assert_eq!(
        format!("Stellung: {clean}\n1. W@e1")
            .parse::<Record>()
            .unwrap()
            .game()
            .start(),
        clean
    );
    assert_eq!(
        format!("{START} bonus=each,actions=2:2")
            .parse::<Position>()
            .unwrap()
            .to_string(),
        START
    );
}

#[test]
fn a_faulty_field_is_pointed_at() {
    for (field, fault, offset) in [
        ("bonus=twice", Fault::Bonus, 6),
        ("actions=3:0", Fault::Actions, 8),
        ("actions=2", Fault::Actions, 8),
        ("bonus=once,bonus=none", Fault::House, 11),
        ("bonus=once,action=1:1", Fault::House, 11),
        ("malus=once", Fault::House, 0),
    ] {
        let error = format!("{START} {field}").parse::<Position>().unwrap_err();
        assert_eq!(
            (error.fault(), error.column()),
            (fault, START.len() + 2 + offset),
            "{field}"
        );
    }
}

#[test]
fn the_units_of_a_breakthrough_add_up_to_the_rows_points() {
    for (bonus, scores) in [
        ("each", [2, 2, 2]),
        ("once", [2, 1, 1]),
        ("none", [1, 1, 1]),
    ] {
        let position: Position =
            format!(".WWW:..../....:..../....:.... 2/2 l 0:0 1:- left-first bonus={bonus}")
                .parse()
                .unwrap();
        assert_eq!(
            position.campaign(&[]).rows[0]
                .through
                .as_ref()
                .unwrap()
                .scores,
            scores
        );
        assert_eq!(position.forecast(), [scores.iter().sum(), 0]);
    }
}

#[test]
fn a_turn_without_action_points_says_so() {
    let position: Position = "...W:W.../....:..../....:.... 1/2 l 0:0 -:- hidden actions=0:0"
        .parse()
        .unwrap();
    for turn in ["e1-e2,W@e3", "W@e3,e1-e2", "f1-f2,W@f3", "W@f3,f1-f2"]
        .map(|turn| turn.parse::<Turn>().unwrap())
    {
        assert_eq!(
            position.viewed_by(turn.side()).check(turn),
            Err(Illegal::NoActionsLeft),
            "{turn}"
        );
    }
}
