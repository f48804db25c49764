//! A player's results: against each level, against variants, under house rules, and in the Original
//! rules.

use feldzug_engine::Level;
use feldzug_rules::{House, Order, Outcome, Settings};
use serde::{Deserialize, Serialize};

use crate::base::catalogue::MEDALS;
use crate::model::game::GameState;
use crate::model::head_start;

/// How a game against the computer ended for the person. It outlasts the game, so this is a stored
/// form.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    level: Level,
    score: Score,
    rounds: u8,
    field: Field,
    /// The person's, if the game had the usual size and was played to its end.
    margin: Option<i32>,
    /// Older results lack this and the next.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    order: Option<Order>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    lost_with_help: bool,
}

/// What a win does for the ladder of levels: it earns a tick, or else this is why not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Tick {
    Earned,
    Position,
    Help,
    Rounds,
    Order,
    Variant,
    House,
}

impl Tick {
    /// None unless the person has beaten the computer.
    pub(crate) fn of(game: &GameState) -> Option<Self> {
        let (side, _) = game.setup().against_computer()?;
        let finish = Finish::of(game).filter(|_| game.outcome() == Some(Outcome::Win(side)))?;
        if head_start::of(game.setup().start).is_none() {
            Some(Self::Position)
        } else {
            finish.tick()
        }
    }
}

/// A finish with the time of its last turn or its resignation. This is a stored form too.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Finished {
    /// Its [`key`](Self::key), or only the identity of its game.
    pub id: String,
    pub played_at: i64,
    pub finish: Finish,
}

impl Finished {
    pub(crate) fn of(identity: &str, game: &GameState) -> Option<Self> {
        Some(
            Self {
                id: identity.to_owned(),
                played_at: game.played_at(),
                finish: Finish::of(game)?,
            }
            .keyed(),
        )
    }

    pub(crate) fn identity(&self) -> &str {
        self.id.split('@').next().unwrap_or_default()
    }

    /// The same for one ending on every host. A game that has parted may have several.
    pub(crate) fn key(&self) -> String {
        format!("{}@{}", self.identity(), self.played_at)
    }

    pub(crate) fn keyed(self) -> Self {
        Self {
            id: self.key(),
            ..self
        }
    }
}

/// Which results a game belongs to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Field {
    Levels,
    Original,
    Variants,
    House,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Score {
    Won,
    Drawn,
    Lost,
    /// With a hint, a take-back or a head start, or from a position that was set up.
    Assisted,
}

impl Finish {
    /// None unless this is a finished game against the computer, and no challenge.
    pub fn of(game: &GameState) -> Option<Self> {
        if game.setup().challenge.is_some() {
            return None;
        }
        let (side, level) = game.setup().against_computer()?;
        let start = game.setup().start;
        let is_favoured = head_start::of(start).is_none_or(|lead| lead * side.sign() > 0);
        let assisted = game.revision() > 0 || game.hint_count() > 0 || is_favoured;
        let score = match game.outcome()? {
            _ if assisted => Score::Assisted,
            Outcome::Win(winner) if winner == side => Score::Won,
            Outcome::Win(_) => Score::Lost,
            Outcome::Draw => Score::Drawn,
        };
        let field = match game.setup() {
            setup if setup.original => Field::Original,
            _ if start.settings().house() != House::USUAL => Field::House,
            setup if setup.variant.is_some() => Field::Variants,
            _ => Field::Levels,
        };
        let size = |settings: Settings| (settings.rows(), settings.rounds());
        let is_whole =
            game.resigned().is_none() && size(start.settings()) == size(Settings::default());
        let margin = is_whole.then(|| game.position().margin() * side.sign());
        let rounds = start.settings().rounds();
        let order = Some(start.settings().order());
        let lost_with_help = assisted && game.outcome() == Some(Outcome::Win(!side));
        Some(Self {
            level,
            score,
            rounds,
            field,
            margin,
            order,
            lost_with_help,
        })
    }

