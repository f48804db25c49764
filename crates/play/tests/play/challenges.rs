//! Challenges: their lots, attempts, tables and par.

use feldzug_play::model::challenge;
use feldzug_rules::Record;

use super::*;

const SHORT: &str = "....:..../....:..../....:.... 1/2 l 0:0 -:- left-first";

fn share(host: &mut Host, fields: Value) -> String {
    read(host.ask("share", fields)["code"].take())
}

fn challenge_code(host: &mut Host, start: &Value, classic: &str, number: &Value) -> String {
    let mut players = json!({ "left": null, "right": null });
    players[classic] = json!("classic");
    share(
        host,
        json!({ "position": start, "players": players, "lots": { "number": number, "helped": false } }),
    )
}

fn take_up(host: &mut Host, code: &str, turns: Value) -> Value {
    let id = host.ask("takeUp", json!({ "code": code, "turns": turns }))["id"].take();
    host.ask("computer", json!({ "id": id }));
    id
}

/// The link of an attempt at challenge 7 of `SHORT`, after `change` has had its way with the
/// fields.
fn entry(name: &str, turns: &[&str], change: impl FnOnce(&mut Value)) -> String {
    let mut host = Host::new(0);
    let code = challenge_code(&mut host, &json!(SHORT), "right", &json!(7));
    let id = take_up(&mut host, &code, json!([]));
    let view = turns
        .iter()
        .fold(Value::Null, |_, turn| host.play(&id, turn));
    let players = json!({ "left": name, "right": "classic" });
    let mut fields = json!({ "position": SHORT, "turns": view["turns"], "players": players, "lots": view["lots"] });
    change(&mut fields);
    format!("https://example.org/#/g/{}", share(&mut host, fields))
}

#[test]
fn the_lots_are_those_of_the_vectors_whatever_is_taken_back_and_a_challenge_counts_in_no_results() {
    for line in include_str!("../../../../tests/vectors/challenges.jsonl").lines() {
        let (case, mut host) = (
            serde_json::from_str::<Value>(line).unwrap(),
            Host::new(line.len() as i64),
        );
        let code = challenge_code(
            &mut host,
            &case["start"],
            case["classic"].as_str().unwrap(),
            &case["challenge"],
        );
        let id = take_up(&mut host, &code, json!([]));
        let first = loop {
            let view = host.view(&id);
            let Some(turn) = case["turns"].get(view["turns"].as_array().unwrap().len()) else {
                break view;
            };
            let version = host.play(&id, turn)["version"].take();
            if host
                .try_ask(
                    "command",
                    json!({ "id": id, "take-back": { "version": version } }),
                )
                .is_ok()
            {
                host.play(&id, turn);
            }
        };
        assert_eq!(
            [&first["turns"], &first["position"]],
            [&case["turns"], &case["position"]]
        );
        assert_eq!(host.results(), Host::new(0).results());

        let again = take_up(
            &mut host,
            &code,
            json!(case["turns"].as_array().unwrap()[..4]),
        );
        assert_eq!(
            json!([
                host.view(&again)["seen"],
                host.view(&again)["challenge"]["code"]
            ]),
            json!([2, code])
        );
        let attempts = host.ask("attempts", json!({ "code": code }));
        assert_eq!(
            [0, 1].map(|index| attempts[index]["margin"].is_null()),
            [true, false]
        );

        let (record, mut other) = (host.record(&id), Host::new(1));
        other.restore(&host.backup()).unwrap();
        assert_eq!(
            other.ask("attempts", json!({ "code": code }))[1]["turns"],
            attempts[1]["turns"]
        );
        let linked = host.ask(
            "link",
            json!({ "code": record.parse::<Record>().unwrap().link_code() }),
        );
        assert_eq!(
            json!([linked["challenge"]["code"], linked["refused"]["cause"]]),
            json!([code, "nameless"])
        );
    }
}

