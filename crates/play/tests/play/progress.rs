//! A player's facts as a whole: those of the last release, exercises, help, and merging.

use feldzug_play::base::catalogue::MOST_FACTS;
use feldzug_play::model::facts::FactRow;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

const STORAGE: &str = include_str!("../../../../tests/storage-fixtures/version-1-progress.json");
const BACKUP: &str = include_str!("../../../../tests/backup-fixtures/version-1-progress.jsonl");
const NEWER_BACKUP: &str = include_str!("../../../../tests/backup-fixtures/version-2.jsonl");
/// The challenge in these fixtures, and the day on which they were made.
const CHALLENGE: &str = "200q0107classic50174EjytA";
const START: &str = "....:..../....:..../....:.... 1/2 l 0:0 -:- left-first";
const TODAY: &str = "2026-12-29";

/// Sends a key's fields in the order of its text, as the page does, and tells how many were new.
fn convert(host: &mut Host, key: &str, text: &str) -> Value {
    let mut fields = Vec::from_iter(serde_json::from_str::<serde_json::Map<_, _>>(text).unwrap());
    fields.sort_by_key(|(name, _)| text.find(&format!("\"{name}\":")));
    host.ask("convertOldKey", json!({ "key": key, "fields": fields }))
}

fn convert_fixture(host: &mut Host) -> Vec<Value> {
    let storage: Value = serde_json::from_str(STORAGE).unwrap();
    let keys = ["puzzles", "learning", "challenges"].map(|name| format!("feldzug.{name}.v1"));
    Vec::from(keys.map(|key| convert(host, &key, storage[&key].as_str().unwrap())))
}

fn table(host: &mut Host) -> Value {
    let table = host.ask("table", json!({ "code": CHALLENGE }));
    let entries = table["entries"].as_array().into_iter().flatten();
    Value::from_iter(entries.map(|entry| json!([entry["name"], entry["repeats"]])))
}

/// Whether the player's own attempt with these turns is marked when it is shared.
fn is_marked(host: &mut Host, turns: &[&str]) -> bool {
    let players = json!({ "left": "Ada", "right": "classic" });
    let lots = json!({ "number": 7, "helped": false });
    let fields = json!({ "position": START, "turns": turns, "players": players, "lots": lots, "isOwn": true });
    let code = host.ask("share", fields)["code"].take();
    read(host.ask("link", json!({ "code": code }))["entry"]["helped"].take())
}

const WEAK: [&str; 4] = ["W@e1", "P@h1", "W@d1", "h1-f1,f1-i1,P@g1"];
const OTHER: [&str; 4] = ["P@e3", "F@h3", "P@d3", "h3-f3,f3-i3,F@g3"];

/// The values are those that the release itself showed for its storage.
fn assert_has_the_fixtures_progress(host: &mut Host) {
    let mut about = |puzzle: Value| {
        host.ask(
            "puzzleProgress",
            json!({ "today": TODAY, "puzzle": puzzle }),
        )
    };
    let puzzles = about(Value::Null);
    assert_eq!(
        puzzles["solved"],
        json!({ "daily": 8, "starter": 0, "easy": 1, "medium": 8, "hard": 0 })
    );
    assert_eq!(
        puzzles["next"],
        json!({ "starter": 1, "easy": 4, "medium": 11, "hard": 1 })
    );
    let numbered = [
        ("easy", 1),
        ("easy", 2),
        ("easy", 3),
        ("medium", 9),
        ("medium", 11),
    ];
    let are_open = numbered.map(|puzzle| about(json!({ "numbered": puzzle }))["isOpen"].take());
    assert_eq!(are_open, [false, false, true, false, true]);
    let agenda = host.ask("agenda", json!({ "today": TODAY }));
    assert_eq!(
        json!([
            agenda["streak"],
            agenda["dueExercises"],
            agenda["isTutorialDone"]
        ]),
        json!([3, 4, true])
    );
    assert_eq!(
        host.ask("agenda", json!({ "today": "2026-12-30" }))["dueExercises"],
        5
    );
    assert_eq!(
        host.ask("doneLessons", json!({})),
        json!(["mixed", "moving", "queues", "triangle"])
    );
    let notes = host.ask("challengeNotes", json!({ "code": CHALLENGE }));
    assert_eq!(
        json!([notes["isHelped"], notes["par"]["margin"]]),
        json!([true, -1])
    );
    assert_eq!(
        [is_marked(host, &WEAK), is_marked(host, &OTHER)],
        [false, true]
    );
    assert_eq!(host.ask("countFacts", json!({}))["unreadable"], 0);
    // The puzzle of that day had been opened, so it still counts the morning after.
    let late = json!({ "today": "2026-12-30", "puzzle": { "daily": TODAY }, "deed": "solved" });
    assert_eq!(host.ask("notePuzzle", late)["streak"], 4);
}

