//! What a win does for the ladder, and what there is to learn from a loss.

use feldzug_play::model::ladder::RUNGS;

use super::*;

/// Plays with the engine's help that the game does not know of, and gives the last view.
fn win(host: &mut Host, id: &Value) -> Value {
    let mut view = host.view(id);
    while view["result"].is_null() {
        let job = feldzug_play::features::coach::hint::HintJob::new(
            &start(
                json!({ "opponent": "local", "position": view["position"] }),
                0,
            ),
            read(view["seats"][0].clone()),
            &[],
        );
        view = host.play(id, job.unwrap().find(&Stop::default()).unwrap().turn);
    }
    assert_eq!(view["result"], view["seats"][0]);
    view
}

fn is_ticked(host: &mut Host) -> bool {
    host.ask("results", json!({}))["levels"][0]["beaten"] == true
}

#[test]
fn a_win_earns_a_tick_or_says_why_not_and_counts_once_it_has_been_watched() {
    let won = "..WW:..../....:..../....:.... 8/8 l 9:0 -:- alternating";
    for (mut settings, tick) in [
        (json!({ "order": "right-first" }), "order"),
        (
            json!({ "rounds": 2, "side": "right", "order": "left-first" }),
            "order",
        ),
        (json!({ "rounds": 1, "side": "right" }), "rounds"),
        (json!({ "headStart": 9, "rounds": 2 }), "headStart"),
        (json!({ "position": won }), "position"),
        (json!({ "headStart": -1, "rows": 3 }), "earned"),
    ] {
        let mut host = Host::new(0);
        settings["opponent"] = json!("novice");
        let id = host.start(settings);
        assert_eq!(win(&mut host, &id)["tick"], tick);
        assert_eq!(
            host.ask("results", json!({})),
            Host::new(0).ask("results", json!({}))
        );
        host.ask("command", json!({ "id": id, "seen": { "round": 8 } }));
        assert_eq!(is_ticked(&mut host), tick == "earned");
        host.ask("delete", json!({ "id": id }));
        assert_eq!(is_ticked(&mut host), tick == "earned");
    }
}

#[test]
fn a_stored_result_without_an_order_keeps_its_tick() {
    let mut host = Host::new(0);
    let finish =
        json!({ "level": "novice", "score": "won", "rounds": 8, "field": "levels", "margin": 3 });
    host.deleted
        .push(json!({ "id": "a", "playedAt": 1, "finish": finish }));
    assert!(is_ticked(&mut host));
}

/// The rung that is offered, as in `adept+5`.
fn offered(host: &mut Host, begin: &str) -> String {
    let index: usize = read(host.ask("ladder", json!({ "begin": begin }))["rung"].take());
    format!("{}+{}", RUNGS[index].level, RUNGS[index].head_start)
}

/// A host that has these results, each as a rung, a margin, and whether it had a hint.
fn with_results(games: &[(&str, i32, bool)]) -> Host {
    let mut host = Host::new(0);
    for (at, &(rung, margin, helped)) in games.iter().enumerate() {
        let (level, head_start) = rung.split_once('+').unwrap();
        let head_start: i32 = head_start.parse().unwrap();
        let outcome = ["lost", "drawn", "won"][(margin.signum() + 1) as usize];
        let finish = json!({
            "level": level, "rounds": 8, "field": "levels", "margin": margin,
            "score": if helped || head_start > 0 { "assisted" } else { outcome },
            "course": { "outcome": outcome, "headStart": head_start, "helped": helped },
        });
        host.deleted
            .push(json!({ "id": format!("g{at}"), "playedAt": at, "finish": finish }));
    }
    host
}

#[test]
fn each_result_moves_the_player_as_far_as_it_should() {
    for (game, next) in [
        (("classic+0", 7, false), "adept+7"),
        (("classic+0", 8, false), "adept+5"),
        (("classic+2", 20, false), "classic+0"),
        (("classic+0", -7, false), "classic+2"),
        (("classic+0", -8, false), "classic+5"),
        (("classic+5", -8, false), "novice+3"),
        (("classic+0", 0, false), "classic+0"),
        (("classic+0", 12, true), "classic+0"),
        (("classic+0", -1, true), "classic+2"),
        (("novice+3", -30, false), "novice+6"),
        (("master+2", 9, false), "master+0"),
        (("master+0", 9, false), "master+0"),
        (("master+0", -20, false), "classic+0"),
        (("adept+1", 20, false), "classic+0"),
    ] {
        assert_eq!(
            offered(&mut with_results(&[game]), "classic"),
            next,
            "{game:?}"
        );
    }
}

