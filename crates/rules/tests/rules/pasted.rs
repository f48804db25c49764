//! Whatever comes back from a chat or a forum is read, and what is refused gets its real cause.

use feldzug_rules::*;
use serde_json::json;

const TURNS: &str = "1. F@d2 W@f2\n2. f2-f3,P@g2 W@e3,d2-e2\n3. P@e1,e2=W F@f1\n";
const TAG: &str = "[Rounds \"3\"]\n";

fn read(text: &str) -> Record {
    text.parse()
        .unwrap_or_else(|error| panic!("{error} in:\n{text}"))
}

fn comments(record: &Record) -> Vec<(usize, &str)> {
    record.comments().collect()
}

#[test]
fn the_vectors_are_read_or_refused() {
    let mut causes = Vec::new();
    for line in include_str!("../../../../tests/vectors/pasted.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = case["text"].as_str().unwrap();
        match case["position"].as_str() {
            Some(position) => assert_eq!(
                read(text).game().position().to_string(),
                position,
                "{}",
                case["form"]
            ),
            None => causes.push(text.parse::<Record>().unwrap_err().fault().code()),
        }
    }
    assert_eq!(causes, ["wrong_result", "notation", "illegal", "not_text"]);
}

#[test]
fn doubtful_texts_give_their_game_or_are_refused_at_their_line() {
    for line in include_str!("../../../../tests/vectors/doubtful.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let found = match case["text"].as_str().unwrap().parse::<Record>() {
            Ok(record) => json!([
                record.game().position().to_string(),
                record.outcome().map(Outcome::name),
                null
            ]),
            Err(error) => json!([null, null, error.line()]),
        };
        assert_eq!(
            found,
            json!([case["position"], case["result"], case["line"]]),
            "{}",
            case["form"]
        );
    }
}

#[test]
fn each_kind_is_read_in_general_with_or_without_tags() {
    let numbered = |form: &str| {
        (1..=3).fold(TURNS.to_owned(), |text, n| {
            text.replace(&format!("{n}."), &form.replace('N', &n.to_string()))
        })
    };
    let mut forms = Vec::new();
    for (before, after) in [
        ("[QUOTE=Anna;123]", "[/QUOTE]"),
        ("[quote name='A' post='1']\n[code=text]", "[/code][/quote]"),
        ("[spoiler][b]", "[/b][/spoiler]"),
        ("~~~text\n", "~~~"),
        ("<pre>", "</pre>"),
        (
            "Hallo @Tom,\nwas sagt ihr zu W@e1?\n",
            "\nGruß, Max1 :)\n-- \nf@gmx.de, +49 170 123456\nhttps://example.org/e1-e2",
        ),
        (
            "Am 3.12.2026 schrieb Anna <a@b.de>:\n",
            "Ich hätte anders spielen sollen.\ne1 war frei.\n[EDIT] 2026.",
        ),
    ] {
        forms.push((before, TURNS.to_owned(), after));
    }
    let numbers = [
        "N)",
        "N:",
        "(N)",
        "#N",
        "N -",
        "N",
        "Round N",
        "RN:",
        "N. Runde:",
        "* N.",
        "• Runde N –",
        "**N.**",
        "N\\.",
        "| N |",
        "### Runde N\n",
        "",
        "Runde N von 3:",
    ];
    forms.extend(numbers.map(|form| ("", numbered(form), "")));
    for (old, new) in [
        (",", ";"),
        (",", " / "),
        (",", " + "),
        (",", " "),
        (",", ""),
        (",", "\n"),
        (". ", ".\n\n"),
        (" ", ", "),
        (" ", " | "),
        (" ", " - "),
        (" ", ""),
        (" F@f1", " [s]W@f1[/s] F@f1"),
        ("\n", " "),
        ("-", "→"),
        ("-", " --> "),
        ("-", ">"),
        ("-", " ➡\u{fe0f} "),
        ("=", "->"),
        ("=", " => "),
        ("W", "Wasser"),
        ("P@", "pflanze @ "),
        ("F", "FIRE"),
        ("W", "💧"),
        ("e", "e\u{ad}"),
        ("@", "\u{200d}@\u{2066}"),
        ("\n", "\u{202c}\n\u{202a}"),
        ("d2 ", "d2!! (1. W@e1 (oder F@e2)\nP@f1) "),
        ("W@f2\n", "W@f2 :-) 👍\nDanach wurde es eng.\n"),
        (",P", "?!, P"),
        (" W@", ", Rechts W@"),
        ("\n", ".\n"),
        ("@", " auf "),
        ("-", " to "),
        ("=", " zu "),
        (" F@f1", " ~~W@f1~~ F@f1"),
    ] {
        forms.push(("", TURNS.replace(old, new), ""));
    }
    forms.push((
        "",
        "1. F@d2\n2. W@f2\n3. f2-f3,P@g2\n4. W@e3,d2-e2\n5. P@e1,e2=W\n6. F@f1".into(),
        "",
    ));
    for (before, turns, after) in forms {
        for tag in [TAG, ""] {
            let record = read(&format!("{before}{tag}{turns}{after}"));
            assert_eq!(
                record.game(),
                read(&format!("{tag}{TURNS}")).game(),
                "{before}{tag}{turns}{after}"
            );
            assert_eq!(read(&record.to_string()), record);
        }
    }
}

