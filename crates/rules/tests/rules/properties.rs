//! What must hold in every game.

use std::collections::HashSet;

use feldzug_rules::*;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A game of any size and order, of random steps, stopped anywhere.
fn games() -> impl Strategy<Value = Game> {
    let turns = prop::collection::vec(any::<[Index; 3]>(), 0..=24);
    (
        Settings::ROWS,
        Settings::ROUNDS,
        prop::sample::select(&Order::ALL[..]),
        turns,
    )
        .prop_map(|(rows, rounds, order, turns)| {
            let mut game = Game::new(Position::start(Settings::new(rows, rounds, order).unwrap()));
            for picks in turns {
                let Ok(mut draft) = game.view().draft() else {
                    break;
                };
                for pick in picks {
                    let steps: Vec<Step> = draft.legal_steps().collect();
                    if !steps.is_empty() {
                        draft = draft.step(*pick.get(&steps)).unwrap();
                    }
                }
                game.play(draft.finish().unwrap()).unwrap();
            }
            game
        })
}

/// Every step that can be written, legal or not.
fn all_steps() -> Vec<Step> {
    let cells = || {
        ('a'..='j').flat_map(|column| {
            (1..=6).map(move |row| format!("{column}{row}").parse::<Cell>().unwrap())
        })
    };
    let moves = cells().flat_map(|from| cells().map(move |to| Step::Move { from, to }));
    let others = cells().flat_map(|cell| {
        Element::ALL.map(|element| {
            [
                Step::Place { cell, element },
                Step::Convert { cell, element },
            ]
        })
    });
    moves.chain(others.flatten()).collect()
}

/// The formations of all turns that the check accepts, found without the generator.
fn checked_formations(draft: Draft, steps: &[Step], found: &mut HashSet<Formation>) {
    if draft.finish().is_ok() {
        found.insert(draft.formation());
    }
    if draft.steps().len() < 3 {
        steps
            .iter()
            .filter_map(|&step| draft.step(step).ok())
            .for_each(|next| checked_formations(next, steps, found));
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn positions_and_turns_survive_their_text(game in games()) {
        for (position, turn) in game.history() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
            prop_assert_eq!(turn.to_string().parse(), Ok(turn));
        }
        prop_assert_eq!(game.position().to_string().parse(), Ok(game.position()));
    }

    #[test]
    fn records_survive_their_text(
        game in games(),
        skipped: Index,
        name in "(?s)[\r\\\\\"“”\\]>–\u{a0}]{0,6}.*",
        comments in prop::collection::vec((0..25usize, "(?s)[\\\\{}\"n\n\\[\\]]*.*"), 0..4),
        resigned in prop::option::of(prop::sample::select(&Side::ALL[..])),
    ) {
        let skipped = skipped.index(game.turns().len() + 1) / 2 * 2;
        let mut rest = Game::new(game.history().nth(skipped).map_or(game.view(), |(position, _)| position));
        game.turns()[skipped..].iter().for_each(|&turn| rest.play(turn).unwrap());
        let mut record = Record::new(rest);
        record.set_tag("Left", &name).unwrap();
        comments.iter().for_each(|(turns, text)| record.add_comment(*turns, text));
        resigned.into_iter().for_each(|side| record.resign(side));
        prop_assert_eq!(Record::games(&format!("{record}\n{record}")).collect::<Result<Vec<_>, _>>(), Ok(vec![record.clone(), record]));
    }

    #[test]
    fn the_told_campaign_scores_what_the_look_up_scores(game in games()) {
        let position = game.position();
        let campaign = position.campaign(&[]);
        prop_assert_eq!(Side::ALL.map(|side| campaign.points(side)), position.forecast());
    }

    #[test]
    fn listed_steps_are_the_accepted_steps(game in games()) {
        let steps = all_steps();
        for (position, turn) in game.history().take(6) {
            for made in 0..=turn.steps().len() {
                let draft = position.draft().unwrap().with_steps(&turn.steps()[..made]).unwrap();
                let accepted: HashSet<Step> = steps.iter().copied().filter(|&step| draft.step(step).is_ok()).collect();
                prop_assert_eq!(draft.legal_steps().collect::<HashSet<Step>>(), accepted);
            }
        }
    }

    #[test]
    fn undoing_every_turn_gives_the_start(mut game in games()) {
        let start = game.start();
        while game.undo().is_some() {}
        prop_assert_eq!(game, Game::new(start));
    }
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn generated_turns_are_the_checked_turns(game in games()) {
        for (position, _) in game.history().step_by(7) {
            let generated: Vec<Formation> = position.turns().into_iter().map(|turn| position.check(turn).unwrap()).collect();
            let mut checked = HashSet::new();
            checked_formations(position.draft().unwrap(), &all_steps(), &mut checked);
            prop_assert_eq!(generated.len(), checked.len());
            prop_assert_eq!(generated.into_iter().collect::<HashSet<_>>(), checked);
        }
    }
}

