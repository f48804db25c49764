//! A player's results: against each level, against variants, and in the Original rules.

use feldzug_engine::Level;
use feldzug_rules::{Outcome, Settings};
use serde::{Deserialize, Serialize};

use crate::catalogue::MEDALS;
use crate::game::GameState;
use crate::head_start;

/// How a game against the computer ended for the person. It outlasts the game, so this is a stored form.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    level: Level,
    score: Score,
    rounds: u8,
    field: Field,
    /// The person's, if the game had the usual size and was played to its end.
    margin: Option<i32>,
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
        Some(Self { id: identity.to_owned(), played_at: game.played_at, finish: Finish::of(game)? }.keyed())
    }

    pub(crate) fn identity(&self) -> &str {
        self.id.split('@').next().unwrap_or_default()
    }

    /// The same for one ending on every host. A game that has parted may have several.
    pub(crate) fn key(&self) -> String {
        format!("{}@{}", self.identity(), self.played_at)
    }

    pub(crate) fn keyed(self) -> Self {
        Self { id: self.key(), ..self }
    }
}

/// Which results a game belongs to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Field {
    Levels,
    Original,
    Variants,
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
    /// None unless this is a finished game against the computer.
    pub fn of(game: &GameState) -> Option<Self> {
        let ((side, level), start) = (game.setup().challenge()?, game.setup().start);
        let is_favoured = head_start::of(start).is_none_or(|lead| lead * side.sign() > 0);
        let assisted = game.revision() > 0 || !game.hinted.is_empty() || is_favoured;
        let score = match game.outcome()? {
            _ if assisted => Score::Assisted,
            Outcome::Win(winner) if winner == side => Score::Won,
            Outcome::Win(_) => Score::Lost,
            Outcome::Draw => Score::Drawn,
        };
        let field = match game.setup() {
            setup if setup.original => Field::Original,
            setup if setup.variant.is_some() => Field::Variants,
            _ => Field::Levels,
        };
        let size = |settings: Settings| (settings.rows(), settings.rounds());
        let is_whole = game.resigned.is_none() && size(start.settings()) == size(Settings::default());
        let margin = is_whole.then(|| game.position().margin() * side.sign());
        Some(Self { level, score, rounds: start.settings().rounds(), field, margin })
    }
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Results {
    levels: Vec<LevelResults>,
    suggested: Option<Level>,
    original: Counts,
    /// The best margin in the Original rules, without help.
    best: Option<i32>,
    /// How many medals that has earned.
    medals: usize,
    variants: Counts,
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
        let count = |wanted| finishes.clone().filter(|finish| finish.score == wanted).count();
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
    /// Whether the last two games that count for moving up were wins: those of the usual length, without help.
    #[serde(skip)]
    outgrown: bool,
    /// Whether any such game was.
    #[serde(skip)]
    beaten: bool,
}

impl Results {
    /// `finishes` begin with the oldest.
    pub fn new(finishes: &[Finish]) -> Self {
        let levels: Vec<_> = Level::ALL.iter().map(|&level| LevelResults::new(level, finishes)).collect();
        let step_up = levels.windows(2).rfind(|pair| pair[0].outgrown && !pair[1].beaten);
        let of = |field| finishes.iter().filter(move |finish| finish.field == field);
        let best =
            of(Field::Original).filter(|finish| finish.score != Score::Assisted).filter_map(|it| it.margin).max();
        Self {
            suggested: step_up.map(|pair| pair[1].level),
            levels,
            original: Counts::new(of(Field::Original)),
            best,
            medals: MEDALS.into_iter().filter(|&least| best >= Some(least)).count(),
            variants: Counts::new(of(Field::Variants)),
            unreadable: 0,
        }
    }
}

impl LevelResults {
    fn new(level: Level, finishes: &[Finish]) -> Self {
        let own = || finishes.iter().filter(|finish| finish.level == level && finish.field == Field::Levels);
        let counts =
            |finish: &&Finish| finish.score != Score::Assisted && finish.rounds == Settings::default().rounds();
        let counted = || own().filter(counts).map(|finish| finish.score);
        Self {
            level,
            counts: Counts::new(own()),
            outgrown: counted().rev().take(2).eq([Score::Won; 2]),
            beaten: counted().any(|score| score == Score::Won),
        }
    }
}

#[cfg(test)]
mod tests {
    use Level::{Adept, Classic, Master, Novice};
    use Score::{Assisted, Drawn, Lost, Won};

    use super::*;

    fn suggested(games: &[(Level, Score)]) -> Option<Level> {
        let finishes: Vec<_> = games
            .iter()
            .map(|&(level, score)| Finish { level, score, rounds: 8, field: Field::Levels, margin: None })
            .collect();
        Results::new(&finishes).suggested
    }

    #[test]
    fn games_of_another_length_are_counted_but_neither_bring_nor_end_a_suggestion() {
        let game = |level, score, rounds| Finish { level, score, rounds, field: Field::Levels, margin: None };
        let short = Results::new(&[game(Novice, Won, 1), game(Novice, Won, 1)]);
        assert_eq!((short.levels[0].counts.won, short.suggested), (2, None));
        let mixed = [game(Novice, Won, 8), game(Novice, Lost, 2), game(Novice, Won, 8), game(Classic, Won, 1)];
        assert_eq!(Results::new(&mixed).suggested, Some(Classic));
    }

    #[test]
    fn medals_go_by_the_best_whole_game_of_the_original_rules_without_help() {
        let game = |field, score, margin| Finish { level: Classic, score, rounds: 8, field, margin };
        let others = [
            game(Field::Original, Assisted, Some(9)),
            game(Field::Original, Lost, None),
            game(Field::Levels, Won, Some(9)),
            game(Field::Variants, Won, Some(9)),
        ];
        for (margin, medals) in [(-16, 0), (-15, 1), (-7, 1), (-6, 2), (0, 2), (1, 3)] {
            let results = Results::new(&[&others[..], &[game(Field::Original, Lost, Some(margin))]].concat());
            assert_eq!((results.best, results.medals), (Some(margin), medals));
            assert_eq!((results.original.lost, results.variants.won, results.levels[1].counts.won), (2, 1, 1));
        }
        assert_eq!((Results::new(&others).best, Results::new(&others).medals), (None, 0));
    }

    #[test]
    fn two_wins_in_a_row_suggest_the_next_level_until_it_is_beaten() {
        assert_eq!(suggested(&[(Novice, Won)]), None);
        assert_eq!(suggested(&[(Novice, Won), (Novice, Assisted)]), None);
        assert_eq!(suggested(&[(Novice, Won), (Novice, Drawn), (Novice, Won)]), None);
        assert_eq!(suggested(&[(Novice, Won), (Novice, Won), (Novice, Lost)]), None);
        assert_eq!(suggested(&[(Novice, Won), (Classic, Lost), (Novice, Assisted), (Novice, Won)]), Some(Classic));
        assert_eq!(suggested(&[(Novice, Won), (Novice, Won), (Classic, Won)]), None);
        assert_eq!(suggested(&[(Novice, Won), (Novice, Won), (Classic, Won), (Classic, Won)]), Some(Adept));
        assert_eq!(suggested(&[(Master, Won), (Master, Won)]), None);
    }
}