#[test]
fn prose_marks_and_variations_are_kept_where_they_stood() {
    let record = read(
        "Hier ist sie:\n1. F@d2!? (1. W@e1) W@f2\nStark war W@f2.\n2. f2-f3,P@g2\nW@e3\nBis dann\n½-½",
    );
    let kept = [
        (0, "Hier ist sie:"),
        (1, "!?"),
        (1, "(1. W@e1)"),
        (2, "Stark war W@f2."),
        (4, "Bis dann"),
        (4, "½-½"),
    ];
    assert_eq!(comments(&record), kept);
}

#[test]
fn a_remark_about_a_step_is_a_comment_where_the_game_has_no_room_for_it_and_is_asked_about_elsewhere()
 {
    let (begun, rest) = TURNS.split_at(TURNS.find("3.").unwrap());
    for (remark, places) in [
        ("Besser wäre hier noch e2=W", false),
        ("Interessant auch e3-e4", false),
        ("I should have played W@e2", true),
        ("W@e1 or P@e1?", true),
        ("Dann W@e1?", true),
        ("Da standen Wasser auf e3 und Feuer auf e2", true),
        ("Besser wäre: 3. W@e1", true),
        ("1. F@d2 war wohl schon ein Fehler.", true),
        ("; W@e1", true),
        ("a) W@e1", true),
    ] {
        let line = |text: String| {
            text.parse::<Record>()
                .map(|record| record.game().clone())
                .map_err(|error| error.line())
        };
        let whole = Ok(read(&format!("{TAG}{TURNS}")).game().clone());
        assert_eq!(
            line(format!("{TAG}{remark}\n{TURNS}{remark}")),
            whole,
            "{remark}"
        );
        assert_eq!(
            line(format!("{TAG}{begun}{remark}\n{rest}")),
            if places { whole } else { Err(4) },
            "{remark}"
        );
        assert_eq!(line(format!("{TAG}{begun}{remark}")), Err(4), "{remark}");
    }
}

#[test]
fn a_refusal_names_the_line_at_fault_and_not_the_correct_one_below() {
    for (old, new, line) in [
        ("1. F@d2 W@f2", "Hier: 1. F@d2 W@f2", 2),
        ("1. F@d2 W@f2", "1. F@d2 gut\n1... W@f2", 2),
        ("W@e3,d2-e2", "W@e3,d2-e2 stark", 3),
        ("3. P@e1,e2=W", "Ich spiele P@e1,e2=W\n3.", 4),
        (",P@g2 W@e3", ",\nund noch P@g2\nW@e3", 4),
        ("3. ", "Runden: 4\n3. ", 4),
        ("W@f2\n", "W@f2 (oder\n", 2),
    ] {
        let text = format!("{TAG}{}", TURNS.replace(old, new));
        assert_eq!(
            text.parse::<Record>().map_err(|error| error.line()),
            Err(line),
            "{text}"
        );
    }
}

