//! A player's results: against each level, against variants, under house rules, and in the Original
//! rules.

use feldzug_engine::Level;
use serde::Serialize;

use crate::base::catalogue::MEDALS;
use crate::model::finish::{Field, Finish, Score, Tick};
use crate::model::ladder::Way;

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Results {
    levels: Vec<LevelResults>,
    /// The index of the highest rung that was won without a hint or a take-back.
    highest_won: Option<usize>,
    original: Counts,
    /// The best margin in the Original rules, without help.
    best: Option<i32>,
    /// How many medals that has earned.
    medals: usize,
    variants: Counts,
    house: Counts,
    /// How many games and results cannot be read, and so are not counted.
    pub(crate) unreadable: usize,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Counts {
    won: usize,
    drawn: usize,
    lost: usize,
    assisted: usize,
}

impl Counts {
    fn new<'a>(finishes: impl Iterator<Item = &'a Finish> + Clone) -> Self {
        let count = |wanted| {
            finishes
                .clone()
                .filter(|finish| finish.score == wanted)
                .count()
        };
        Self {
            won: count(Score::Won),
            drawn: count(Score::Drawn),
            lost: count(Score::Lost),
            assisted: count(Score::Assisted),
        }
    }
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LevelResults {
    level: Level,
    #[serde(flatten)]
    counts: Counts,
    /// Whether it has a tick.
    beaten: bool,
    /// The best margin without a hint or a take-back, less any head start.
    best: Option<i32>,
}

impl Results {
    /// `finishes` begin with the oldest.
    pub fn new(finishes: &[Finish]) -> Self {
        let levels: Vec<_> = Level::ALL
            .iter()
            .map(|&level| LevelResults::new(level, finishes))
            .collect();
        let of = |field| finishes.iter().filter(move |finish| finish.field == field);
        let climbs = finishes.iter().filter_map(Finish::climb);
        let won = climbs.filter(|climb| climb.way == Way::Up);
        let best = of(Field::Original)
            .filter(|finish| finish.score != Score::Assisted)
            .filter_map(|it| it.margin)
            .max();
        Self {
            highest_won: won.map(|climb| climb.rung).max(),
            levels,
            original: Counts::new(of(Field::Original)),
            best,
            medals: MEDALS
                .into_iter()
                .filter(|&least| best >= Some(least))
                .count(),
            variants: Counts::new(of(Field::Variants)),
            house: Counts::new(of(Field::House)),
            unreadable: 0,
        }
    }
}

impl LevelResults {
    fn new(level: Level, finishes: &[Finish]) -> Self {
        let own = || {
            finishes
                .iter()
                .filter(|finish| finish.level == level && finish.field == Field::Levels)
        };
        Self {
            level,
            counts: Counts::new(own()),
            beaten: own().any(|finish| finish.tick() == Some(Tick::Earned)),
            best: own().filter_map(Finish::margin_on_the_board).max(),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn medals_go_by_the_best_whole_game_of_the_original_rules_without_help() {
        let game = |field: &str, score: &str, margin: Option<i32>| -> Finish {
            let stored = json!({
                "level": "classic", "score": score, "rounds": 8, "field": field, "margin": margin,
            });
            serde_json::from_value(stored).unwrap()
        };
        let others = [
            game("original", "assisted", Some(9)),
            game("original", "lost", None),
            game("levels", "won", Some(9)),
            game("variants", "won", Some(9)),
        ];
        for (margin, medals) in [(-16, 0), (-15, 1), (-7, 1), (-6, 2), (0, 2), (1, 3)] {
            let results =
                Results::new(&[&others[..], &[game("original", "lost", Some(margin))]].concat());
            assert_eq!((results.best, results.medals), (Some(margin), medals));
            assert_eq!(
                (
                    results.original.lost,
                    results.variants.won,
                    results.levels[1].counts.won
                ),
                (2, 1, 1)
            );
        }
        assert_eq!(
            (Results::new(&others).best, Results::new(&others).medals),
            (None, 0)
        );
    }
}
