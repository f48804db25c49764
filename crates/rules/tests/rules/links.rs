//! A link holds a whole game, and one that is cut or changed is refused as such.

use feldzug_rules::*;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

fn open(code: &str) -> Result<Record, &'static str> {
    format!("https://example.org/#/g/{code}")
        .parse()
        .map_err(|error: RecordError| error.fault().code())
}

/// Makes the steps that `picks` name, for as long as they and the game last.
fn game(start: Position, picks: &[Index]) -> Game {
    let (mut game, mut open) = (Game::new(start), None);
    for pick in picks {
        let Ok(draft) = open.take().map_or(game.view().draft(), Ok) else {
            break;
        };
        let steps: Vec<Step> = draft.legal_steps().collect();
        match draft.finish() {
            Ok(turn) if steps.is_empty() || pick.index(7) == 0 => game.play(turn).unwrap(),
            _ => open = draft.step(*pick.get(&steps)).ok(),
        }
    }
    game
}

fn picks(most: usize) -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), 0..most)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_game_comes_back(
        (rows, rounds, order, resigned) in (3..=6u8, 1..=12u8, 0..4usize, 0..3usize),
        (before, after, name, house, on_time) in (picks(20), picks(100), "\\PC{0,40}", 0..54usize, any::<bool>()),
    ) {
        let house = House::all().nth(house).unwrap_or_default();
        let settings = Settings::new(rows, rounds, Order::ALL[order]).unwrap().with_house(house);
        let start = game(Position::start(settings), &before).position();
        let mut record = Record::new(game(start, &after));
        record.set_tag("Right", &name).unwrap();
        Side::ALL.get(resigned).into_iter().for_each(|&side| if on_time { record.lose_on_time(side) } else { record.resign(side) });
        let code = record.link_code();
        prop_assert!(code.bytes().all(|digit| digit.is_ascii_alphanumeric()));
        prop_assert_eq!(code.starts_with('1'), house == House::USUAL && !record.is_lost_on_time());
        prop_assert_eq!(&record.to_string().parse::<Record>().unwrap(), &record);
        prop_assert_eq!(open(&code), Ok(record));
    }

    #[test]
    fn a_default_game_takes_at_most_74_characters(picks in prop::collection::vec(any::<Index>(), 70)) {
        let game = game(Position::default(), &picks);
        prop_assert_eq!((game.turns().len(), Record::new(game).link_code().len()), (16, 74));
    }
}

#[test]
fn every_cut_and_every_changed_character_is_refused() {
    let code = "[Left \"Zoë\"]\n1. F@d2 W@f2\n2. f2-f3,P@g2"
        .parse::<Record>()
        .unwrap()
        .link_code();
    for at in 0..code.len() {
        assert_eq!(open(&code[..at]), Err("broken_link"));
        for digit in ('0'..='9')
            .chain('A'..='Z')
            .chain('a'..='z')
            .filter(|&digit| !code[at..].starts_with(digit))
        {
            assert_eq!(
                open(&format!("{}{digit}{}", &code[..at], &code[at + 1..])),
                Err("broken_link")
            );
        }
    }
}

#[test]
fn a_link_survives_what_chats_and_forums_do_to_it() {
    let record: Record = "1. F@d2 W@f2".parse().unwrap();
    for form in [
        "http://a.example/#/g/CODE.",
        "(file:///C:/feldzug.html#/g/CODE)",
        "a.example/?utm_source=x#/g/CODE/?utm_source=y",
        "https://a.example/%23%2Fg%2fCODE%20",
        "Mein Zug: F@d2 war kühn, siehe [url=https://a.example/#/g/CODE]https://a.example/#/g/1[/url]\nGruß",
        "[https://a.example/#/g/10…](https://a.example/#/g/CODE)",
        "[https://a.example/#/g/CODE](https://a.example/#/g/CODE)",
    ] {
        let text = form.replace("CODE", &record.link_code());
        let read: Record = text.parse().unwrap();
        assert_eq!(read.game(), record.game(), "{form}");
        assert_eq!(
            read.comments().next(),
            form.contains(' ').then_some((0, text.as_str()))
        );
    }
}

#[test]
fn the_links_of_every_version_open_whole() {
    let files = [
        include_str!("../../../../tests/link-fixtures/version-1.jsonl"),
        include_str!("../../../../tests/link-fixtures/version-2.jsonl"),
        include_str!("../../../../tests/link-fixtures/version-3.jsonl"),
    ];
    for line in files.into_iter().flat_map(str::lines) {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let opened = open(case["code"].as_str().unwrap()).map(|record| record.to_string());
        assert_eq!(
            opened.as_deref().unwrap_or_else(|fault| fault),
            case["record"]
        );
    }
}
