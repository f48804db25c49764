//! A record whose result was decided.

use feldzug_rules::{Decision, Outcome, Record, Side};

#[test]
fn a_decision_overrides_the_turns_and_a_resignation_and_comes_back_from_text_and_link() {
    let cases = [
        ("0-1", Decision::Win(Side::Right)),
        ("½ – ½", Decision::Draw),
        ("1/2-1/2", Decision::Draw),
        ("0-0", Decision::CalledOff),
    ];
    for (result, decision) in cases {
        for rest in [
            "1. W@e1",
            "[Rounds \"1\"]\n1. W@e1 F@f1",
            "[Resigned \"right\"]\n1. W@e1",
        ] {
            let text = format!("[Termination \"Adjudication\"]\n[Ergebnis \"{result}\"]\n{rest}");
            let mut record: Record = text.parse().unwrap();
            let link = format!("#/g/{}", record.link_code());
            assert!(link.starts_with("#/g/3"));
            for text in [record.to_string(), link] {
                let read: Record = text.parse().unwrap();
                assert_eq!(read.decision(), Some(decision), "{text}");
                assert_eq!(read.outcome(), Some(decision.outcome()));
            }
            assert!(record.play("F@f1".parse().unwrap()).is_err());
        }
    }
}

#[test]
fn without_adjudication_a_result_decides_nothing_and_the_link_keeps_its_version() {
    let record: Record = "[Result \"0-1\"]\n1. W@e1".parse().unwrap();
    assert_eq!(
        (record.decision(), record.outcome()),
        (None, Some(Outcome::Win(Side::Right)))
    );
    assert!(record.link_code().starts_with('1'));
}
