use super::*;

fn played(host: &mut Host, settings: Value) -> Value {
    let id = host.start(settings);
    for turn in ["W@e1", "W@e2"] {
        host.play(&id, turn);
    }
    id
}

#[test]
fn a_game_against_classic_is_judged_alike_after_an_import() {
    let (mut host, mut other) = (Host::new(0), Host::new(1));
    let id = played(&mut host, json!({ "original": true, "rounds": 2 }));
    let copy = other.ask("import", json!({ "text": host.record(&id) }))["ids"][0].take();
    let review = host.review(&id);
    assert_eq!(review["verdicts"][0]["foresees"], true);
    assert_eq!(other.review(&copy), review);
}

#[test]
fn a_winner_against_the_computer_is_shown_a_slip_of_their_own() {
    let mut host = Host::new(0);
    let id = played(
        &mut host,
        json!({ "opponent": "classic", "rounds": 2, "headStart": 10 }),
    );
    let review = host.review(&id);
    let verdict = &review["verdicts"][review["decisive"].as_u64().unwrap() as usize];
    assert_eq!(host.view(&id)["result"], "left");
    assert_eq!(
        json!([verdict["turn"]["text"], verdict["grade"]]),
        json!(["W@e2", "blunder"])
    );
}