#[test]
fn each_question_is_settled_by_a_choice() {
    use Choice::{Opening, Remark, Turn};
    let whole = format!("{TAG}{TURNS}");
    let changed = |old, new| whole.replace(old, new);
    for (text, line, doubt, choice, meant) in [
        (changed("3. P", "3. Anna: P"), 4, Doubt::Words, Turn, &whole),
        (
            changed("d2-e2", "d2-e2 statt e3-e4"),
            3,
            Doubt::Words,
            Opening,
            &whole,
        ),
        (
            changed("3. ", "Oder e2=W?\n3. "),
            4,
            Doubt::Words,
            Remark,
            &whole,
        ),
        (changed(",e2=W", " (e2=W)"), 4, Doubt::Actions, Turn, &whole),
        (
            changed(",e2=W", " (e2=W)"),
            4,
            Doubt::Actions,
            Remark,
            &changed(",e2=W", ""),
        ),
        (
            changed("d2-e2", "d2-e2 {oh)") + "{gut}",
            3,
            Doubt::Swallowed,
            Turn,
            &whole,
        ),
        (changed("3. ", "\n"), 5, Doubt::Apart, Turn, &whole),
        (changed("Rounds", "Rouds"), 1, Doubt::Setting, Turn, &whole),
        (
            changed("Rounds", "Rouds"),
            1,
            Doubt::Setting,
            Remark,
            &TURNS.to_owned(),
        ),
        (
            format!("Gegen Tom, Runden: 3\n{TURNS}"),
            1,
            Doubt::Setting,
            Turn,
            &whole,
        ),
        (
            format!("{TURNS}Runden: 3"),
            4,
            Doubt::TagBelow,
            Turn,
            &whole,
        ),
        (
            format!("{TURNS}Tja.\n1-0"),
            5,
            Doubt::Result,
            Turn,
            &format!("[Resigned \"right\"]\n{TURNS}"),
        ),
        (
            format!("{TURNS}Tja.\n1-0"),
            5,
            Doubt::Result,
            Remark,
            &TURNS.to_owned(),
        ),
    ] {
        let reading = |choices| Record::readings(&text, &choices).next().unwrap();
        let asked = reading(Choices::default()).questions;
        assert_eq!(
            Vec::from_iter(asked.iter().map(|it| (it.line, it.doubt))),
            [(line, doubt)],
            "{text}"
        );
        let record = reading(Choices([(line, choice)].into())).game().unwrap();
        assert_eq!(
            (record.game(), record.resigned()),
            (read(meant).game(), read(meant).resigned()),
            "{text}"
        );
    }
}

#[test]
fn steps_beside_a_link_are_asked_about_and_a_sentence_is_not() {
    let link = format!("https://example.org/#/g/{}", read(TURNS).link_code());
    assert_eq!(
        read(&format!("Ich habe F@f1 gespielt:\nRunde 3\n{link}")).game(),
        read(TURNS).game()
    );
    assert_eq!(
        format!("W@e1!\n{link}")
            .parse::<Record>()
            .map_err(|error| error.line()),
        Err(1)
    );
}

#[test]
fn a_written_name_or_comment_is_no_markup_and_comes_back() {
    let (mut record, text) = (
        read(TURNS),
        "[img]x[/img] <b> \u{1b}c \u{9b} \u{202e} \r \\u005b",
    );
    record.set_tag("Left", text).unwrap();
    record.add_comment(1, text);
    let written = record.to_string();
    assert!(
        !written.contains("[img") && !written.contains(['<', '\u{1b}', '\u{9b}', '\u{202e}', '\r']),
        "{written}"
    );
    assert_eq!(read(&written), record);
}

