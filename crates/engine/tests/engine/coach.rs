//! Every idea and every cost, played out by the rules.

use std::collections::BTreeMap;

use feldzug_engine::classic::Ratings;
use feldzug_engine::hint::{self, Hint};
use feldzug_engine::review::{self, Grade};
use feldzug_engine::{Comparison, Idea, Level, Stop, Theme, think};
use feldzug_rules::{
    Campaign, Element, Formation, House, Order, Position, Row, Settings, Side, Turn,
};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

/// Each turn of games between the novice and the classic opponent, with the position that its
/// player saw. They are in all orders, and every third has house rules.
fn turns(games: usize) -> Vec<(Position, Turn)> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut turns = Vec::new();
    for game in 0..games {
        let house = House::all().nth(if game % 3 == 2 { game % 27 } else { 0 });
        let settings = Settings::new(4, 8, Order::ALL[game % 4]).unwrap();
        let mut position = Position::start(settings.with_house(house.unwrap()));
        let mut choose = |position: Position| {
            let is_novice = position.to_play() == Some(Side::ALL[game / 4 % 2]);
            let level = if is_novice {
                Level::Novice
            } else {
                Level::Classic
            };
            let turn = think(&position, level, &mut rng).unwrap();
            turns.push((position, turn));
            turn
        };
        while position.to_play().is_some() {
            position = match position.last_word() {
                Some(_) => position.play(choose(position)).unwrap(),
                None => {
                    let [left, right] = Side::ALL.map(|side| choose(position.viewed_by(side)));
                    position.play_round(left, right).unwrap()
                }
            };
        }
    }
    turns
}

/// How many units of `side` get through in `row`, or minus the enemy's.
fn through(campaign: &Campaign, side: Side, row: Row) -> i32 {
    let through = campaign.rows[row.index()].through.as_ref();
    through.map_or(0, |it| {
        it.cells.len() as i32 * if it.side == side { 1 } else { -1 }
    })
}

fn in_row(formation: Formation, row: Row) -> Vec<Element> {
    let units = formation.units().filter(|(cell, _)| cell.row() == row);
    units.map(|(_, element)| element).collect()
}

fn idea_holds(position: &Position, so_far: Formation, hint: &Hint, idea: Idea) -> bool {
    let Idea {
        theme,
        row,
        element,
        ..
    } = idea;
    let (side, units) = (so_far.side(), i32::from(idea.units));
    let advised = position.check(hint.turn).unwrap();
    let standing = position.formation(!side);
    let after = |turn: Option<Turn>| {
        turn.map_or(standing, |turn| {
            position.play(hint.turn).unwrap().check(turn).unwrap()
        })
    };
    let (threat, reply) = (after(hint.reason.threat), after(hint.reason.reply));
    let fight = |own, enemy| through(&position.campaign(&[own, enemy]), side, row);
    let (now, feared) = (fight(so_far, standing), fight(so_far, threat));
    let then = fight(advised, standing).min(fight(advised, reply));
    let withstood = fight(advised, threat).min(fight(advised, reply));
    let beats_all = |unit: Element, own| in_row(own, row).iter().all(|&it| unit.beats(it));
    let attackers_fit = || {
        let campaign = position.campaign(&[so_far]);
        let cells = &campaign.rows[row.index()].through.as_ref().unwrap().cells;
        element.is_none() || cells.iter().all(|&cell| standing.get(cell) == element)
    };
    let is_empty = in_row(so_far, row).is_empty() && in_row(standing, row).is_empty();
    match theme {
        Theme::Stop => now == -units && now < 0 && then >= 0 && attackers_fit(),
        Theme::Slow => now == -units && now < 0 && then > now && attackers_fit(),
        Theme::Open => is_empty && then > 0,
        Theme::Break => now == 0 && !is_empty && then > 0,
        Theme::More => now == units && now > 0 && then > now,
        Theme::Mix => {
            let is_mixed = Element::ALL.iter().all(|&unit| !beats_all(unit, advised));
            in_row(so_far, row).len() > 1
                && beats_all(element.unwrap(), so_far)
                && is_mixed
                && withstood > feared
        }
        Theme::Guard => feared == -units && feared < 0 && withstood.min(then) > feared,
        Theme::Shield => now > 0 && feared <= 0 && withstood.min(then) > 0,
        Theme::Spread => {
            let is_elsewhere = |own: Formation| own.units().any(|(cell, _)| cell.row() != row);
            let scores = position.campaign(&[advised, reply]).points(side) > 0;
            !is_elsewhere(so_far) && feared <= 0 && is_elsewhere(advised) && scores
        }
    }
}