#[test]
fn a_table_ranks_each_names_best_and_names_what_it_refuses() {
    let (weak, strong) = (["W@e1", "W@d1"], ["W@e1", "F@e2,e1=P"]);
    let plain = |name, turns: &[&str]| entry(name, turns, |_| ());
    let forged = entry("Eve", &["W@e1"], |fields| {
        fields["turns"] = json!(["W@e1", "F@f1", "W@d1", "F@g1"])
    });
    let links = [
        plain("Ada", &weak),
        plain("Bea", &strong),
        format!(
            "> [quote]{}[/quote] and 1. W@e1 F@f1 was my idea",
            plain("Ada", &weak)
        ),
        plain("Ada", &strong),
        entry("Cem", &weak, |fields| {
            fields["lots"]["helped"] = json!(true)
        }),
        forged.clone(),
        plain("Dan", &weak[..1]),
        entry("Fay", &weak[..1], |fields| {
            fields["resigned"] = json!("left")
        }),
        plain("Player", &weak),
        forged,
        plain("Gil", &strong)[..60].to_owned(),
        entry("Ada", &weak[..1], |fields| {
            fields["lots"]["number"] = json!(8)
        }),
    ];
    let found = Host::new(0).ask("addEntries", json!({ "text": links.join("\r\n") }));
    let fields = |list: &Value, names: &[&str]| {
        json!(Vec::from_iter(
            list.as_array()
                .unwrap()
                .iter()
                .map(|it| Vec::from_iter(names.iter().map(|name| &it[name])))
        ))
    };
    let table = &found["tables"][0];
    assert_eq!(
        fields(&table["entries"], &["rank", "name", "repeats", "helped"]),
        json!([
            [1, "Ada", "Bea", false],
            [1, "Bea", null, false],
            [3, "Cem", "Ada", true]
        ])
    );
    assert_eq!(
        fields(&table["refused"], &["name", "cause", "round"]),
        json!([
            ["Eve", "wrong_reply", 1],
            ["Dan", "unfinished", null],
            ["Fay", "resigned", null],
            [null, "nameless", null]
        ])
    );
    assert_eq!(
        json!([
            found["tables"][1]["challenge"]["number"],
            found["unusable"][0]["line"]
        ]),
        json!([8, 11])
    );
    let kept = String::from_iter(
        read::<Vec<String>>(table["codes"].clone())
            .iter()
            .map(|code| format!("#/g/{code} ")),
    );
    assert_eq!(
        &Host::new(0).ask("addEntries", json!({ "text": kept }))["tables"][0],
        table
    );
}

#[test]
fn par_in_stages_is_par_at_once_and_no_turn_does_better_in_a_short_game() {
    for (order, classic) in [
        ("left-first", "right"),
        ("alternating", "left"),
        ("alternating", "right"),
    ] {
        let mut host = Host::new(0);
        let start = SHORT.replace("left-first", order);
        let code = challenge_code(&mut host, &json!(start), classic, &json!(3));
        let challenge = challenge::in_record(&format!("#/g/{code}").parse().unwrap()).unwrap();
        fn best(challenge: &feldzug_engine::Challenge, position: feldzug_rules::Position) -> i32 {
            let after = |turn| best(challenge, position.play(turn).unwrap());
            match position.to_play() {
                None => -position.margin() * challenge.classic.sign(),
                Some(side) if side == challenge.classic => {
                    after(challenge.reply(&position).unwrap())
                }
                Some(_) => position.turns().into_iter().map(after).max().unwrap(),
            }
        }
        assert_eq!(
            challenge::margin(&challenge, &challenge.par().unwrap()),
            best(&challenge, challenge.start),
            "{start}"
        );
    }
    let mut host = Host::new(0);
    let code = host.ask("week", json!({ "day": "2027-01-10" }))["code"].take();
    let mut stage = json!({ "games": [] });
    while stage["margin"].is_null() {
        stage = host.ask("par", json!({ "code": code, "games": stage["games"] }));
    }
    let record: Record = format!("#/g/{}", stage["games"][0].as_str().unwrap())
        .parse()
        .unwrap();
    assert_eq!(
        record.game(),
        &challenge::in_record(&record).unwrap().par().unwrap()
    );
    assert!(stage["margin"].as_i64() > Some(4));
}

#[test]
fn a_week_has_one_challenge_from_monday_to_sunday() {
    let week = |day| Host::new(0).ask("week", json!({ "day": day }));
    assert_eq!(week("2027-01-04"), week("2027-01-10"));
    assert_eq!(
        json!([week("2027-01-03")["number"], week("2027-01-03")["week"]]),
        json!([20_261_228, "2026-12-28"])
    );
    assert_eq!(
        json!([
            week("2027-01-04")["board"]["order"],
            week("2027-01-04")["side"]
        ]),
        json!(["left-first", "left"])
    );
}

#[test]
fn only_a_number_in_the_tag_takes_a_link_of_the_second_version() {
    for (tag, version) in [
        ("7", '2'),
        ("4294967295", '2'),
        ("4294967296", '1'),
        ("Forum cup", '1'),
        ("-1", '1'),
    ] {
        let record: Record = format!("[Challenge \"{tag}\"]\n1. W@e1").parse().unwrap();
        assert!(record.link_code().starts_with(version), "{tag}");
        let back: Record = format!("#/g/{}", record.link_code()).parse().unwrap();
        assert_eq!(back.challenge(), record.challenge());
    }
}

#[test]
fn with_no_action_points_the_placement_is_step_zero() {
    let (mut host, start) = (
        Host::new(0),
        json!("....:..../....:..../....:.... 1/3 r 0:0 -:- right-first actions=0:2"),
    );
    let code = challenge_code(&mut host, &start, "right", &json!(0));
    let id = take_up(&mut host, &code, json!([]));
    // From the state 4, SplitMix64 gives 0x6E73E372E2338ACA. Of 36 equal placements that is number
    // 22.
    assert_eq!(host.view(&id)["turns"], json!(["F@h3"]));
    let challenge = challenge::in_record(&format!("#/g/{code}").parse().unwrap()).unwrap();
    assert!(challenge::margin(&challenge, &challenge.par().unwrap()) > 0);
}

const WEAK: [&str; 2] = ["W@e1", "W@d1"];
const STRONG: [&str; 2] = ["W@e1", "F@e2,e1=P"];

