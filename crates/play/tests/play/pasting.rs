//! A pasted text is previewed, amended and imported.

use feldzug_rules::{Order, Record};
use serde_json::{Value, json};

use crate::host::Host;

const TURNS: &str = "1. F@d2 W@f2\n2. f2-f3,P@g2 W@e3,d2-e2\n3. P@e1,e2=W F@f1\n";
const COMMON_TEXTS: &str = include_str!("../../../page/web/js/base/texts/base/common.js");

fn answered(text: &str, choices: Value) -> Value {
    Host::new(0).ask("paste", json!({ "text": text, "choices": choices }))
}

fn amended(text: &str, amendments: Value) -> Value {
    let fields = json!({ "text": text, "choices": [], "amendments": amendments });
    Host::new(0).ask("paste", fields)
}

/// Imports what was previewed, checks that each stored game is the one that was shown, and gives
/// their rounds, rows, orders and results.
fn stored(pasted: &Value) -> Value {
    let mut host = Host::new(0);
    let imported = host.ask("import", json!({ "text": pasted["records"] }));
    let ids = imported["ids"].as_array().unwrap();
    let previews = pasted["games"].as_array().unwrap().iter();
    let previews = Vec::from_iter(previews.filter(|game| game["leftOut"] == false));
    assert_eq!(ids.len(), previews.len());
    let mut games = Vec::new();
    for (id, preview) in ids.iter().zip(previews) {
        let game = host.view(id);
        let board = &game["board"];
        assert_eq!(board, &preview["board"]);
        assert_eq!(game["resigned"], preview["resigned"]);
        let exported = host.record(id);
        assert_eq!(answered(&exported, json!([]))["records"], exported);
        let settings = ["rounds", "rows", "order"].map(|name| &board[name]);
        games.push(json!([settings, game["result"]]));
    }
    json!(games)
}

#[test]
fn every_name_that_the_page_gives_an_order_is_read() {
    for order in Order::ALL {
        let key = format!("'order.{order}': {{");
        let (_, from_key) = COMMON_TEXTS.split_once(&key).unwrap();
        let (entry, _) = from_key.split_once('}').unwrap();
        let names = Vec::from_iter(entry.split('\'').skip(1).step_by(2));
        assert_eq!(names.len(), 2, "{entry}");
        for name in names {
            for line in [
                format!("3 Runden · 5 Reihen · {name}"),
                format!("Rounds: 3, Rows: 5, Order: {name}"),
                format!("[Rounds \"3\"] [Rows \"5\"] [Order \"{name}\"]"),
            ] {
                let pasted = answered(&format!("[Left \"Ada\"]\n{line}\n1."), json!([]));
                let stated = json!({ "rounds": 3, "rows": 5, "order": order });
                assert_eq!(pasted["games"][0]["stated"], stated, "{line}");
            }
        }
    }
}

#[test]
fn settings_are_assumed_until_the_text_states_them_or_the_player_chooses() {
    let text = format!("5 Reihen\n{TURNS}");
    let plain = amended(&text, json!([]));
    assert_eq!(plain["games"][0]["stated"], json!({ "rows": 5 }));
    assert_eq!(stored(&plain), json!([[[8, 5, "alternating"], null]]));
    let settings = json!({ "rounds": 3, "rows": 6 });
    let chosen = amended(&text, json!([[1, { "settings": settings }]]));
    assert_eq!(chosen["games"][0]["stated"], settings);
    assert_eq!(stored(&chosen), json!([[[3, 6, "alternating"], "right"]]));
}

#[test]
fn a_position_leaves_no_choice_and_a_size_that_does_not_exist_is_refused() {
    let text = "[Position \"....:..../....:..../....:.... 1/8 l 2:0 -:- hidden\"]\n1. W@e1 F@f1";
    let pasted = amended(text, json!([[1, { "settings": { "rows": 5 } }]]));
    assert_eq!(pasted["games"][0]["stated"], json!(null));
    assert_eq!(stored(&pasted), json!([[[8, 3, "hidden"], null]]));
    let amendments = json!([[1, { "settings": { "rows": 7 } }]]);
    let fields = json!({ "text": TURNS, "choices": [], "amendments": amendments });
    let refusal = Host::new(0).try_ask("paste", fields).unwrap_err();
    assert!(refusal.to_string().contains("3 to 6 rows"), "{refusal}");
}

