//! A backup, and what a restore makes of it.

use feldzug_play::base::protocol::BadBackup;
use rand::{RngExt, SeedableRng};

use super::host::backup_of;
use super::*;

fn added(games: usize, continued: usize, reviews: usize, results: usize) -> Result<Value, Refusal> {
    Ok(
        json!({ "games": games, "continued": continued, "reviews": reviews, "results": results, "facts": 0, "unreadable": 0 }),
    )
}

fn only_game(host: &mut Host) -> Value {
    assert_eq!(host.games.len(), 1);
    host.games[0]["id"].clone()
}

/// Plays the legal turn with this index.
fn play_on(host: &mut Host, id: &Value, index: usize) -> Value {
    let position: feldzug_rules::Position = read(host.view(id)["position"].take());
    host.play(id, position.turns()[index])
}

/// A game of each kind, with every mark that a game can have.
fn library() -> Host {
    let mut host = Host::new(0);
    let original = host.start(json!({ "original": true, "name": "Zoë" }));
    while play_on(&mut host, &original, 0)["result"].is_null() {}
    let helped =
        host.start(json!({ "opponent": "expert", "rounds": 2, "side": "right", "headStart": 3 }));
    host.ask("hint", json!({ "id": helped }));
    let version = play_on(&mut host, &helped, 0)["version"].take();
    host.ask(
        "command",
        json!({ "id": helped, "take-back": { "version": version } }),
    );
    while play_on(&mut host, &helped, 1)["result"].is_null() {}
    host.ask("command", json!({ "id": helped, "seen": { "round": 1 } }));
    host.review(&helped);
    let deleted = host.start(json!({ "opponent": "novice" }));
    host.ask("command", json!({ "id": deleted, "resign": {} }));
    host.ask("delete", json!({ "id": deleted }));
    let variant = "130_50_30_70_30_20_70_30_20_50_-30_-20_5_-5_0_1";
    for settings in [
        json!({ "opponent": "classic", "variant": variant }),
        json!({ "opponent": "post", "name": "Zoë" }),
        json!({ "opponent": "local", "order": "hidden" }),
    ] {
        let id = host.start(settings);
        play_on(&mut host, &id, 0);
    }
    host.ask(
        "import",
        json!({ "text": "[Left \"Ada\"]\n[Date \"2001-09-09\"]\n1. W@e1 {bold} F@f1" }),
    );
    host
}

/// What the screens show, but for the ids.
fn shown(host: &mut Host) -> Value {
    let mut games = host.list(true);
    for summary in &mut games {
        let id = summary["id"].take();
        let mut view = host.view(&id);
        view["id"].take();
        let thoughts = host.ask("thoughts", json!({ "id": id }));
        *summary = json!([summary, view, thoughts, host.record(&id)]);
    }
    json!([games, host.ask("results", json!({}))])
}

#[test]
fn a_restore_gives_all_back_and_a_second_one_changes_nothing() {
    let (mut old, mut new) = (library(), Host::new(1));
    let file = old.backup();
    assert_eq!(new.restore(&file), added(6, 0, 0, 1));
    assert_eq!(shown(&mut new), shown(&mut old));
    assert_eq!(new.backup(), file);
    for mut host in [old, new] {
        let before = (host.games.clone(), host.deleted.clone());
        assert_eq!(host.restore(&file), added(0, 0, 0, 0));
        assert_eq!((host.games, host.deleted), before);
    }
}

#[test]
fn all_that_is_stored_of_a_game_is_in_the_backup_but_for_what_belongs_to_its_host() {
    let (mut old, mut new) = (library(), Host::new(1));
    old.ask("rematch", json!({ "id": old.games[0]["id"] }));
    new.restore(&old.backup()).unwrap();
    let portable = |mut entry: Value| {
        entry
            .as_object_mut()
            .unwrap()
            .retain(|field, _| !["id", "rematch"].contains(&field.as_str()));
        entry["game"]["setup"]
            .as_object_mut()
            .unwrap()
            .remove("seed");
        entry
    };
    assert_eq!(old.deleted, new.deleted);
    assert_eq!(
        Vec::from_iter(old.games.into_iter().map(portable)),
        Vec::from_iter(new.games.into_iter().map(portable))
    );
}