    fn tick(&self) -> Option<Tick> {
        Some(match self.score {
            Score::Drawn | Score::Lost => return None,
            _ if self.field == Field::Variants => Tick::Variant,
            _ if self.field == Field::House => Tick::House,
            _ if self.field == Field::Original
                || matches!(self.order, Some(Order::LeftFirst | Order::RightFirst)) =>
            {
                Tick::Order
            }
            Score::Assisted => Tick::Help,
            _ if self.rounds != Settings::default().rounds() => Tick::Rounds,
            _ => Tick::Earned,
        })
    }
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Results {
    levels: Vec<LevelResults>,
    /// The level above the highest that has a tick.
    suggested: Option<Level>,
    /// How many of the last games against the levels were lost, all against one.
    #[serde(skip)]
    pub(crate) losses: usize,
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
}

impl Results {
    /// `finishes` begin with the oldest.
    pub fn new(finishes: &[Finish]) -> Self {
        let levels: Vec<_> = Level::ALL
            .iter()
            .map(|&level| LevelResults::new(level, finishes))
            .collect();
        let highest = levels.iter().rposition(|level| level.beaten);
        let of = |field| finishes.iter().filter(move |finish| finish.field == field);
        let last = of(Field::Levels).next_back().map(|finish| finish.level);
        let is_loss =
            |it: &&Finish| Some(it.level) == last && (it.score == Score::Lost || it.lost_with_help);
        let best = of(Field::Original)
            .filter(|finish| finish.score != Score::Assisted)
            .filter_map(|it| it.margin)
            .max();
        Self {
            suggested: highest.and_then(|index| Level::ALL.get(index + 1).copied()),
            losses: of(Field::Levels).rev().take_while(is_loss).count(),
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
        }
    }
}

#[cfg(test)]
mod tests {
    use Level::{Adept, Classic, Master, Novice};
    use Score::{Assisted, Drawn, Lost, Won};

    use super::*;

    fn finish(level: Level, score: Score) -> Finish {
        Finish {
            level,
            score,
            rounds: 8,
            field: Field::Levels,
            margin: None,
            order: None,
            lost_with_help: false,
        }
    }

    fn results(games: &[(Level, Score)]) -> Results {
        Results::new(&Vec::from_iter(
            games.iter().map(|&(level, score)| finish(level, score)),
        ))
    }

    #[test]
    fn medals_go_by_the_best_whole_game_of_the_original_rules_without_help() {
        let game = |field, score, margin| Finish {
            field,
            margin,
            ..finish(Classic, score)
        };
        let others = [
            game(Field::Original, Assisted, Some(9)),
            game(Field::Original, Lost, None),
            game(Field::Levels, Won, Some(9)),
            game(Field::Variants, Won, Some(9)),
        ];
        for (margin, medals) in [(-16, 0), (-15, 1), (-7, 1), (-6, 2), (0, 2), (1, 3)] {
            let results =
                Results::new(&[&others[..], &[game(Field::Original, Lost, Some(margin))]].concat());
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

    #[test]
    fn the_level_above_the_highest_tick_is_suggested() {
        assert_eq!(
            results(&[(Novice, Assisted), (Novice, Drawn)]).suggested,
            None
        );
        assert_eq!(
            results(&[(Novice, Won), (Classic, Lost)]).suggested,
            Some(Classic)
        );
        assert_eq!(
            results(&[(Classic, Won), (Novice, Won)]).suggested,
            Some(Adept)
        );
        assert_eq!(results(&[(Novice, Won), (Master, Won)]).suggested, None);
    }

    #[test]
    fn losses_run_against_one_level_with_help_too() {
        assert_eq!(
            results(&[(Novice, Lost), (Classic, Lost), (Classic, Lost)]).losses,
            2
        );
        assert_eq!(
            results(&[(Classic, Lost), (Classic, Drawn), (Classic, Lost)]).losses,
            1
        );
        let helped = Finish {
            lost_with_help: true,
            ..finish(Classic, Assisted)
        };
        assert_eq!(
            Results::new(&[finish(Classic, Assisted), helped, finish(Classic, Lost)]).losses,
            2
        );
    }
}
