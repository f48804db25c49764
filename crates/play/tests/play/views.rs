//! The shapes that the page is sent.

use super::*;
use feldzug_play::base::protocol::Problem;
use feldzug_play::features::coach::thoughts::Thoughts;
use feldzug_play::views::{DraftRequest, Sketch};
use feldzug_rules::Position;

#[test]
fn a_round_is_told_from_its_start_to_the_position_after_it() {
    let mut game = start(json!({ "opponent": "local", "rows": 3, "rounds": 2 }), 1);
    play(&mut game, 1, "W@e1,e1=P").unwrap();
    play(&mut game, 1, "F@g1").unwrap();
    let view = view(&game, game.setup().people());
    let board = json!({
        "text": "...P:.F../....:..../....:.... 2/2 r 0:1 -:1 alternating",
        "rows": 3, "round": 2, "rounds": 2, "order": "alternating", "toPlay": "right", "lastWord": "left",
        "points": { "left": 0, "right": 1 }, "breaches": { "left": [], "right": [1] },
        "units": { "e1": "P", "g1": "F" }, "result": null, "bonus": "each", "actions": "2:2",
    });
    let (first, second) = (&view["history"][0], &view["history"][1]);
    assert_eq!([&view["board"], &first["after"]], [&board; 2]);
    assert_eq!(
        *second,
        json!({ "round": 2, "start": board, "turns": [], "campaign": null, "after": null })
    );
    assert_eq!(first["turns"][0]["before"], first["start"]);
    assert_eq!(first["turns"][0]["units"], json!({ "e1": "P" }));
    assert_eq!(
        first["turns"][0]["steps"][1],
        json!({ "kind": "convert", "text": "e1=P", "cell": "e1", "element": "P" })
    );
    let fight = json!({
        "row": 1,
        "clashes": [{ "left": "e1", "right": "g1", "winner": "right" }],
        "through": { "side": "right", "cells": ["g1"], "scores": [1], "points": 1 },
    });
    assert_eq!(first["campaign"]["rows"][0], fight);
}

#[test]
fn each_campaign_brings_the_points_by_which_the_score_rises() {
    for order in ["alternating", "hidden"] {
        let mut game = start(json!({ "opponent": "classic", "order": order }), 5);
        for round in 1..=8 {
            let_computer_play(&mut game);
            let position: Position = view(&game, seat(Side::Left))["position"]
                .as_str()
                .unwrap()
                .parse()
                .unwrap();
            play(
                &mut game,
                round,
                &position.turns().last().unwrap().to_string(),
            )
            .unwrap();
        }
        let_computer_play(&mut game);
        let history = view(&game, seat(Side::Left))["history"].take();
        assert_eq!(history.as_array().unwrap().len(), 8);
        for (round, side) in history
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|round| [(round, "left"), (round, "right")])
        {
            let points = |part: &str| round[part]["points"][side].as_u64().unwrap();
            assert_eq!(
                points("start") + points("campaign"),
                points("after"),
                "{round}"
            );
        }
    }
}

#[test]
fn a_sealed_turn_is_shown_to_its_one_seat_alone() {
    for (side, turn) in [(Side::Left, "W@e1"), (Side::Right, "W@f1")] {
        let mut game = start(json!({ "opponent": "local", "order": "hidden" }), 1);
        play(&mut game, 1, turn).unwrap();
        let own = view(&game, seat(side));
        assert_eq!(
            [&own["turns"][0], &own["history"][0]["turns"][0]["text"]],
            [turn; 2]
        );
        assert_eq!(own["history"][0]["campaign"], json!(null));
        for seats in [seat(!side), game.setup().people(), Seats::default()] {
            let view = view(&game, seats);
            assert!(!view.to_string().contains(&turn[2..]), "{view}");
            assert_eq!(view["board"]["toPlay"], (!side).name());
        }
    }
}

#[test]
fn a_draft_tells_what_may_come_next_and_how_things_stand() {
    let after = |position: &Position, steps: &[&str]| {
        json!(
            read::<DraftRequest>(json!({ "position": position.to_string(), "steps": steps }))
                .view()
                .unwrap()
        )
    };
    let brief = |view: &Value| {
        let legal = view["legal"].as_array().unwrap().len();
        json!([
            legal,
            view["placed"],
            view["actionsLeft"],
            view["turn"],
            view["opponentToPlay"]
        ])
    };
    let start = Position::default();
    assert_eq!(
        brief(&after(&start, &[])),
        json!([48, false, 2, null, true])
    );
    let moved = after(&start, &["W@e1", "e1-b2"]);
    assert_eq!(brief(&moved), json!([16, true, 1, "W@e1,e1-b2", true]));
    assert_eq!(
        moved["steps"][1],
        json!({ "kind": "move", "text": "e1-b2", "from": "e1", "to": "b2" })
    );
    assert_eq!(
        (&moved["units"], &moved["forecast"]["points"]["left"]),
        (&json!({ "b2": "W" }), &json!(1))
    );
    let reply = after(&start.play("W@e1".parse().unwrap()).unwrap(), &["P@f1"]);
    assert_eq!(brief(&reply), json!([0, true, 0, "P@f1", false]));
}