#[test]
fn the_fixture_of_each_version_is_restored_whole() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/backup-fixtures");
    let text = |name: &str| std::fs::read_to_string(format!("{folder}/{name}")).unwrap();
    let mut host = Host::new(1);
    let restored = host.restore(&text("version-1.jsonl")).unwrap();
    assert_eq!(
        json!([restored["games"], restored["results"]]),
        json!([6, 1])
    );
    let puzzles = host.ask("puzzleProgress", json!({ "today": "2026-12-25" }));
    assert_eq!(
        json!([puzzles["solved"]["daily"], puzzles["streak"]]),
        json!([3, 2])
    );
    assert_eq!(host.file("export").0, text("version-1.fzg"));
    let results = host.results();
    assert_eq!(
        json!([
            results["original"]["lost"],
            results["levels"][0]["lost"],
            results["levels"][3]["assisted"]
        ]),
        json!([1, 1, 1])
    );
    assert_eq!(host.games[1]["verdicts"].as_array().unwrap().len(), 4);
}

#[test]
fn the_version_that_goes_further_wins_and_two_that_have_parted_are_both_kept_once() {
    for order in ["alternating", "hidden"] {
        let (mut here, mut there) = (Host::new(0), Host::new(1));
        let id = here.start(json!({ "opponent": "classic", "order": order, "rounds": 4 }));
        play_on(&mut here, &id, 0);
        here.ask("hint", json!({ "id": id }));
        let early = here.backup();
        there.restore(&early).unwrap();
        let copy = only_game(&mut there);
        there.ask("computer", json!({ "id": copy }));
        there.ask("command", json!({ "id": copy, "seen": { "round": 1 } }));
        assert_eq!(here.restore(&there.backup()), added(0, 0, 0, 0), "{order}");

        let further = play_on(&mut there, &copy, 3);
        assert_eq!(there.restore(&early), added(0, 0, 0, 0), "{order}");
        assert_eq!(here.restore(&there.backup()), added(0, 1, 0, 0), "{order}");
        here.ask("computer", json!({ "id": id }));
        for field in ["turns", "seen", "hints", "takeBacks", "waitingFor"] {
            assert_eq!(here.view(&id)[field], further[field], "{order} {field}");
        }

        while play_on(&mut here, &id, 0)["result"].is_null() {}
        while play_on(&mut there, &copy, 1)["result"].is_null() {}
        let files = [here.backup(), there.backup()];
        assert_eq!(
            [here.restore(&files[1]), there.restore(&files[0])],
            [added(1, 0, 0, 0), added(1, 0, 0, 0)]
        );
        there.review(&copy);
        assert_eq!(
            [here.restore(&there.backup()), there.restore(&here.backup())],
            [added(0, 0, 1, 0), added(0, 0, 0, 0)]
        );
        here.ask("delete", json!({ "id": id }));
        assert_eq!(here.results()["levels"][1]["assisted"], 2);
    }
}

#[test]
fn a_deleted_game_comes_back_and_its_result_counts_once() {
    let (mut host, mut other) = (Host::new(0), Host::new(1));
    let id = host.start(json!({ "opponent": "classic" }));
    host.ask("command", json!({ "id": id, "resign": {} }));
    let (with_game, results) = (host.backup(), host.ask("results", json!({})));
    other.restore(&with_game).unwrap();
    host.ask("delete", json!({ "id": id }));
    // As the last release stored it.
    host.deleted[0]["id"] = id;
    assert_eq!(other.restore(&host.backup()), added(0, 0, 0, 0));
    assert_eq!(host.restore(&with_game), added(1, 0, 0, 0));
    let again = only_game(&mut host);
    assert_eq!(host.ask("results", json!({})), results);
    host.ask("delete", json!({ "id": again }));
    assert_eq!(
        [
            host.ask("results", json!({})),
            other.ask("results", json!({}))
        ],
        [results.clone(), results]
    );
}