#[test]
fn the_storage_of_the_release_arrives_whole_and_only_once() {
    let mut host = Host::new(0);
    assert!(convert_fixture(&mut host).iter().all(|added| added != 0));
    assert_eq!(convert_fixture(&mut host), [0, 0, 0]);
    let in_order = json!([["Zoë", null], ["Ada", "Zoë"], ["Mia", null], ["Ben", "Mia"]]);
    assert_eq!(table(&mut host), in_order);

    let mut other = Host::new(1);
    other.restore(&host.backup()).unwrap();
    assert_eq!(other.facts, host.facts);
    assert_has_the_fixtures_progress(&mut host);

    let mut later = Host::new(2);
    later.restore(NEWER_BACKUP).unwrap();
    assert_eq!(table(&mut later), in_order);
    assert_has_the_fixtures_progress(&mut later);
}

#[test]
fn the_backup_of_the_release_arrives_whole_and_its_exercises_keep_their_names() {
    let mut host = Host::new(0);
    assert_ne!(host.restore(BACKUP).unwrap()["facts"], 0);
    assert_eq!(host.restore(BACKUP).unwrap()["facts"], 0);
    assert_eq!(table(&mut host).as_array().unwrap().len(), 4);

    let before = host.facts.clone();
    let id = host.games[0]["id"].clone();
    host.review(&id);
    let first = host.ask("keepExercises", json!({ "id": id, "today": TODAY }));
    assert_eq!(first, json!({ "name": "bc3fpvrp1", "round": 2 }));
    assert_eq!(host.facts, before);
    assert_has_the_fixtures_progress(&mut host);
}

#[test]
fn what_an_old_tab_writes_later_is_added() {
    let mut host = Host::new(0);
    let storage: Value = serde_json::from_str(STORAGE).unwrap();
    let challenges = storage["feldzug.challenges.v1"].as_str().unwrap();
    let entries = Vec::from_iter(challenges[1..].split(',').take(4));
    for part in [&entries[..2], &entries[2..3], &entries[3..]] {
        convert(
            &mut host,
            "feldzug.challenges.v1",
            &format!("{{{}}}", part.join(",")),
        );
    }
    assert_eq!(table(&mut host)[1], json!(["Ada", "Zoë"]));

    convert(
        &mut host,
        "feldzug.puzzles.v1",
        r#"{"easy.solved":5,"easy.next":7}"#,
    );
    convert(
        &mut host,
        "feldzug.puzzles.v1",
        r#"{"easy.7":"solved","easy.solved":1}"#,
    );
    let progress = host.ask("puzzleProgress", json!({ "today": TODAY }));
    assert_eq!(
        json!([progress["solved"]["easy"], progress["next"]["easy"]]),
        json!([6, 8])
    );
}