#[test]
fn in_a_record_that_feldzug_has_written_other_tags_are_just_text() {
    let tags = "[Result \"1-0\"]\n[Rouds \"3\"]\n[Left \"[b]\u{1b}\"]\n[Rules \"1\"]\n[Rows \"4\"]\n[Rounds \"3\"]\n[Order \"alternating\"]\n";
    for turns in ["1.", "1. F@d2 {2. W@e1\\n3. (e1=P)}", TURNS] {
        let record = read(&format!("{tags}\n{turns}\nRunden: 4"));
        assert_eq!(
            (record.resigned(), record.tags().count(), record.tag("Left")),
            (None, 3, Some("[b]\u{1b}"))
        );
    }
}

#[test]
fn settings_in_prose_count_where_no_tag_says_otherwise() {
    let settings = |text: String| {
        let found = Record::games(&text).map(|game| game.unwrap().game().start().settings());
        Vec::from_iter(found.map(|settings| (settings.rows(), settings.rounds())))
    };
    for (above, expected) in [
        ("Runden: 3", (4, 3)),
        ("**Rows:** 5, rounds = 6", (5, 6)),
        ("Rounds \"3\"", (4, 3)),
        ("\\[Rundenzahl \"3\"\\]", (4, 3)),
        ("Reihen: 5\nRunden: 6\n[Rounds \"3\"]", (5, 3)),
        ("Reihen: 5 Runden: 6 (kurz)", (5, 6)),
        ("Reihen 5 und 6 waren leer", (4, 8)),
    ] {
        assert_eq!(settings(format!("{above}\n{TURNS}")), [expected], "{above}");
    }
    assert_eq!(
        settings(format!("Runden: 3\n{TURNS}\nReihen: 5\n{TURNS}\n{TURNS}")),
        [(4, 3), (5, 8), (4, 8)]
    );
}

#[test]
fn a_mistyped_turn_is_never_prose() {
    let typos = [
        "F@f", "F@", "Ff1", "@f1", "F@f9", "Q@f1", "F@f12", "Feur@f1", "Feuerf1", "Feuer f1",
        "F\"f1", "F(at)f1", "f3-f", "f3f1", "f3 f1", "f3=", "F@f1=P", "F @ k1",
    ];
    for typo in typos {
        for glue in [" ", "\n", "\nund dann ", ","] {
            let text = format!("{TAG}{}", TURNS.replace(" F@f1", &format!("{glue}{typo}")));
            let fault = text.parse::<Record>().map_err(|error| error.fault().code());
            assert_eq!(fault, Err("notation"), "{text}");
        }
    }
}

#[test]
fn several_games_are_told_apart_with_or_without_tags() {
    let text = format!(
        "Erste:\n{TURNS}\nUnd die zweite:\n1. W@e1 F@f1\n\n{TAG}{TURNS}[Result \"0-1\"]\n\n[Result \"1-0\"]\n[Rows \"3\"]\n1."
    );
    let games: Vec<Record> = Record::games(&text).map(Result::unwrap).collect();
    let found: Vec<_> = games
        .iter()
        .map(|record| (record.game().turns().len(), record.tag("Result")))
        .collect();
    assert_eq!(
        found,
        [(6, None), (2, None), (6, Some("0-1")), (0, Some("1-0"))]
    );
}

#[test]
fn a_result_is_checked_and_before_the_end_means_a_resignation() {
    let outcome = |text: &str| {
        text.parse::<Record>()
            .map(|record| record.outcome().map(Outcome::name))
            .map_err(|error| error.fault().code())
    };
    for (text, expected) in [
        (format!("{TAG}{TURNS}0 – 1"), Ok(Some("right"))),
        (format!("{TAG}{TURNS}1/2-1/2"), Err("wrong_result")),
        (
            format!("{TAG}{TURNS}[Ergebnis \"1-0\"]"),
            Err("wrong_result"),
        ),
        (
            format!("{TAG}{TURNS}1-0 steht es im Match"),
            Ok(Some("right")),
        ),
        (format!("{TAG}{TURNS}Result: 1-0"), Err("wrong_result")),
        (
            format!("{TAG}{TURNS}Stand im Match: 1-0"),
            Ok(Some("right")),
        ),
        (format!("{TURNS}Ergebnis: 0-1"), Ok(Some("right"))),
        (format!("{TURNS}1-0 Rechts gibt auf."), Err("doubtful")),
        (
            format!("{TURNS}1-0\nMit W@c4 ging noch etwas."),
            Ok(Some("left")),
        ),
        (format!("{TURNS}1-0"), Ok(Some("left"))),
        (format!("{TURNS}[Aufgegeben \"links\"]"), Ok(Some("right"))),
        (format!("{TURNS}*"), Ok(None)),
        ("1. F@d2 W@f2 0-1".into(), Err("doubtful")),
        ("1. F@d2 W@f2 0-1\n2. P@g2".into(), Ok(None)),
    ] {
        assert_eq!(outcome(&text), expected, "{text}");
    }
}

