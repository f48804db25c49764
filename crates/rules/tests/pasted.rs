//! Whatever comes back from a chat or a forum is read, and what is refused gets its real cause.

use feldzug_rules::*;

const TURNS: &str = "1. F@d2 W@f2\n2. f2-f3,P@g2 W@e3,d2-e2\n3. P@e1,e2=W F@f1\n";
const TAG: &str = "[Rounds \"3\"]\n";

fn read(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{error} in:\n{text}"))
}

fn comments(record: &Record) -> Vec<(usize, &str)> {
    record.comments().collect()
}

#[test]
fn the_vectors_are_read_or_refused() {
    let mut causes = Vec::new();
    for line in include_str!("../../../tests/vectors/pasted.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = case["text"].as_str().unwrap();
        match case["position"].as_str() {
            Some(position) => assert_eq!(read(text).game().position().to_string(), position, "{}", case["form"]),
            None => causes.push(text.parse::<Record>().unwrap_err().fault().code()),
        }
    }
    assert_eq!(causes, ["wrong_result", "notation", "illegal", "not_text"]);
}

#[test]
fn each_kind_is_read_in_general_with_or_without_tags() {
    let numbered = |form: &str| {
        (1..=3).fold(TURNS.to_owned(), |text, n| text.replace(&format!("{n}."), &form.replace('N', &n.to_string())))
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
        ("Am 3.12.2026 schrieb Anna <a@b.de>:\n", "Ich hätte e2=W nicht spielen sollen.\ne1 war frei.\n[EDIT] 2026."),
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
        "- Anna:",
        "Runde N von 3:",
        "N. Anna",
        "Ich spiele",
    ];
    forms.extend(numbers.map(|form| ("", numbered(form), "")));
    for (old, new) in [
        (",", ";"),
        (",", " / "),
        (",", " + "),
        (",", " "),
        (",", ""),
        (",", "\n"),
        (" ", ", "),
        (" ", " | "),
        (" ", " - "),
        (" ", ""),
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
        ("W@f2\n", "W@f2 guter Zug\nDanach wurde es eng.\nund dann "),
        (",P", "?!, P"),
        (",", " und "),
        (",", ", and then "),
        (" W@", ", Rechts W@"),
        ("\n", ".\n"),
        ("@", " auf "),
        ("-", " to "),
        ("=", " zu "),
        (" F@f1", "\nAnna: dann F@f1 :)"),
        (" F@f1", "\nI play F@f1 😀"),
        (" F@f1", "\nAnna antwortet F@f1."),
        (",d2-e2", " und d2-e2."),
        ("F@d2 W@f2", "Anna F@d2, Tom Wasser auf f2."),
        (" F@f1", ", Tom Feuer auf f1."),
        (" F@f1", " ~~W@f1~~ F@f1"),
        ("W@f2\n", "W@f2 besser war P@f2\n"),
        ("W@f2\n", "W@f2 oder so "),
        ("d2-e2\n", "d2-e2\n(oder 2... W@e1\n3. P@e2 F@f1)\n"),
        ("3. P", "Statt W@e1 spielte ich 3. P"),
    ] {
        forms.push(("", TURNS.replace(old, new), ""));
    }
    forms.push(("", "1. F@d2\n2. W@f2\n3. f2-f3,P@g2\n4. W@e3,d2-e2\n5. P@e1,e2=W\n6. F@f1".into(), ""));
    for (before, turns, after) in forms {
        for tag in [TAG, ""] {
            let record = read(&format!("{before}{tag}{turns}{after}"));
            assert_eq!(record.game(), read(&format!("{tag}{TURNS}")).game(), "{before}{tag}{turns}{after}");
            assert_eq!(read(&record.to_string()), record);
        }
    }
}

#[test]
fn prose_marks_and_variations_are_kept_where_they_stood() {
    let record =
        read("Hier ist sie: 1. F@d2!? (1. W@e1) W@f2 stark\n2. f2-f3,P@g2\nBei 1. F@d2 war ich unsicher.\n½-½");
    let kept = [
        (0, "Hier ist sie:"),
        (1, "!?"),
        (1, "(1. W@e1)"),
        (2, "stark"),
        (3, "Bei 1. F@d2 war ich unsicher."),
        (3, "½-½"),
    ];
    assert_eq!(comments(&record), kept);
}

#[test]
fn a_remark_about_a_step_does_not_play_it() {
    let (begun, rest) = TURNS.split_at(TURNS.find("3.").unwrap());
    for remark in [
        "Besser wäre hier noch e2=W",
        "Interessant auch e3-e4",
        "I should have played W@e2",
        "Soll ich jetzt W@e1 spielen oder lieber P@e1",
        "W@e1 or P@e1?",
        "Dann W@e1?",
        "Da standen Wasser auf e3 und Feuer auf e2",
        "Wäre 3. W@e1 besser gewesen?",
        "Was haltet ihr von 3. W@e1?",
        "Besser wäre: 3. W@e1",
        "F@d2 was a mistake, I think.",
        "1. F@d2 war wohl schon ein Fehler.",
        "W@e1 würde verlieren",
    ] {
        for rest in ["", rest] {
            let record = read(&format!("{TAG}{begun}{remark}\n{rest}"));
            assert_eq!(record.game(), read(&format!("{TAG}{begun}{rest}")).game(), "{remark}");
            assert_eq!(comments(&record), [(4, remark)]);
        }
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
        ("Runden: zu wenige", (4, 8)),
    ] {
        assert_eq!(settings(format!("{above}\n{TURNS}")), [expected], "{above}");
    }
    assert_eq!(settings(format!("Runden: 3\n{TURNS}\nReihen: 5\n{TURNS}\n{TURNS}")), [(4, 3), (5, 8), (4, 8)]);
}

