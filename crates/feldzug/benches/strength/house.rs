//! The master under house rules, and the settings that come closest to even.

use feldzug_engine::Level;
use feldzug_rules::{House, Order, Position, Settings};

use crate::games::{level, pairs, play, score};
use crate::matches::{Match, Tally};
use crate::{Result, Scale, print_row};

/// So many settings are played in each of three stages.
const STAGES: [usize; 3] = [108, 36, 6];

pub(crate) fn master(scale: Scale) -> Result {
    for house in [
        "bonus=each",
        "bonus=once",
        "bonus=none",
        "actions=2:1",
        "actions=1:1",
        "actions=2:0",
    ] {
        let start = Position::start(Settings::default().with_house(house.parse()?));
        let tally = play(
            Match {
                start,
                ..pairs(scale.of(50))
            },
            &level(Level::Master),
            &level(Level::Classic),
        )?;
        print_row(
            &format!("master against classic under `{house}`, score"),
            "90 %",
            "",
            &score(tally),
        );
    }
    Ok(())
}

/// Each stage has other games, so that the luck that chose a setting is not in its figures.
pub(crate) fn even(scale: Scale) -> Result {
    println!(
        "\n| Level | Order | House rules | Games | Left won, drew, lost | Left's mean margin |\n|---|---|---|---|---|---|"
    );
    for (name, counts) in [
        (Level::Classic, [200, 1_000, 1_000]),
        (Level::Master, [1, 4, 30]),
    ] {
        let unevenness =
            |tally: Tally| 10.0 * (tally.score() - 0.5).abs() + tally.mean_margin().abs();
        let mut field = Vec::new();
        for (order, house) in Order::ALL
            .into_iter()
            .flat_map(|order| House::all().map(move |house| (order, house)))
        {
            field.push((
                Settings::new(4, 8, order)?.with_house(house),
                Tally::default(),
            ));
        }
        for (seed, (kept, count)) in (1..).zip(STAGES.into_iter().zip(counts)) {
            field.truncate(kept);
            for (settings, tally) in &mut field {
                let (start, games) = (Position::start(*settings), pairs(scale.of(count)));
                *tally = play(
                    Match {
                        start,
                        paired: false,
                        opening: 0,
                        seed,
                        ..games
                    },
                    &level(name),
                    &level(name),
                )?;
            }
            field.sort_by(|one, other| unevenness(one.1).total_cmp(&unevenness(other.1)));
        }
        for (settings, tally) in field {
            let (
                order,
                house,
                Tally {
                    wins,
                    draws,
                    losses,
                    ..
                },
            ) = (settings.order(), settings.house(), tally);
            let (games, margin) = (tally.games(), tally.mean_margin());
            println!(
                "| {name} | {order} | {house} | {games} | {wins}, {draws}, {losses} | {margin:+.1} |"
            );
        }
    }
    Ok(())
}
