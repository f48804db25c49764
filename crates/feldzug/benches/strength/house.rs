//! The master under house rules, and the settings that come closest to even.

use feldzug_engine::Level;
use feldzug_rules::{House, Order, Position, Settings};

use crate::games::{level, pairs, play, score};
use crate::matches::{Match, Tally};
use crate::{Result, Scale, print_row};

/// So many settings are played again after the first look.
const FINALISTS: usize = 8;

pub(crate) fn master(scale: Scale) -> Result {
    for house in ["bonus=each", "bonus=once", "bonus=none", "actions=2:1", "actions=1:1", "actions=2:0"] {
        let start = Position::start(Settings::default().with_house(house.parse()?));
        let tally = play(Match { start, ..pairs(scale.of(50)) }, &level(Level::Master), &level(Level::Classic))?;
        print_row(&format!("master against classic under `{house}`, score"), "90 %", "", &score(tally));
    }
    Ok(())
}

/// The finalists get other games, so that the luck that chose them is not in their figures.
pub(crate) fn even(scale: Scale) -> Result {
    println!(
        "\n| Level | Order | House rules | Games | Left won, drew, lost | Left's mean margin |\n|---|---|---|---|---|---|"
    );
    for (name, first_look, games) in [(Level::Classic, 500, 1_000), (Level::Master, 1, 20)] {
        let measure = |settings: Settings, count, seed| -> Result<(Settings, Tally)> {
            let plan = Match { start: Position::start(settings), paired: false, opening: 0, seed, ..pairs(count) };
            Ok((settings, play(plan, &level(name), &level(name))?))
        };
        let unevenness = |tally: Tally| 10.0 * (tally.score() - 0.5).abs() + tally.mean_margin().abs();
        let rank = |all: &mut Vec<(Settings, Tally)>| all.sort_by(|a, b| unevenness(a.1).total_cmp(&unevenness(b.1)));
        let mut all = Vec::new();
        for (order, house) in Order::ALL.into_iter().flat_map(|order| House::all().map(move |house| (order, house))) {
            all.push(measure(Settings::new(4, 8, order)?.with_house(house), scale.of(first_look), 1)?);
        }
        rank(&mut all);
        let again = all.iter().take(FINALISTS).map(|found| measure(found.0, scale.of(games), 2));
        let mut finalists = again.collect::<Result<_>>()?;
        rank(&mut finalists);
        for (settings, tally) in finalists {
            let (order, house, Tally { wins, draws, losses, .. }) = (settings.order(), settings.house(), tally);
            let (games, margin) = (tally.games(), tally.mean_margin());
            println!("| {name} | {order} | {house} | {games} | {wins}, {draws}, {losses} | {margin:+.1} |");
        }
    }
    Ok(())
}
