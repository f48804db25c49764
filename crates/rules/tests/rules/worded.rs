//! A pasted game has the settings and the ending that its writer gave it.

use feldzug_rules::Order::{Alternating, Hidden, LeftFirst, RightFirst};
use feldzug_rules::*;

const TURNS: &str = "1. F@d2 W@f2\n2. f2-f3,P@g2 W@e3,d2-e2\n3. P@e1,e2=W F@f1\n";
const COMPLETE: &str = "[Rules \"1\"]\n[Rows \"4\"]\n[Rounds \"8\"]\n[Order \"alternating\"]\n";

/// The rounds, the rows and the order.
type Shape = (u8, u8, Order);

fn shape(record: &Record) -> Shape {
    let settings = record.game().start().settings();
    (settings.rounds(), settings.rows(), settings.order())
}

/// Each game, which must also come back from its written form.
fn games(text: &str, choices: &[(usize, Choice)]) -> Vec<Record> {
    let choices = Choices(choices.iter().copied().collect());
    let mut records = Vec::new();
    for reading in Record::readings(text, &choices) {
        let record = reading.game().unwrap_or_else(|it| panic!("{it}:\n{text}"));
        assert_eq!(record.to_string().parse().as_ref(), Ok(&record), "{text}");
        records.push(record);
    }
    records
}

fn shapes(text: &str, choices: &[(usize, Choice)]) -> Vec<Shape> {
    games(text, choices).iter().map(shape).collect()
}

fn asked(text: &str) -> Vec<(usize, Doubt)> {
    let choices = Choices::default();
    let questions = Record::readings(text, &choices).flat_map(|it| it.questions);
    questions.map(|it| (it.line, it.doubt)).collect()
}

#[test]
fn a_line_of_settings_is_read_as_tags() {
    for (line, expected) in [
        ("3 Runden", (3, 4, Alternating)),
        ("3 Runden · 5 Reihen", (3, 5, Alternating)),
        ("5 Reihen 3 Runden", (3, 5, Alternating)),
        ("Reihen 5 Runden 3", (3, 5, Alternating)),
        ("Runden: 3 · Reihen: 5 · verdeckt", (3, 5, Hidden)),
        ("1 round · 6 rows · Left first", (1, 6, LeftFirst)),
        ("1 Runde · 4 Reihen · Links zuerst", (1, 4, LeftFirst)),
        ("> **12** ROUNDS, 3 rows; hidden order.", (12, 3, Hidden)),
        ("3runden/5reihen/links-zuerst", (3, 5, LeftFirst)),
        ("３\u{a0}Runden – 5 Rei\u{ad}hen", (3, 5, Alternating)),
        ("| Rounds | 3 |", (3, 4, Alternating)),
        ("Order of play: Left first", (8, 4, LeftFirst)),
        ("[Order \"Left first\"]", (8, 4, LeftFirst)),
        ("Verdeckt", (8, 4, Hidden)),
        ("3 Runden, 5 Reihen\n[Rounds \"2\"]", (2, 5, Alternating)),
    ] {
        for end in ["\n", "\r\n", "\r"] {
            let text = format!("Anna gegen Tom\n{line}\n\n1. W@e1 F@f1").replace('\n', end);
            assert_eq!(shapes(&text, &[]), [expected], "{line}");
        }
    }
    assert_eq!(shapes("Rechts zuerst\nF@f1", &[]), [(8, 4, RightFirst)]);
    assert_eq!(asked(&format!("20 Runden\n{TURNS}")), [(1, Doubt::Setting)]);
    assert_eq!(asked(&format!("{TURNS}3 Runden")), [(4, Doubt::TagBelow)]);
}