/// With `--nocapture` it prints the share of hints that have an idea.
#[test]
fn every_idea_is_true_is_carried_out_and_survives_the_answer() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut themes = BTreeMap::new();
    let mut shares = BTreeMap::new();
    let positions = turns(64);
    assert!(positions.len() >= 1000);
    for (index, (position, _)) in positions.into_iter().enumerate() {
        let mut draft = position.draft().unwrap();
        if index % 5 == 4 {
            draft = draft
                .step(draft.legal_steps().choose(&mut rng).unwrap())
                .unwrap();
        }
        let against = (index / 16 % 5 < 2).then(Ratings::default);
        let hint = hint::hint(&position, draft.steps(), against, &Stop::default()).unwrap();
        if let Some(idea) = hint.idea {
            assert!(
                idea_holds(&position, draft.formation(), &hint, idea),
                "{position} {draft:?} {hint:?}"
            );
            *themes.entry(idea.theme).or_insert(0) += 1;
        }
        let role = match position.last_word() {
            None => "hidden",
            last if last == position.to_play() => "last",
            Some(_) => "first",
        };
        if draft.steps().is_empty() {
            let (with_idea, all) = shares.entry(role).or_insert((0, 0));
            *with_idea += u32::from(hint.idea.is_some());
            *all += 1;
        }
    }
    println!("{shares:?} {themes:?}");
    assert_eq!(themes.len(), 9, "{themes:?}");
}

#[test]
fn an_answer_is_the_one_that_a_hint_counts_on_without_steps_that_cancel_out() {
    let mut shortened = 0;
    for (position, turn) in turns(8) {
        let against = Some(Ratings::default());
        let reply = Hint::new(&position, &[], turn, against)
            .unwrap()
            .reason
            .reply;
        let answer = hint::answer(&position, turn.steps(), against).unwrap();
        assert_eq!(answer.is_some(), reply.is_some());
        let Some((answer, reply)) = answer.zip(reply) else {
            continue;
        };
        let waiting = position.play(turn).unwrap();
        let goal = waiting.check(reply).unwrap();
        assert_eq!(waiting.check(answer.turn), Ok(goal));
        let same = waiting
            .turns()
            .into_iter()
            .filter(|&it| waiting.check(it) == Ok(goal));
        assert!(
            same.into_iter()
                .all(|it| it.steps().len() >= answer.turn.steps().len())
        );
        shortened += usize::from(answer.turn.steps().len() < reply.steps().len());
    }
    assert!(shortened > 0);
}

/// With `--nocapture` it prints how many mistakes show in this round, in the next, and not at all.
#[test]
fn a_cost_is_what_the_two_lines_give() {
    let mut shown = [0; 3];
    for (index, (position, turn)) in turns(12).into_iter().enumerate() {
        let against = (index / 16 % 3 == 0).then(Ratings::default);
        let verdict = review::judge(&position, turn, against, &Stop::default()).unwrap();
        if verdict.grade == Grade::Best || position.last_word().is_none() {
            continue;
        }
        let lines =
            Comparison::new(&position, [turn, verdict.best], against, &Stop::default()).unwrap();
        assert_eq!(lines.played.len(), lines.better.len());
        let side = turn.side();
        let end = |line: &[Turn]| {
            let (&last, earlier) = line.split_last().unwrap();
            let before = earlier
                .iter()
                .fold(position, |it, &turn| it.play(turn).unwrap());
            let campaign = before.campaign(&[before.check(last).unwrap()]);
            (
                side.sign() * before.play(last).unwrap().margin(),
                campaign,
                before.round(),
            )
        };
        let (played, better) = (end(&lines.played), end(&lines.better));
        let cost = lines.cost(&position);
        assert_eq!(cost.is_some(), better.0 > played.0, "{position} {lines:?}");
        assert!(cost.is_some() || !verdict.exact);
        if let Some(cost) = cost {
            assert_eq!(cost.played, through(&played.1, side, cost.row));
            assert_eq!(cost.better, through(&better.1, side, cost.row));
            assert_eq!(cost.is_next_round, played.2 > position.round());
        }
        if verdict.grade >= Grade::Mistake {
            shown[cost.map_or(2, |cost| usize::from(cost.is_next_round))] += 1;
        }
    }
    println!("{shown:?}");
    assert!(shown[0] > 0 && shown[1] > 0, "{shown:?}");
}
