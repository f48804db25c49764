//! What a player does from start to end.

use feldzug_play::model::game::Name;

use super::*;

fn resign(host: &mut Host, id: &Value) -> Value {
    host.ask("command", json!({ "id": id, "resign": {} }))
}

fn listed(host: &mut Host, imported: bool) -> Vec<Value> {
    host.list(imported)
        .iter()
        .map(|game| game["id"].clone())
        .collect()
}

#[test]
fn a_game_with_hints_is_reviewed_counted_and_played_again_from_the_other_side() {
    let mut host = Host::new(0);
    let id = host.start(json!({ "opponent": "expert", "rounds": 2, "name": "Ada" }));
    while host.view(&id)["result"].is_null() {
        let hint = host.ask("hint", json!({ "id": id }));
        host.play(&id, &hint["turn"]);
    }
    assert_eq!(host.view(&id)["hints"], 2);

    let judged = host.review(&id);
    assert_eq!(
        json!([judged["total"], judged["verdicts"][3]["grade"]]),
        json!([4, "best"])
    );
    let counts = json!({ "level": "expert", "won": 0, "drawn": 0, "lost": 0, "assisted": 1, "beaten": false, "best": null });
    assert_eq!(host.results()["levels"][3], counts);

    let next = host.ask("rematch", json!({ "id": id }));
    assert_eq!(
        json!([
            next["seats"],
            next["players"]["right"]["name"],
            next["turns"]
        ]),
        json!([["right"], "Ada", []])
    );
    assert_eq!(host.ask("rematch", json!({ "id": id }))["id"], next["id"]);
    assert_eq!(listed(&mut host, false), [next["id"].clone(), id]);
}

#[test]
fn a_whole_game_is_played_in_every_order_against_every_kind_of_opponent() {
    for order in ["alternating", "left-first", "right-first", "hidden"] {
        for (opponent, side) in [("classic", "left"), ("novice", "right"), ("local", "left")] {
            let mut host = Host::new(1);
            let id = host.start(json!({ "opponent": opponent, "side": side, "order": order }));
            let mut view = host.view(&id);
            while view["result"].is_null() {
                let position: feldzug_rules::Position = read(view["position"].clone());
                view = host.play(
                    &id,
                    position
                        .viewed_by(read(view["waitingFor"][0].clone()))
                        .turns()[0],
                );
            }
            let record: feldzug_rules::Record = host.record(&id).parse().unwrap();
            assert_eq!(
                (record.game().turns().len(), json!(record.game().position())),
                (16, view["position"].take())
            );
        }
    }
}

#[test]
fn each_event_has_its_time_and_a_game_ends_with_its_last_turn() {
    let mut host = Host::new(0);
    let id = host.start(json!({ "opponent": "classic", "rounds": 1 }));
    let before = host.now;
    host.play(&id, "W@e1");
    host.ask("command", json!({ "id": id, "seen": { "round": 1 } }));
    let events = host.games[0]["game"]["events"].as_array().unwrap();
    let times = Vec::from_iter(events.iter().map(|event| event["at"].as_i64().unwrap()));
    assert!(
        times.len() == 3
            && before < times[0]
            && times.is_sorted_by(|a, b| a < b)
            && times[2] == host.now,
        "{times:?}"
    );
    host.ask("delete", json!({ "id": id }));
    assert_eq!(host.deleted[0]["playedAt"], times[1]);
}

#[test]
fn a_deleted_game_leaves_the_list_and_counts_once() {
    let mut host = Host::new(0);
    let [first, second] =
        ["classic", "novice"].map(|level| host.start(json!({ "opponent": level })));
    host.play(&first, "W@e1");
    resign(&mut host, &first);
    let (results, kept) = (host.ask("results", json!({})), host.games.clone());
    assert_eq!(
        (listed(&mut host, false), &results["levels"][1]["lost"]),
        (vec![first.clone(), second.clone()], &json!(1))
    );
    host.ask("delete", json!({ "id": first }));
    assert_eq!(
        (listed(&mut host, false), host.ask("results", json!({}))),
        (vec![second], results.clone())
    );
    host.games = kept;
    assert_eq!(host.ask("results", json!({})), results);
}

