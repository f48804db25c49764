//! What a win does for the ladder, and what there is to learn from a loss.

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
        (json!({ "headStart": 9, "rounds": 2 }), "help"),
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