#[test]
fn german_tags_count_unless_feldzug_has_written_the_record() {
    let german = read(
        "[Links \"Ada\"]\n[Reihen \"5\"]\n［Ｒｕｎｄｅｎ ＂２＂］\n[Zugreihenfolge \"Rechts zuerst\"]",
    );
    assert_eq!(
        german,
        read("[Left \"Ada\"]\n[Rows \"5\"]\n[Rounds \"2\"]\n[Order \"right-first\"]")
    );
    let stored = "[Runden \"3\"]\n[Rules \"1\"]\n[Rows \"4\"]\n[Rounds \"8\"]\n[Order \"alternating\"]\n\n1.\n";
    assert_eq!(read(stored).to_string(), stored);
}

#[test]
fn what_is_refused_gets_its_cause() {
    for (text, cause) in [
        ("Hallo, wie geht es?", "empty"),
        ("{\\rtf1\\ansi 1. W@e1}", "not_text"),
        ("%PDF-1.7\n1. W@e1", "not_text"),
        ("1. W@e1 (1. F@e1\n2. F@f1", "doubtful"),
        ("Runden: drei\n1. W@e1", "doubtful"),
        ("[Runden \"3\"]\n[Rounds \"4\"]", "conflict"),
        ("1. W@e1 F@f1\n1. F@f2", "round_number"),
    ] {
        assert_eq!(
            text.parse::<Record>().map_err(|error| error.fault().code()),
            Err(cause),
            "{text}"
        );
    }
    let error = "1. Feuer d2".parse::<Record>().unwrap_err();
    assert!(
        error.to_string().contains("column 9: expected '@'"),
        "{error}"
    );
    for (text, why) in [
        ("W@e1 F@e2", "second_placement"),
        ("W@e1 F@f1,f1-f2", "acts_after_placing"),
        ("W@e1,f1-f2", "enemy_side"),
    ] {
        let error = text.parse::<Record>().unwrap_err();
        assert!(
            matches!(error.fault(), RecordFault::Illegal(_, illegal) if illegal.code() == why),
            "{text}: {error}"
        );
    }
}

/// A reader that looked ahead afresh at each of these would not come back from so many of them.
#[test]
fn long_rows_of_anything_are_read_in_one_pass() {
    for piece in [
        "(",
        "(\n",
        "{\n",
        "[a \"",
        "[a \"b\"] 1. ",
        "1. e1-e2\n\n",
        "( a: 1. ",
        "[",
        "[b ",
        "- ",
        "a ",
        "e1 ",
        "W@e1 x ",
        "x W@e1 ",
        "1. ",
        "\u{200b}",
        "x\u{200b}",
        "! ",
        "#/",
        "x: ",
        "x 1. ",
        "auf ",
        "~~a ",
        "(or ",
        "A und ",
        "x. 1-0 (a) ",
        "3 Runden ",
        "nur 3 Runden\n",
        "(5 rows) ",
        "1.1",
    ] {
        for start in ["", "x ", "W@e1 "] {
            let text = format!("{start}{}x", piece.repeat(200_000 / piece.len()));
            assert!(
                Record::games(&text).all(|game| game.map_or(true, |record| record
                    .game()
                    .turns()
                    .len()
                    <= 1))
            );
        }
    }
}
