//! Variants of the classic opponent, and head starts.

use feldzug_engine::Stop;
use feldzug_play::features::coach::hint::HintJob;
use feldzug_play::features::games::computer::TurnJob;
use feldzug_play::features::games::new_game::NewGame;
use feldzug_play::model::finish::Finish;
use feldzug_play::model::game::{Action, Event, GameState};
use feldzug_play::model::results::Results;
use feldzug_play::model::review::Review;
use feldzug_play::model::variant::Variant;
use feldzug_play::model::{link, records};
use feldzug_rules::Side;
use serde_json::{Value, json};

use super::Host;

const TIMID: &str = "advantage = [-100, 0, 0]\nmay_pass = true";

fn create(request: Value) -> GameState {
    GameState::new(
        &serde_json::from_value::<NewGame>(request)
            .unwrap()
            .create(7)
            .unwrap(),
    )
    .unwrap()
}

fn results(mut game: GameState) -> Value {
    game.apply(Event::new(Side::Left, Action::Resignation)).ok();
    json!(Results::new(&[Finish::of(&game).unwrap()]))
}

#[test]
fn a_variant_plays_is_foreseen_and_exported_by_its_ratings_and_stands_apart() {
    let (variant, stop) = (Variant::from_toml(TIMID).unwrap(), Stop::default());
    assert_eq!(
        (
            Variant::from_toml(&variant.to_toml()),
            variant.to_string().parse()
        ),
        (Ok(variant), Ok(variant))
    );
    let mut game =
        create(json!({ "opponent": "classic", "variant": variant.to_string(), "rounds": 1 }));
    // It would rather tie than win, so it lets no unit through, where the designer's would score
    // one.
    let hint = HintJob::new(&game, Side::Left, &[])
        .unwrap()
        .find(&stop)
        .unwrap();
    let draws = variant
        .0
        .draws(&game.position().play(hint.turn).unwrap())
        .unwrap();
    assert!(
        draws
            .iter()
            .any(|draw| draw.finish().ok() == hint.reason.reply)
    );
    game.apply(Event::turn(hint.turn)).unwrap();
    game.apply(TurnJob::of(&game).unwrap().run(&stop).unwrap())
        .unwrap();
    assert_eq!(game.position().margin(), 0);
    let verdict = json!(
        Review::of(&game)
            .unwrap()
            .next(&[])
            .unwrap()
            .1
            .run(&stop)
            .unwrap()
    );
    assert_eq!(
        json!([verdict["after"], verdict["foresees"]]),
        json!([0.0, true])
    );

    let record = records::record(&game, game.setup().owned(), None);
    let linked = format!("#/g/{}", link::code(&record)).parse().unwrap();
    assert_eq!(
        [&record, &linked].map(Variant::in_record),
        [Some(variant); 2]
    );
    assert_eq!(
        records::resume(&record, 1).setup.ratings(Side::Right),
        Some(variant.0)
    );
    let results = results(game);
    assert_eq!(
        json!([results["variants"]["drawn"], results["levels"][1]["drawn"]]),
        json!([1, 0])
    );
}

#[test]
fn the_workshop_marks_a_best_option_and_its_steps_make_the_turn() {
    for toml in ["may_pass = false", TIMID] {
        let view = Host::new(0).ask("workshop", json!({ "variant": { "toml": toml } }));
        let weighings = view["weighings"].as_array().unwrap();
        let totals = weighings
            .iter()
            .skip(1)
            .chain([&view])
            .map(|next| next["scan"]["total"].as_i64());
        for (weighing, total) in weighings.iter().zip(totals) {
            let best = weighing["options"]
                .as_array()
                .unwrap()
                .iter()
                .map(|option| option["rating"].as_i64())
                .max()
                .unwrap();
            assert!(
                if weighing["chosen"].is_null() {
                    best <= total
                } else {
                    best == total
                },
                "{weighing}"
            );
        }
        let chosen = weighings
            .iter()
            .map(|weighing| &weighing["chosen"])
            .filter(|step| !step.is_null());
        assert_eq!(
            (json!(Vec::from_iter(chosen)), view["original"].is_null()),
            (view["steps"].clone(), toml != TIMID)
        );
    }
}

#[test]
fn a_match_tells_a_real_difference_from_chance() {
    for (toml, finding) in [("may_pass = false", "chance"), (TIMID, "weaker")] {
        let mut view = json!({ "margins": [], "finding": null });
        while view["finding"].is_null() {
            view = Host::new(0).ask(
                "trial",
                json!({ "variant": { "toml": toml }, "opponent": "classic", "margins": view["margins"] }),
            );
        }
        let halves: i64 = view["margins"]
            .as_array()
            .unwrap()
            .iter()
            .map(|margin| margin.as_i64().unwrap().signum() + 1)
            .sum();
        assert_eq!(
            json!([view["finding"], view["score"]["mean"]]),
            json!([finding, halves as f64 / 4000.0])
        );
    }
}

#[test]
fn a_head_start_stays_with_its_player_and_counts_as_help_only_for_them() {
    let game = |lead| create(json!({ "opponent": "novice", "headStart": lead }));
    assert_eq!(
        [30, -30].map(|lead| game(lead).position().margin()),
        [30, -30]
    );
    let too_much =
        serde_json::from_value::<NewGame>(json!({ "opponent": "novice", "headStart": 31 }))
            .unwrap();
    assert!(
        too_much
            .create(1)
            .unwrap_err()
            .to_string()
            .contains("headStart")
    );
    assert_eq!(
        [5, -5].map(|lead| results(game(lead))["levels"][0]["assisted"].clone()),
        [1, 0]
    );
    let mut host = Host::new(0);
    let id = host.start(json!({ "opponent": "novice", "headStart": 5 }));
    host.ask("command", json!({ "id": id, "resign": {} }));
    let next = host.ask("rematch", json!({ "id": id }));
    assert_eq!(
        json!([next["seats"], next["board"]["points"]]),
        json!([["right"], { "left": 0, "right": 5 }])
    );
}

#[test]
fn only_enemy_through_makes_a_code_longer_and_a_link_newer() {
    let released = "100_50_30_70_30_20_70_30_20_50_-30_-20_5_-5_1_1";
    for (line, code, version) in [
        ("[0, 0, 0]", released.to_owned(), '1'),
        ("[0, 0, -7]", format!("{released}_0_0_-7"), '3'),
    ] {
        let host = &mut Host::new(0);
        let toml = format!("may_pass = true\nenemy_through = {line}");
        let view = host.ask("workshop", json!({ "variant": { "toml": toml } }));
        assert_eq!(view["code"], code);
        assert_eq!(
            host.ask("workshop", json!({ "variant": { "toml": view["toml"] } })),
            view
        );
        let shared = host.ask("share", json!({ "position": "startpos", "variant": code }));
        assert!(shared["code"].as_str().unwrap().starts_with(version));
        assert_eq!(
            host.ask("link", json!({ "code": shared["code"] }))["variant"],
            code
        );
    }
}