#[test]
fn a_step_may_be_sent_by_its_parts() {
    let draft = |steps| {
        read::<DraftRequest>(json!({ "position": "startpos", "steps": steps }))
            .view()
            .map(|view| json!(view))
    };
    let by_text = draft(json!(["W@e1", "e1-b2", "b2=F"])).unwrap();
    assert_eq!(draft(by_text["steps"].clone()), Ok(by_text));
    let refusal = draft(json!([{ "kind": "place", "cell": "g1", "element": "W" }])).unwrap_err();
    assert_eq!(json!(Problem::from(&refusal))["cause"], "enemy_side");
}

#[test]
fn a_sketch_becomes_a_position_or_names_its_fault() {
    let mut sketch = json!({
        "rows": 3, "round": 2, "rounds": 4, "order": "hidden", "toPlay": "right", "points": { "left": 5, "right": 0 },
        "breaches": { "left": [3, 1, 4], "right": [] }, "units": { "d1": "W", "g3": "F", "e4": "P" },
        "bonus": "once", "actions": "2:2",
    });
    let board = json!(read::<Sketch>(sketch.clone()).board().unwrap());
    assert_eq!(
        board["text"],
        "..W.:..../....:..../....:.F.. 2/4 r 5:0 13:- hidden bonus=once"
    );
    sketch["breaches"]["right"] = json!([3]);
    let problem = json!(Problem::from(&read::<Sketch>(sketch).board().unwrap_err()));
    assert_eq!(
        [&problem["error"], &problem["cause"]],
        ["bad_position", "both_breached"]
    );
}

#[test]
fn thoughts_show_how_a_rating_adds_up() {
    let mut game = start(json!({ "opponent": "classic", "order": "left-first" }), 1);
    play(&mut game, 1, "W@e1").unwrap();
    let_computer_play(&mut game);
    let thoughts = serde_json::to_value(Thoughts::all(&game, seat(Side::Left))).unwrap();
    let (thought, unit) = (&thoughts[0], &thoughts[0]["scan"]["units"][0]);
    assert_eq!(
        json!([
            thought["kind"],
            thought["round"],
            thought["side"],
            thoughts[1]
        ]),
        json!(["classic", 1, "right", null])
    );
    let terms = json!([
        { "merit": "advantage", "column": "always", "times": 1, "each": 100 },
        { "merit": "advantaged", "column": "enemy_units", "times": 1, "each": 5 },
    ]);
    assert_eq!(
        json!([unit["class"], unit["rating"], unit["terms"]]),
        json!(["advantaged", 105, terms])
    );
    let choice = &thought["choices"][0];
    assert_eq!(
        json!([
            choice["before"],
            choice["rating"],
            choice["considered"],
            choice["tied"]
        ]),
        json!([0, 105, 48, 4])
    );
    assert_eq!(choice["best"][0]["step"], choice["step"]);
}

#[test]
fn every_unit_has_a_fate_and_those_that_get_through_are_the_ones_that_score() {
    for seed in 0..20 {
        let mut game = start(json!({ "opponent": "novice", "bonus": "none" }), seed);
        for round in 1..=8 {
            let_computer_play(&mut game);
            let text = view(&game, seat(Side::Left))["position"].take();
            let position: Position = text.as_str().unwrap().parse().unwrap();
            let turn = position.turns()[7 * seed as usize % 23];
            play(&mut game, round, &turn.to_string()).unwrap();
        }
        let_computer_play(&mut game);
        let history = view(&game, seat(Side::Left))["history"].take();
        for round in history.as_array().unwrap() {
            let fates = round["campaign"]["fates"].as_object().unwrap();
            let units = round["after"]["units"].as_object().unwrap();
            assert!(fates.keys().eq(units.keys()), "{round}");
            for (side, columns) in [("left", "bcde"), ("right", "fghi")] {
                let through = fates
                    .iter()
                    .filter(|(cell, fate)| columns.contains(&cell[..1]) && *fate == "through");
                assert_eq!(
                    round["campaign"]["points"][side],
                    through.count(),
                    "{round}"
                );
            }
        }
    }
}