#[test]
fn every_step_survives_its_text() {
    for step in all_steps() {
        assert_eq!(step.to_string().parse(), Ok(step));
    }
}

#[test]
fn the_look_up_agrees_with_the_plain_fight_for_all_lanes() {
    for (own, enemy) in (0..=u16::MAX).map(|pair| pair.to_le_bytes().map(Lane::from_bits).into()) {
        let (own, enemy): (Lane, Lane) = (own, enemy);
        let dead = own
            .meetings(enemy)
            .filter(|meeting| meeting.1.is_le())
            .count() as i8;
        let killed = own
            .meetings(enemy)
            .filter(|meeting| meeting.1.is_ge())
            .count() as i8;
        assert_eq!(
            own.against(enemy),
            (own.count() as i8 - dead) - (enemy.count() as i8 - killed)
        );
    }
}

/// Remarks as people make them. `#` stands for a step, and `N` for a round's number.
#[rustfmt::skip]
const REMARKS: [&str; 22] = [
    "Don't play #", "Ich spiele #. Du bist dran!", "# oder #?", "Besser: N. #", "N. # war stark", "Gast: #", "% N. # #",
    "// #", "; #, oder?", "[#]", "(#)", "(N. # #)", "{#}", "{# oops)", "(oder #", "~~#~~", "und nicht #", "Besser wäre:\n#",
    "Besser wäre:\nN. #", "Gestern ging es 1-0 aus", "Runde N war eng", "Dann #?",
];

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn a_game_with_remarks_is_read_as_that_game_or_refused(
        game in games(),
        remarks in prop::collection::vec((any::<[Index; 5]>(), any::<bool>()), 1..4),
    ) {
        let written = Record::new(game.clone()).to_string();
        let (tags, turns) = written.split_once("\n\n").unwrap();
        // Without `Rules` it is a record as somebody has typed it.
        let mut lines: Vec<String> = tags.lines().skip(1).chain(turns.lines()).map(String::from).collect();
        // Steps that could be played next do the most harm.
        let next = game.view().draft().into_iter().flat_map(|draft| draft.legal_steps().step_by(7));
        let steps: Vec<Step> = next.chain(game.turns().iter().flat_map(|turn| turn.steps().to_vec())).collect();
        prop_assume!(!game.turns().is_empty());
        for ([form, place, first, second, round], is_beside) in remarks {
            let round = [game.position().round(), 2 + round.index(11) as u8][usize::from(is_beside)].max(2);
            let remark = form.get(&REMARKS).replace('N', &round.to_string()).replacen('#', &first.get(&steps).to_string(), 1);
            let (remark, at) = (remark.replace('#', &second.get(&steps).to_string()), place.index(lines.len() + 1));
            match lines.get_mut(at).filter(|_| is_beside) {
                Some(line) => *line = format!("{line} {remark}"),
                None => lines.insert(at, remark),
            }
        }
        let text = lines.join("\n");
        if let Ok(record) = text.parse::<Record>() {
            prop_assert_eq!((record.game(), record.resigned()), (&game, None), "{}", text);
        }
    }
}