#[test]
fn a_friend_takes_the_open_seat_once() {
    let mut game = start(json!({ "opponent": "friend" }), 1);
    let (side, events) = commands::join(&game, "Ben".parse().unwrap(), 5).unwrap();
    assert!(side == Side::Right && events.iter().all(|event| event.at == 5));
    events
        .into_iter()
        .for_each(|event| game.apply(event).unwrap());
    assert_eq!(
        commands::join(&game, Name::default(), 6),
        Err(Refusal::SeatTaken)
    );
}

#[test]
fn an_export_imports_as_the_same_game_which_can_only_be_looked_at() {
    let (mut host, mut other) = (Host::new(0), Host::new(9));
    let id = host.start(json!({ "opponent": "classic" }));
    let turns = host.play(&id, "W@e1")["turns"].take();
    let text = host.file("export").0;
    assert!(text.contains("[Date \"2026-12-25\"]"), "{text}");
    assert_eq!(
        host.ask("import", json!({ "text": text })),
        json!({ "ids": [id], "skipped": 1 })
    );

    let copy = other.ask("import", json!({ "text": text }))["ids"][0].take();
    assert_eq!(
        (other.view(&copy)["turns"].take(), other.record(&copy)),
        (turns, text)
    );
    assert_eq!(
        other.try_ask("command", json!({ "id": copy, "resign": {} })),
        Err(Refusal::Imported)
    );
    assert_eq!(other.review(&copy)["total"], 3);
    assert_eq!(
        [false, true].map(|imported| listed(&mut other, imported).len()),
        [0, 1]
    );
}

#[test]
fn a_record_has_the_players_own_day_and_no_name_for_one_who_gave_none() {
    let mut host = Host::new(0);
    let id = host.start(json!({ "opponent": "classic", "rounds": 1 }));
    host.play(&id, "W@e1");
    let (later, ahead) = (host.now + 1, 13 * 60);
    let in_zone = |host: &mut Host, zone: Value| {
        read::<String>(host.ask("record", json!({ "id": id, "zone": zone })))
    };
    let [own, usual] = [
        json!([[0, ahead], [later, 0]]),
        json!([[0, 0], [later, ahead]]),
    ]
    .map(|zone| in_zone(&mut host, zone));
    assert!(
        own.starts_with("[Right \"classic\"]\n[Date \"2026-12-26\"]")
            && usual.contains("2026-12-25"),
        "{own}"
    );

    let released = format!("[Left \"Player\"]\n{usual}");
    let (another_day, commented) = (usual.replace("12-25", "12-28"), format!("{usual}{{bold}}"));
    for (text, skipped) in [
        (&own, 1),
        (&usual, 1),
        (&released, 1),
        (&another_day, 0),
        (&commented, 0),
    ] {
        assert_eq!(
            host.ask("import", json!({ "text": text }))["skipped"],
            skipped,
            "{text}"
        );
    }
    let mut other = Host::new(1);
    let copy = other.ask("import", json!({ "text": released }))["ids"][0].take();
    assert_eq!(other.view(&copy)["players"]["left"]["name"], Value::Null);
    assert_eq!(
        other.ask("import", json!({ "text": usual }))["ids"][0],
        copy
    );
}

#[test]
fn a_pasted_text_is_told_apart_and_a_doubtful_line_is_settled() {
    let mut host = Host::new(0);
    let mut paste =
        |text: &str, choices| host.ask("paste", json!({ "text": text, "choices": choices }));
    for (text, address) in [
        (
            "see https://example.org/x/#/puzzles/easy/3 today",
            "#/puzzles/easy/3",
        ),
        (
            "....:..../....:..../....:.... 1/8 l 0:0 -:- hidden\n",
            "#/analysis/....:..../....:..../....:...._1/8_l_0:0_-:-_hidden",
        ),
    ] {
        let pasted = paste(text, json!([]));
        assert_eq!(
            json!([pasted["opens"], pasted["address"]]),
            json!([true, address])
        );
    }
    let text = "W@e1\nI play F@f1";
    let asked = paste(text, json!([]));
    assert_eq!(
        json!([asked["questions"][0]["line"], asked["records"]]),
        json!([2, null])
    );
    for (choice, turns) in [
        ("turn", json!([[1, "W@e1"], [1, "F@f1"]])),
        ("remark", json!([[1, "W@e1"]])),
    ] {
        let settled = paste(text, json!([[2, choice]]));
        assert_eq!(
            json!([
                settled["games"][0]["turns"],
                settled["questions"],
                settled["opens"]
            ]),
            json!([turns, [], false])
        );
    }
}