#[test]
fn a_stored_level_says_where_to_begin_and_a_detour_costs_no_place() {
    assert_eq!(offered(&mut Host::new(0), "expert"), "expert+0");
    let lost = ("expert+0", -1, false);
    assert_eq!(offered(&mut with_results(&[lost]), "expert"), "expert+2");
    let detours = [
        ("adept+0", 1, false),
        ("novice+0", 30, false),
        ("master+0", -30, false),
    ];
    for begin in ["novice", "master"] {
        assert_eq!(offered(&mut with_results(&detours), begin), "expert+8");
    }
}

#[test]
fn the_best_margin_leaves_out_the_head_start_and_games_with_hints() {
    let games = [
        ("adept+7", 3, false),
        ("adept+0", -9, false),
        ("adept+0", 5, true),
        ("classic+0", 1, false),
    ];
    let results = with_results(&games).ask("results", json!({}));
    let adept = &results["levels"][2];
    assert_eq!(json!([adept["best"], adept["beaten"]]), json!([-4, false]));
    let highest = RUNGS[read::<usize>(results["highestWon"].clone())];
    assert_eq!((highest.level.name(), highest.head_start), ("adept", 7));
}

#[test]
fn released_results_place_the_player_only_without_help() {
    for (score, next) in [("won", "expert+8"), ("assisted", "classic+0")] {
        let mut host = Host::new(0);
        let finish = json!({
            "level": "adept", "score": score, "rounds": 8, "field": "levels", "margin": 3,
        });
        host.deleted
            .push(json!({ "id": "a", "playedAt": 1, "finish": finish }));
        assert_eq!(offered(&mut host, "classic"), next);
    }
}

#[test]
fn the_place_survives_deleting_and_a_backup() {
    let mut host = Host::new(0);
    let id = host.start(json!({ "opponent": "classic", "headStart": 5 }));
    let view = win(&mut host, &id);
    assert_eq!(view["rung"], 3);
    assert_eq!(
        offered(&mut host, "classic"),
        "classic+0",
        "the end is not watched yet"
    );
    host.ask("command", json!({ "id": id, "seen": { "round": 8 } }));
    let lost = host.start(json!({ "opponent": "classic" }));
    host.ask("command", json!({ "id": lost, "resign": {} }));
    let results = host.ask("results", json!({}));
    let points = &view["board"]["points"];
    let margin = read::<i32>(points["left"].clone()) - read::<i32>(points["right"].clone());
    assert_eq!(results["levels"][1]["best"], margin - 5);
    for deleted in [None, Some(&id), Some(&lost)] {
        if let Some(id) = deleted {
            host.ask("delete", json!({ "id": id }));
        }
        let mut other = Host::new(1);
        other.restore(&host.backup()).unwrap();
        for host in [&mut host, &mut other] {
            assert_eq!(offered(host, "classic"), "classic+2");
            assert_eq!(host.ask("results", json!({})), results);
        }
    }
}

#[test]
fn the_lessons_of_a_loss_are_ones_own_worst_turns_and_the_better_turn_solves_each() {
    let mut host = Host::new(0);
    let id = host.start(json!({ "opponent": "classic", "rounds": 4 }));
    for turn in ["W@b1", "W@c1", "W@d1", "W@e1"] {
        host.play(&id, turn);
    }
    let (review, against) = (host.review(&id), host.view(&id)["faces"]["left"].take());
    let lessons: Vec<usize> = read(review["lessons"]["left"].clone());
    assert!((2..=3).contains(&lessons.len()));
    for verdict in lessons.iter().map(|&index| &review["verdicts"][index]) {
        let mut retry = |turn: &Value| {
            let fields = json!({ "position": turn["before"]["text"], "turn": turn["text"], "against": against });
            host.ask("retry", fields)["grade"].take()
        };
        assert_eq!(
            json!([verdict["turn"]["side"], retry(&verdict["turn"])]),
            json!(["left", verdict["grade"]])
        );
        assert_eq!(retry(&verdict["best"]), "best");
        assert_ne!(verdict["grade"], "best");
    }
}