fn code_of(link: &str) -> &str {
    link.rsplit('/').next().unwrap()
}

fn paste(host: &mut Host, links: &[&String]) -> Value {
    let text = String::from_iter(links.iter().map(|link| format!("{link}\n")));
    host.ask("addEntries", json!({ "text": text }))["tables"][0].take()
}

fn own_table(host: &mut Host, link: &str) -> Value {
    host.ask("table", json!({ "code": code_of(link) }))
}

/// Each row's name, and whose turns it repeats.
fn copiers(table: &Value) -> Value {
    let entries = table["entries"].as_array().unwrap().iter();
    Value::from_iter(entries.map(|entry| json!([entry["name"], entry["repeats"]])))
}

#[test]
fn a_whole_thread_decides_who_came_first_whatever_was_added_before() {
    let [ada, ben, cem] = ["Ada", "Ben", "Cem"].map(|name| entry(name, &STRONG, |_| ()));
    let mut host = Host::new(0);
    host.ask("addEntry", json!({ "code": code_of(&ben) }));
    paste(&mut host, &[&cem]);
    let table = own_table(&mut host, &ada);
    assert_eq!(copiers(&table), json!([["Cem", null], ["Ben", "Cem"]]));
    assert_eq!(table["entries"][1]["loose"], true);

    let of_thread = paste(&mut host, &[&ada, &ben, &cem]);
    assert_eq!(
        copiers(&of_thread),
        json!([["Ada", null], ["Ben", "Ada"], ["Cem", "Ada"]])
    );
    assert_eq!(own_table(&mut host, &ada)["entries"], of_thread["entries"]);
    let facts = host.facts.clone();
    paste(&mut host, &[&ada, &ben, &cem]);
    assert_eq!(host.facts, facts);

    let dan = entry("Dan", &STRONG, |_| ());
    paste(&mut host, &[&dan, &ada]);
    assert_eq!(
        copiers(&own_table(&mut host, &ada))[3],
        json!(["Dan", "Ada"])
    );
}

#[test]
fn entries_that_no_thread_has_brought_mark_nobody() {
    let mut host = Host::new(0);
    let links = ["Ada", "Ben"].map(|name| entry(name, &STRONG, |_| ()));
    for link in &links {
        host.ask("addEntry", json!({ "code": code_of(link) }));
    }
    assert_eq!(
        copiers(&own_table(&mut host, &links[0])),
        json!([["Ada", null], ["Ben", null]])
    );
}

#[test]
fn the_latest_removal_or_undo_wins_over_threads_and_backups() {
    let thread = [
        ("Ana", &WEAK[..]),
        ("Ana", &STRONG),
        ("Anna", &STRONG),
        ("Dan", &WEAK[..1]),
    ];
    let thread = thread.map(|(name, turns)| entry(name, turns, |_| ()));
    let [_, mistyped, _, unfinished] = &thread;
    let set = |host: &mut Host, link, is_removed| {
        host.ask(
            "removeEntry",
            json!({ "code": code_of(link), "isRemoved": is_removed }),
        )
    };
    let mut host = Host::new(0);
    paste(&mut host, &thread.each_ref());
    set(&mut host, mistyped, true);
    set(&mut host, unfinished, true);
    paste(&mut host, &thread.each_ref());
    let table = own_table(&mut host, mistyped);
    assert_eq!(
        json!([copiers(&table), table["refused"]]),
        json!([[["Anna", null]], []])
    );
    assert_eq!(copiers(&table["removed"]), json!([["Ana", null]]));

    let while_removed = host.backup();
    host.now -= 3_600_000;
    set(&mut host, mistyped, false);
    host.restore(&while_removed).unwrap();
    assert_eq!(
        copiers(&own_table(&mut host, mistyped)),
        json!([["Ana", null], ["Anna", "Ana"]])
    );
}

#[test]
fn a_name_is_one_name_however_it_is_typed_and_may_be_classic() {
    let names = [
        "Zoë Anna",
        "zoë anna",
        "Zoë  Anna",
        "Zoe\u{308} Anna",
        "Zoe Anna",
        "classic",
    ];
    let links = names.map(|name| entry(name, &STRONG, |_| ()));
    let table = paste(&mut Host::new(0), &links.each_ref());
    assert_eq!(
        copiers(&table),
        json!([
            ["Zoë Anna", null],
            ["Zoe Anna", "Zoë Anna"],
            ["classic", "Zoë Anna"]
        ])
    );
}

#[test]
fn a_game_keeps_its_number_also_in_a_backup() {
    let mut host = Host::new(0);
    let ids = [(); 2].map(|()| host.start(json!({ "opponent": "classic" })));
    let numbers = ids
        .each_ref()
        .map(|id| host.ask("challengeNumber", json!({ "id": id })));
    assert_ne!(numbers[0], numbers[1]);
    host.play(&ids[0], "W@e1");
    let mut other = Host::new(1);
    other.restore(&host.backup()).unwrap();
    let id = other.games[0]["id"].clone();
    assert_eq!(
        other.ask("challengeNumber", json!({ "id": id })),
        numbers[0]
    );
}