#[test]
fn what_cannot_be_read_blocks_nothing_and_is_kept() {
    let mut host = Host::new(0);
    let odd =
        json!({ "exercise.0": { "position": "nonsense", "turn": "W@e1", "day": "2026-01-01" } });
    convert(&mut host, "feldzug.learning.v1", &odd.to_string());
    convert_fixture(&mut host);
    host.facts.insert(FactRow {
        topic: "exercises".into(),
        text: "{\"spoilt".into(),
    });
    assert_eq!(
        host.ask("agenda", json!({ "today": TODAY }))["dueExercises"],
        4
    );
    assert_eq!(
        host.ask("exercise", json!({ "today": TODAY }))["exercise"]["day"],
        "2026-12-27"
    );
    assert_eq!(host.ask("countFacts", json!({}))["unreadable"], 2);
    let backup = host.backup();
    assert!(backup.contains("nonsense") && backup.contains("spoilt"));
    assert_eq!(Host::new(1).restore(&backup).unwrap()["unreadable"], 1);
}

#[test]
fn an_exercise_is_done_once_it_is_solved_on_a_later_day_without_its_answer() {
    let mut host = Host::new(0);
    host.restore(BACKUP).unwrap();
    host.ask("eraseFacts", json!({}));
    assert!(host.facts.is_empty());
    let id = host.games[0]["id"].clone();
    host.review(&id);
    let name = host.ask("keepExercises", json!({ "id": id, "today": "2027-01-01" }))["name"].take();
    assert_eq!(
        host.ask("exercise", json!({ "today": "2027-01-01" })),
        Value::Null
    );
    let deeds = [
        (1, "solved"),
        (2, "shown"),
        (2, "solved"),
        (3, "solved"),
        (3, "shown"),
    ];
    let are_done = deeds.map(|(day, deed)| {
        let note = json!({ "today": format!("2027-01-0{day}"), "name": name, "deed": deed });
        host.ask("noteExercise", note)["isDone"].take()
    });
    assert_eq!(are_done, [false, false, false, true, true]);
}

#[test]
fn help_marks_the_attempts_that_end_after_it() {
    let mut host = Host::new(0);
    let take_up = |host: &mut Host| host.ask("takeUp", json!({ "code": CHALLENGE, "turns": [] }));
    let over = take_up(&mut host)["id"].take();
    let running = take_up(&mut host)["id"].take();
    host.play(&over, WEAK[0]);
    host.play(&over, WEAK[2]);
    host.play(&running, OTHER[0]);
    assert!(!is_marked(&mut host, &OTHER));
    host.ask("noteHelp", json!({ "code": CHALLENGE }));
    host.play(&running, OTHER[2]);
    host.ask("noteHelp", json!({ "code": CHALLENGE }));
    assert_eq!(
        [is_marked(&mut host, &WEAK), is_marked(&mut host, &OTHER)],
        [false, true]
    );
    assert_eq!(take_up(&mut host)["lots"]["helped"], true);
}

#[test]
fn past_the_limit_a_new_fact_is_refused_and_all_else_goes_on() {
    let mut host = Host::new(0);
    let lesson = |name| json!({ "name": name, "endsTutorial": false });
    host.facts.extend((1..MOST_FACTS).map(|number| FactRow {
        topic: "filler".into(),
        text: number.to_string(),
    }));
    host.ask("noteLesson", lesson("one"));
    assert_eq!(
        host.try_ask("noteLesson", lesson("two")),
        Err(Refusal::TooManyFacts(MOST_FACTS))
    );
    host.ask("noteLesson", lesson("one"));
    assert_eq!(host.ask("doneLessons", json!({})), json!(["one"]));
    let id = host.start(json!({ "opponent": "classic" }));
    assert_eq!(host.play(&id, "W@e1")["turns"][0], "W@e1");
}