#[test]
fn a_setting_among_other_words_is_asked_about() {
    for (line, expected) in [
        ("Wir haben nur 3 Runden gespielt:", (3, 4, Alternating)),
        ("Gegen Tom · 3 Runden · 5 Reihen", (3, 5, Alternating)),
        ("Anna gegen Tom (3 Runden)", (3, 4, Alternating)),
        ("(5 Reihen)", (8, 5, Alternating)),
        ("a quick 3-round game on 6 rows", (3, 6, Alternating)),
        ("Nach 2 Runden 0:1, nach 3 Runden 1:3", (3, 4, Alternating)),
        ("3 Runden, ich begann mit F@d2", (3, 4, Alternating)),
    ] {
        let text = format!("{line}\n{TURNS}");
        assert_eq!(asked(&text), [(1, Doubt::Setting)], "{line}");
        assert_eq!(shapes(&text, &[(1, Choice::Setting)]), [expected], "{line}");
        let usual = (8, 4, Alternating);
        assert_eq!(shapes(&text, &[(1, Choice::Remark)]), [usual], "{line}");
    }
    let below = format!("{TURNS}Das waren 3 Runden.");
    assert_eq!(asked(&below), [(4, Doubt::Setting)]);
}

#[test]
fn a_line_that_counts_gives_all_its_settings() {
    for line in [
        "Runden: 3, 5 Reihen, verdeckt",
        "Tom, verdeckt, 3 Runden auf 5 Reihen",
        "Partie 2 Reihen: 5 Runden: 3, verdeckt",
    ] {
        let text = format!("{line}\n1. W@e5 F@f1");
        assert_eq!(asked(&text), [(1, Doubt::Setting)], "{line}");
        let settled = shapes(&text, &[(1, Choice::Turn)]);
        assert_eq!(settled, [(3, 5, Hidden)], "{line}");
    }
    let chat = "Anna: W@e1, noch 3 Runden";
    assert_eq!(shapes(chat, &[(1, Choice::Turn)]), [(8, 4, Alternating)]);
}

#[test]
fn a_number_that_cannot_be_the_setting_is_a_remark() {
    for above in [
        "Nach 2 Runden lag ich hinten",
        "Wie immer 8 Runden auf 4 Reihen",
        "Ich will 20 Runden und 2 Reihen",
        "[Rounds \"8\"]\nNach 5 Runden war ich müde",
        "Die 3. Runde war gut, 2-3 Runden reichen",
        "{3 Runden}",
        "Ich spiele gern verdeckt",
    ] {
        let found = shapes(&format!("{above}\n{TURNS}"), &[]);
        assert_eq!(found, [(8, 4, Alternating)], "{above}");
    }
    assert_eq!(asked("Nur 3 Reihen waren besetzt\n1. W@e4 F@f1"), []);
}

#[test]
fn a_title_that_mentions_settings_belongs_to_its_own_game() {
    let short = (3, 4, Alternating);
    let usual = (8, 4, Alternating);
    for (between, line, choice, expected) in [
        ("\nJetzt 3 Runden:\n", 5, Choice::Setting, [usual, short]),
        ("Jetzt 3 Runden:\n", 4, Choice::Setting, [usual, short]),
        (
            "Das waren 3 Runden.\n\n",
            4,
            Choice::Setting,
            [short, usual],
        ),
        ("\nGegen Tom, Runden: 3\n", 5, Choice::Turn, [usual, short]),
    ] {
        let text = format!("{TURNS}{between}{TURNS}");
        assert_eq!(asked(&text), [(line, Doubt::Setting)], "{between}");
        assert_eq!(shapes(&text, &[(line, choice)]), expected, "{between}");
    }
    let text = format!("{TURNS}\n3 Runden\n{TURNS}");
    assert_eq!(shapes(&text, &[]), [usual, short]);
}

