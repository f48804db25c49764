//! House rules in every kind of game, and the fairness meter.

use feldzug_rules::Position;

use super::*;

fn any_turn(view: &Value) -> String {
    view["position"]
        .as_str()
        .unwrap()
        .parse::<Position>()
        .unwrap()
        .turns()[0]
        .to_string()
}

#[test]
fn every_level_hints_and_reviews_keep_to_them_and_they_count_apart() {
    let mut host = Host::new(1);
    let cases = [
        ("novice", "hidden"),
        ("classic", "left-first"),
        ("expert", "alternating"),
        ("master", "hidden"),
    ];
    for ((opponent, order), (bonus, actions)) in cases.into_iter().zip([
        ("none", "1:0"),
        ("once", "0:1"),
        ("once", "2:0"),
        ("each", "0:0"),
    ]) {
        let settings = json!({ "opponent": opponent, "order": order, "rounds": 3, "bonus": bonus, "actions": actions });
        let id = host.start(settings);
        for _ in 0..3 {
            host.ask("hint", json!({ "id": id, "steps": [] }));
            let turn = any_turn(&host.view(&id));
            host.play(&id, turn);
        }
        assert!(host.record(&id).contains(&format!("actions={actions}\"]")));
        assert_eq!(host.review(&id)["done"], true);
        let board = host.ask("rematch", json!({ "id": id }))["board"].take();
        assert_eq!(
            json!([board["bonus"], board["actions"]]),
            json!([bonus, actions])
        );
    }
    let results = host.results();
    assert_eq!(
        json!([
            results["house"]["assisted"],
            results["levels"][1]["assisted"]
        ]),
        json!([4, 0])
    );
    let mut other = Host::new(2);
    other.restore(&host.backup()).unwrap();
    assert_eq!(other.results(), results);
}

#[test]
fn the_original_rules_have_none() {
    let game = Host::new(1).ask("create", json!({ "original": true, "bonus": "none" }));
    assert_eq!(game["board"]["bonus"], "each");
}

#[test]
fn the_meter_counts_what_was_played() {
    let mut ledger = feldzug_play::features::designer::fairness::Ledger::default();
    // Left leads at half time and loses by 1; left leads and wins by 3; nobody leads, and it is a
    // draw.
    for turns in [
        "W@e1 F@f1 f1=W,f1=P,W@f2 W@e3,e3-d1",
        "W@e1 F@f1 W@f2 W@e2",
        "W@e1 W@f1 W@f2 W@e2",
    ] {
        let record: feldzug_rules::Record = format!("[Rounds \"2\"]\n1. {turns}").parse().unwrap();
        ledger.add(record.game());
    }
    let figures = json!(ledger.figures(&Position::default()));
    assert_eq!(figures["margins"], json!([[-1, 1], [0, 1], [3, 1]]));
    assert_eq!(
        figures["halfTime"],
        json!({ "round": 1, "led": 2, "turned": 1 })
    );
    assert_eq!(
        json!([figures["leads"][1], figures["wins"]["right"]["mean"]]),
        json!([2.0 / 3.0, 1.0 / 3.0])
    );
    assert_eq!(figures["evenest"]["headStart"], 0);
}