/// All that the page can be told of a player's progress.
fn progress(host: &mut Host) -> Value {
    let days = ["2026-12-28", TODAY, "2026-12-30", "2026-12-31"].map(|today| {
        let puzzle = json!({ "today": today, "puzzle": { "numbered": ["easy", 3] } });
        let day = json!({ "today": today });
        json!([
            host.ask("agenda", day.clone()),
            host.ask("exercise", day),
            host.ask("puzzleProgress", puzzle)
        ])
    });
    let challenge = host.ask("challengeNotes", json!({ "code": CHALLENGE }));
    json!([
        days,
        challenge,
        table(host),
        host.ask("doneLessons", json!({})),
        is_marked(host, &WEAK)
    ])
}

fn do_something(tab: &mut Host, rng: &mut ChaCha8Rng) {
    let day = |rng: &mut ChaCha8Rng| format!("2026-12-{}", rng.random_range(28..=31));
    let today = day(rng);
    let deed = *["opened", "solved", "shown", "passed"].choose(rng).unwrap();
    let puzzle = |puzzle| json!({ "today": today, "puzzle": puzzle, "deed": deed });
    let (kind, fields) = match rng.random_range(0..7) {
        0 | 1 => ("notePuzzle", puzzle(json!({ "daily": day(rng) }))),
        2 => (
            "notePuzzle",
            puzzle(json!({ "numbered": ["easy", rng.random_range(1..6)] })),
        ),
        3 => (
            "noteLesson",
            json!({ "name": deed, "endsTutorial": rng.random_bool(0.1) }),
        ),
        4 => {
            let name = ["6brfklgf8", "33z3vtmq5"].choose(rng);
            (
                "noteExercise",
                json!({ "today": today, "name": name, "deed": (["solved", "shown"].choose(rng)) }),
            )
        }
        5 => ("noteHelp", json!({ "code": CHALLENGE })),
        _ => {
            let players = json!({ "left": deed, "right": "classic" });
            let lots = json!({ "number": 7, "helped": false });
            let shared = tab.ask("share", json!({ "position": START, "turns": ([WEAK, OTHER].choose(rng)), "players": players, "lots": lots }));
            (
                "addEntries",
                json!({ "text": format!("#/g/{}", shared["code"].as_str().unwrap()) }),
            )
        }
    };
    tab.ask(kind, fields);
}

/// Each tab decides on what it has read, and its writes arrive late, twice or in a backup.
#[test]
fn any_order_of_writes_and_restores_from_any_number_of_tabs_gives_the_same_progress() {
    enum Arrival {
        Write(Vec<FactRow>),
        Restore(String),
    }
    let mut outcomes = std::collections::BTreeSet::new();
    for seed in 0..12 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut arrivals = vec![Arrival::Restore(BACKUP.to_owned())];
        for _ in 0..rng.random_range(1..6) {
            let mut tab = Host::new(0);
            if rng.random_bool(0.5) {
                convert_fixture(&mut tab);
                arrivals.push(Arrival::Restore(tab.backup()));
            }
            for _ in 0..12 {
                let before = tab.facts.clone();
                do_something(&mut tab, rng);
                let write = Vec::from_iter(tab.facts.difference(&before).cloned());
                for _ in 0..rng.random_range(1..=2) {
                    arrivals.push(Arrival::Write(write.clone()));
                }
                if rng.random_bool(0.2) {
                    arrivals.push(Arrival::Restore(tab.backup()));
                }
            }
        }
        let [one, other, third] = [(); 3].map(|()| {
            arrivals.shuffle(rng);
            let mut host = Host::new(1);
            for arrival in &arrivals {
                match arrival {
                    Arrival::Write(facts) => host.facts.extend(facts.iter().cloned()),
                    Arrival::Restore(file) => drop(host.restore(file).unwrap()),
                }
            }
            progress(&mut host)
        });
        assert_eq!([&other, &third], [&one, &one], "seed {seed}");
        outcomes.insert(one.to_string());
    }
    assert_eq!(
        outcomes.len(),
        12,
        "each seed is to give progress of its own"
    );
}
