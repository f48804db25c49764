//! Text as people save and type it gives the same game as clean text, or a refusal.

use feldzug_rules::*;

const CLEAN: &str = "[Left \"Jörg\"]\n[Rows \"3\"]\n[Order \"left-first\"]\n\n1. W@e1,e1=P F@f1\n2. W@d1,e1-e2 {schön\nso} f1-f2,F@f1\n";

fn read(text: impl AsRef<str>) -> Result<Record, RecordError> {
    text.as_ref().parse()
}

#[test]
fn typing_habits_change_nothing() {
    for text in [
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace(',', ", "),
        CLEAN.replace(',', " ,\n"),
        CLEAN.replace(' ', "\t"),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.replace('-', "–"),
        CLEAN.replace("1-", "1 — "),
        CLEAN.replace(" \"", " “").replace("\"]", "”]"),
        CLEAN.replace(" \"", " „").replace("\"]", "“]"),
        CLEAN.replace("\"]", "”]"),
        CLEAN.lines().map(|line| format!("> > {line}\n")).collect(),
    ] {
        assert_eq!(read(&text), Ok(read(CLEAN).unwrap()), "{text}");
    }
    for text in [
        CLEAN.to_uppercase(),
        CLEAN.to_lowercase(),
        CLEAN.replace('\n', "\n\n"),
    ] {
        assert_eq!(
            read(&text).unwrap().game(),
            read(CLEAN).unwrap().game(),
            "{text}"
        );
    }
}

#[test]
fn a_title_is_kept() {
    for title in [
        "My best game",
        "1. Partie gegen den Klassiker",
        "25.12.2026",
        "Final\n=====\n\nfrom a@example.org",
    ] {
        let record = read(format!("{title}\n\n{CLEAN}"));
        assert_eq!(
            record.as_ref().map(|record| record.tag("Title")),
            Ok(Some(title))
        );
        assert_eq!(record.unwrap().game(), read(CLEAN).unwrap().game());
    }
}

#[test]
fn a_mistyped_turn_is_no_title() {
    for first in ["W@e9", "We1", "1. Q@e1 F@f1", "W#e1,e1=P"] {
        assert_eq!(
            read(format!("{first}\nF@f1")).map_err(|error| error.line()),
            Err(1),
            "{first}"
        );
    }
    assert_eq!(read("Water e1\nW@e1").map_err(|error| error.line()), Err(1));
}

#[test]
fn positions_and_turns_are_as_lenient() {
    let clean: Position = "...W:..../....:.F../....:.... 2/8 l 1:0 1:- left-first"
        .parse()
        .unwrap();
    assert_eq!(
        "> “…w:…./.…:.f../….:….\t2/8\u{a0}L  1:0 1:– LEFT—FIRST”\r\n".parse(),
        Ok(clean)
    );
    assert_eq!(
        " f@E1 , e1 – B2, B2=p".parse::<Turn>().unwrap().to_string(),
        "F@e1,e1-b2,b2=P"
    );
}

#[test]
fn the_size_limit_is_for_each_game() {
    let game = |bytes| format!("[Left \"a\"]\n1. {{{}}}\n", "x".repeat(bytes));
    let faults = |text: &str| {
        Record::games(text)
            .map(|game| game.err().map(|error| error.fault().code()))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        faults(&game(Record::MAX_BYTES - 20).repeat(2)),
        [None, None]
    );
    assert_eq!(
        faults(&(game(1) + &game(Record::MAX_BYTES) + &game(1))),
        [None, Some("too_large")]
    );
    assert_eq!(
        read(game(Record::MAX_BYTES)).unwrap_err().fault(),
        &RecordFault::TooLarge
    );
}