#[test]
fn words_in_place_of_the_next_turn_are_asked_about() {
    for (above, last) in [
        (TURNS, "4. Links gibt auf"),
        (TURNS, "Round 4: resigns"),
        (TURNS, "\n4) aufgegeben, 0-1"),
        ("1. W@e1\n", "1... Right resigns"),
        ("1. W@e1\n", "2. Right resigns"),
        ("1. W@e1\n2. F@f1\n", "3. gibt auf"),
        ("| 1 | W@e1 | F@f1 |\n", "| 2 | gibt auf | |"),
        ("hidden\n1. W@e1 F@f1\n", "2. gibt auf"),
    ] {
        let text = format!("{above}{last}");
        let line = text.lines().count();
        assert_eq!(asked(&text), [(line, Doubt::Ending)], "{text}");
        for (choice, resigned) in [
            (Choice::Resigned(Side::Left), Some(Side::Left)),
            (Choice::Resigned(Side::Right), Some(Side::Right)),
            (Choice::Remark, None),
        ] {
            assert_eq!(games(&text, &[(line, choice)])[0].resigned(), resigned);
        }
    }
    let afterthought = format!("{TURNS}4. Ich gebe auf\nMit W@c4 ging noch etwas.");
    let ended = games(&afterthought, &[(4, Choice::Resigned(Side::Left))]);
    assert_eq!(ended[0].outcome(), Some(Outcome::Win(Side::Right)));
}

#[test]
fn other_numbered_lines_end_nothing() {
    for below in [
        "4.",
        "4. ...",
        "Runde 4",
        "4. {Links gibt auf}",
        "2. war mein Fehler",
        "5. Mai, München",
        "4.12.2026 in München",
        "4 Tage später",
        "Bis morgen\n4. Mai",
        "4. Runde, jetzt wird es eng\n4. W@f4\nW@b4",
    ] {
        let found = games(&format!("{TURNS}{below}"), &[]);
        assert_eq!(found[0].outcome(), None, "{below}");
    }
    for above in ["3 Runden", "[Resigned \"left\"]", "[Result \"0-1\"]"] {
        assert_eq!(asked(&format!("{above}\n{TURNS}4. Danke")), [], "{above}");
    }
}

#[test]
fn in_a_complete_record_words_change_nothing() {
    let text = format!("3 Runden\nAuf 5 Reihen\n{COMPLETE}{TURNS}4. Links gibt auf\nVerdeckt");
    let found = games(&text, &[]);
    assert_eq!(shape(&found[0]), (8, 4, Alternating));
    assert_eq!(found[0].outcome(), None);
}

#[test]
fn a_refusal_names_the_settings_that_the_turns_fit() {
    for (text, advice) in [
        ("1. W@e5 F@f6", "[Rows \"6\"]"),
        ("3 Reihen\n1. W@e4", "[Rows \"4\"]"),
        ("1. F@f1 W@e5", "[Rows \"5\"] [Order \"right-first\"]"),
        (
            "1. W@e1 F@f1\n2. W@e2 F@f2",
            "[Order \"left-first\"] or [Order \"hidden\"]",
        ),
        ("Verdeckt\nW@e1 F@f1 F@f2 W@e2", "[Order \"alternating\"]"),
    ] {
        let message = text.parse::<Record>().unwrap_err().to_string();
        let (_, found) = message.split_once("; all turns are legal with ").unwrap();
        assert_eq!(found, advice, "{text}");
    }
    for text in [
        "1. W@e5 F@f1\n2. F@f1",
        "[Rounds \"1\"]\n1. W@e1 F@f1\n2. F@f2",
        "[Position \"....:..../....:..../....:.... 1/8 l 0:0 -:- alternating\"]\n1. W@e4",
    ] {
        assert_eq!(text.parse::<Record>().unwrap_err().fits(), [], "{text}");
    }
}

#[test]
fn a_game_that_outlasts_the_usual_rounds_is_offered_more() {
    let mut game = Game::new(Position::start(Settings::new(4, 9, Alternating).unwrap()));
    let mut text = String::new();
    for round in 0..9 {
        for _ in Side::ALL {
            let is_left = game.position().to_play() == Some(Side::Left);
            let columns = if is_left {
                ["b", "c", "d"]
            } else {
                ["g", "h", "i"]
            };
            let turn = format!("W@{}{} ", columns[round / 4], round % 4 + 1);
            game.play(turn.parse().unwrap()).unwrap();
            text += &turn;
        }
    }
    let error = text.parse::<Record>().unwrap_err();
    assert_eq!(error.fits()[0].to_string(), "[Rounds \"9\"]");
}