#[test]
fn a_backup_has_no_seed_and_no_turn_that_the_computer_has_not_revealed() {
    let mut host = Host::new(0);
    let id = host.start(json!({ "opponent": "master", "order": "hidden" }));
    let version = host.play(&id, "W@e1")["version"].take();
    host.ask(
        "command",
        json!({ "id": id, "take-back": { "version": version } }),
    );
    host.ask("computer", json!({ "id": id }));
    let turns = |text: &str| text.matches("\"kind\":\"turn\"").count();
    assert_eq!(turns(&host.games[0].to_string()), 4);
    let file = host.backup();
    assert!(turns(&file) == 2 && !file.contains("seed"), "{file}");

    let mut other = Host::new(1);
    other.restore(&file).unwrap();
    let (copy, seed) = (only_game(&mut other), |host: &Host| {
        host.games[0]["game"]["setup"]["seed"].clone()
    });
    assert!(seed(&other).is_string() && seed(&other) != seed(&host));
    assert_eq!(other.view(&copy)["waitingFor"], json!(["left", "right"]));
    assert_eq!(
        other.ask("computer", json!({ "id": copy }))["waitingFor"],
        json!(["left"])
    );

    host.games[0]["verdicts"] = json!("spoilt");
    let file = host.backup();
    assert!(
        file.contains("spoilt") && file.matches('@').count() > 0 && !file.contains("seed"),
        "{file}"
    );
    assert_eq!(file.matches("detail").count(), 2);
    assert_eq!(Host::new(2).restore(&file).unwrap()["unreadable"], 1);
}

#[test]
fn a_game_by_post_goes_on_after_a_restore() {
    let (mut ada, mut ben, mut phone) = (Host::new(0), Host::new(1), Host::new(2));
    let id = ada.start(json!({ "opponent": "post" }));
    let link = ada.play(&id, "W@e1")["link"].take();
    let id = ben.ask(
        "takePart",
        json!({ "code": link, "side": "right", "name": "Ben", "beside": false }),
    )["id"]
        .take();
    phone.restore(&ada.backup()).unwrap();
    let arrived = phone.ask("arrive", json!({ "code": ben.play(&id, "F@f1")["link"] }));
    assert_eq!(
        json!([arrived["side"], phone.view(&arrived["id"])["turns"]]),
        json!(["left", ["W@e1", "F@f1"]])
    );
}

#[test]
fn what_cannot_be_read_is_counted_and_keeps_nothing_else_from_working() {
    let mut host = library();
    host.games[0]["game"]["events"][3]["detail"] = json!("nonsense");
    host.deleted[0]["finish"] = json!(7);
    let listed = host.ask("list", json!({ "imported": true, "skip": 0 }));
    assert_eq!(
        (
            listed["games"].as_array().unwrap().len(),
            &listed["unreadable"]
        ),
        (5, &json!(1))
    );
    assert_eq!(host.ask("results", json!({}))["unreadable"], 2);
    assert_eq!(
        host.try_ask("game", json!({ "id": host.games[0]["id"] })),
        Err(Refusal::Unreadable)
    );
    assert_eq!(host.file("export").1, 5);
    let file = host.backup();
    assert!(file.contains("nonsense"));
    let restored = Host::new(1).restore(&file).unwrap();
    assert_eq!(
        json!([restored["games"], restored["unreadable"]]),
        json!([5, 2])
    );
}

#[test]
fn a_file_as_an_editor_saves_it_is_the_same_and_a_damaged_or_newer_one_changes_nothing() {
    let (file, mut host) = (library().backup(), Host::new(1));
    let lines = Vec::from_iter(file.lines());
    let without_third = [&lines[..2], &lines[3..]].concat().join("\n");
    for (text, fault, line) in [
        (
            file.replacen("\"version\":2", "\"version\":3", 1),
            BadBackup::Newer,
            1,
        ),
        (
            file.replacen("\"backup\"", "\"backpu\"", 1),
            BadBackup::Changed,
            1,
        ),
        (file.replacen("1798", "1799", 1), BadBackup::Changed, 2),
        (without_third, BadBackup::Changed, 3),
        (
            file[..file.len() - 5].to_owned(),
            BadBackup::Changed,
            lines.len(),
        ),
    ] {
        assert_eq!(host.restore(&text), Err(Refusal::BadBackup(fault, line)));
    }
    assert!(host.games.is_empty());
    assert_eq!(
        host.restore(&format!(
            "\u{feff}Meine Sicherung\r\n\r\n{}",
            file.replace('\n', " \r\n\r\n")
        )),
        added(6, 0, 0, 1)
    );
}