#[test]
fn a_mentioned_setting_and_a_worded_ending_each_take_one_answer() {
    let text = format!("Heute nur 5 Runden:\n{TURNS}4. Links gibt auf");
    let asked = answered(&text, json!([]));
    assert_eq!(asked["questions"][0]["settings"], json!({ "rounds": 5 }));
    assert_eq!(asked["questions"][1]["doubt"], "ending");
    assert_eq!(asked["records"], json!(null));
    for (setting, ending, rounds, result) in [
        ("setting", "left-resigned", 5, Some("right")),
        ("setting", "right-resigned", 5, Some("left")),
        ("remark", "remark", 8, None),
    ] {
        let settled = answered(&text, json!([[1, setting], [5, ending]]));
        let expected = json!([[[rounds, 4, "alternating"], result]]);
        assert_eq!(stored(&settled), expected);
    }
}

#[test]
fn only_a_game_that_has_not_ended_takes_an_ending() {
    let ended = amended(TURNS, json!([[1, { "resigned": "right" }]]));
    assert_eq!(ended["games"][0]["offersEnding"], true);
    assert_eq!(stored(&ended), json!([[[8, 4, "alternating"], "left"]]));
    let amendment = json!({ "resigned": "right", "settings": { "rounds": 3 } });
    let played_out = amended(TURNS, json!([[1, amendment]]));
    assert_eq!(played_out["games"][0]["offersEnding"], false);
    let expected = json!([[[3, 4, "alternating"], "right"]]);
    assert_eq!(stored(&played_out), expected);
}

#[test]
fn a_refusal_offers_the_settings_that_the_turns_fit() {
    let text = format!("{TURNS}\n1. W@e5 F@f1\n2. W@e2 F@f2");
    let refused = amended(&text, json!([]));
    assert_eq!(refused["fault"]["cause"], "no_such_row");
    let fits = json!([{ "rows": 5, "order": "left-first" }, { "rows": 5, "order": "hidden" }]);
    assert_eq!(refused["remedy"], json!({ "line": 5, "fits": fits }));
    let mended = amended(&text, json!([[5, { "settings": fits[1] }]]));
    let expected = json!([[[8, 4, "alternating"], null], [[8, 5, "hidden"], null]]);
    assert_eq!(stored(&mended), expected);
}

#[test]
fn a_game_that_is_left_out_takes_its_fault_and_its_questions_along() {
    let text = format!("1. W@e1 F@f1\n2. F@f1\n\n3 Runden\n{TURNS}\n{TURNS}4. Ich gebe auf");
    let whole = amended(&text, json!([]));
    assert_eq!(whole["count"], 3);
    assert_eq!(whole["fault"]["line"], 2);
    assert_eq!(whole["games"][0]["refusedAt"], 2);
    assert_eq!(whole["questions"][0]["game"], 3);
    let out = json!({ "leftOut": true });
    let second = amended(&text, json!([[1, out], [9, out]]));
    assert_eq!(stored(&second), json!([[[3, 4, "alternating"], "right"]]));
    let none = amended(&text, json!([[1, out], [4, out], [9, out]]));
    assert_eq!(none["records"], json!(null));
}

#[test]
fn each_of_many_games_can_be_reached() {
    let text = format!("{}1. W@e5", format!("{TURNS}\n").repeat(14));
    let first = amended(&text, json!([]));
    assert_eq!(first["games"].as_array().unwrap().len(), 11);
    assert_eq!(first["games"][10]["number"], 15);
    let all = Host::new(0).ask("paste", json!({ "text": text, "choices": [], "shown": 20 }));
    assert_eq!(all["games"].as_array().unwrap().len(), 15);
    let sound = amended(&text, json!([[57, { "leftOut": true }]]));
    let records = sound["records"].as_str().unwrap();
    assert_eq!(Record::games(records).count(), 14);
}