#[test]
fn a_mistyped_turn_is_never_prose() {
    let typos = [
        "F@f", "F@", "Ff1", "@f1", "F@f9", "Q@f1", "F@f12", "Feur@f1", "Feuerf1", "Feuer f1", "F\"f1", "F(at)f1",
        "f3-f", "f3f1", "f3 f1", "f3=", "F@f1=P", "f1", "F @ k1",
    ];
    for typo in typos {
        for glue in [" ", "\n", "\nund dann ", ","] {
            let is_words = typo.contains(' ') && !typo.contains('@') || typo == "f1";
            let text = format!("{TAG}{}", TURNS.replace(" F@f1", &format!("{glue}{typo}")));
            let fault = text.parse::<Record>().map_err(|error| error.fault().code());
            assert!(fault == Err("notation") || is_words && glue.contains("und"), "{text}: {fault:?}");
        }
    }
}

#[test]
fn several_games_are_told_apart_with_or_without_tags() {
    let text = format!(
        "Erste:\n{TURNS}\nUnd die zweite: 1. W@e1 F@f1\n\n{TAG}{TURNS}[Result \"0-1\"]\n\n[Result \"1-0\"]\n[Rows \"3\"]\n1."
    );
    let games: Vec<Record> = Record::games(&text).map(Result::unwrap).collect();
    let found: Vec<_> = games.iter().map(|record| (record.game().turns().len(), record.tag("Result"))).collect();
    assert_eq!(found, [(6, None), (2, None), (6, Some("0-1")), (0, Some("1-0"))]);
}

#[test]
fn a_result_is_checked_and_before_the_end_means_a_resignation() {
    let outcome = |text: &str| {
        text.parse::<Record>().map(|record| record.outcome().map(Outcome::name)).map_err(|error| error.fault().code())
    };
    for (text, expected) in [
        (format!("{TAG}{TURNS}0 – 1"), Ok(Some("right"))),
        (format!("{TAG}{TURNS}1/2-1/2"), Err("wrong_result")),
        (format!("{TAG}{TURNS}[Ergebnis \"1-0\"]"), Err("wrong_result")),
        (format!("{TAG}{TURNS}1-0 steht es im Match"), Ok(Some("right"))),
        (format!("{TAG}{TURNS}Result: 1-0"), Err("wrong_result")),
        (format!("{TAG}{TURNS}Stand im Match: 1-0"), Ok(Some("right"))),
        (format!("{TURNS}Ergebnis: 0-1"), Ok(Some("right"))),
        (format!("{TURNS}1-0 Rechts gibt auf."), Ok(Some("left"))),
        (format!("{TURNS}Right resigns. 1-0"), Ok(Some("left"))),
        (format!("{TURNS}1-0"), Ok(Some("left"))),
        (format!("{TURNS}[Aufgegeben \"links\"]"), Ok(Some("right"))),
        (format!("{TURNS}*"), Ok(None)),
        ("1. F@d2 W@f2 0-1".into(), Ok(None)),
    ] {
        assert_eq!(outcome(&text), expected, "{text}");
    }
}

#[test]
fn german_tags_count_unless_feldzug_has_written_the_record() {
    let german = read("[Links \"Ada\"]\n[Reihen \"5\"]\n［Ｒｕｎｄｅｎ ＂２＂］\n[Zugreihenfolge \"Rechts zuerst\"]");
    assert_eq!(german, read("[Left \"Ada\"]\n[Rows \"5\"]\n[Rounds \"2\"]\n[Order \"right-first\"]"));
    let stored = "[Runden \"3\"]\n[Rules \"1\"]\n[Rows \"4\"]\n[Rounds \"8\"]\n[Order \"alternating\"]\n\n1.\n";
    assert_eq!(read(stored).to_string(), stored);
}

#[test]
fn what_is_refused_gets_its_cause() {
    for (text, cause) in [
        ("Hallo, wie geht es?", "empty"),
        ("{\\rtf1\\ansi 1. W@e1}", "not_text"),
        ("%PDF-1.7\n1. W@e1", "not_text"),
        ("1. W@e1 (1. F@e1\n2. F@f1", "open_variation"),
        ("[Runden 3]\n1. W@e1", "tag"),
        ("[Runden \"3\"]\n[Rounds \"4\"]", "conflict"),
        ("1. W@e1 F@f1\n1. F@f2", "round_number"),
    ] {
        assert_eq!(text.parse::<Record>().map_err(|error| error.fault().code()), Err(cause), "{text}");
    }
    let error = "1. Feuer d2".parse::<Record>().unwrap_err();
    assert!(error.to_string().contains("column 9: expected '@'"), "{error}");
    for (text, why) in
        [("W@e1 F@e2", "second_placement"), ("W@e1 F@f1,f1-f2", "acts_after_placing"), ("W@e1,f1-f2", "enemy_side")]
    {
        let error = text.parse::<Record>().unwrap_err();
        assert!(matches!(error.fault(), RecordFault::Illegal(_, illegal) if illegal.code() == why), "{text}: {error}");
    }
}

/// A reader that looked ahead afresh at each of these would not come back from so many of them.
#[test]
fn long_rows_of_anything_are_read_in_one_pass() {
    for piece in [
        "(",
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
    ] {
        for start in ["", "x ", "W@e1 "] {
            let text = format!("{start}{}x", piece.repeat(200_000 / piece.len()));
            assert!(Record::games(&text).all(|game| game.map_or(true, |record| record.game().turns().len() <= 1)));
        }
    }
}