fn items(file: &str) -> Vec<String> {
    file.lines()
        .skip(1)
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["item"].to_string())
        .collect()
}

#[test]
fn a_game_that_no_host_could_have_stored_is_refused() {
    let sound = items(&library().backup()).swap_remove(1);
    for (from, to) in [
        ("\"invited\":null", "\"invited\":\"left\""),
        ("\"imported\":false", "\"imported\":true"),
        ("\"right\":null", "\"right\":\"novice\""),
        ("\"rules\":1", "\"rules\":2"),
        ("\"hint\"", "\"join\""),
        ("\"take-back\"", "\"resignation\""),
        ("\"createdAt\":", "\"createdAt\":9999"),
        ("\"grade\":\"", "\"grade\":\"<b>"),
        ("\"identity\":\"", "\"identity\":\"a b"),
    ] {
        let file = backup_of([sound.as_str(), &sound.replacen(from, to, 1)].into_iter());
        assert_eq!(
            Host::new(1).restore(&file),
            Err(Refusal::BadBackup(BadBackup::Impossible, 3)),
            "{to}"
        );
    }
}

#[test]
fn whatever_is_restored_can_be_shown_and_backed_up() {
    let (items, mut chance, mut restored) = (
        items(&library().backup()),
        rand_chacha::ChaCha8Rng::seed_from_u64(1),
        0,
    );
    for _ in 0..1500 {
        let mut item = items[chance.random_range(0..items.len())]
            .clone()
            .into_bytes();
        let places = Vec::from_iter(
            (0..item.len())
                .filter(|&at| item[at].is_ascii_digit() || item[at].is_ascii_uppercase()),
        );
        let Some(&at) = places.get(chance.random_range(0..places.len().max(1))) else {
            continue;
        };
        item[at] = b"0123456789WFP"[chance.random_range(0..13)];
        let (file, mut host) = (
            backup_of([str::from_utf8(&item).unwrap()].into_iter()),
            Host::new(1),
        );
        if host.restore(&file).is_ok() {
            restored += 1;
            shown(&mut host);
            let again = host.backup();
            assert_eq!(
                [host.restore(&file), host.restore(&again)],
                [added(0, 0, 0, 0), added(0, 0, 0, 0)]
            );
        }
    }
    assert!((300..1400).contains(&restored), "{restored}");
}

#[test]
fn equal_imports_are_matched_one_to_one_also_across_parts() {
    const RECORD: &str = "[Left \"Ada\"]\n1. W@e1 F@f1\n";
    let with_copies = |seed, copies| {
        let mut host = Host::new(seed);
        host.ask(
            "import",
            json!({ "text": ([RECORD].repeat(copies).join("\n")) }),
        );
        host
    };
    for (here, there, added) in [(1, 1, 0), (2, 1, 0), (1, 3, 2)] {
        let file = with_copies(0, there).backup();
        let mut host = with_copies(1, here);
        assert_eq!(
            [(); 2].map(|()| host.restore(&file).unwrap()["games"].take()),
            [added, 0]
        );

        let mut host = with_copies(1, here);
        let mut repeated = std::collections::BTreeMap::<String, usize>::new();
        for (above, line) in file.lines().enumerate() {
            let part =
                json!({ "lines": [line], "above": above, "items": above, "repeated": repeated });
            host.ask("restore", part.clone());
            for fingerprint in read::<Vec<String>>(host.ask("inspect", part)["imports"].take()) {
                *repeated.entry(fingerprint).or_default() += 1;
            }
        }
        assert_eq!(host.games.len(), here + added);
    }
    let mut host = Host::new(1);
    host.ask("import", json!({ "text": RECORD.replace("Ada", "Ben") }));
    assert_eq!(
        host.restore(&with_copies(0, 1).backup()).unwrap()["games"],
        1
    );
}
