//! A player's results against each level.

use feldzug_engine::Level;
use feldzug_rules::{Outcome, Position};
use serde::Serialize;

use crate::game::GameState;
use crate::text::Text;

/// How a game against the computer ended for the person.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Finish {
    level: Level,
    score: Score,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Score {
    Won,
    Drawn,
    Lost,
    /// With a hint, with a take-back, or from a position that was set up.
    Assisted,
}

impl Finish {
    /// None unless this is a finished game against the computer.
    pub fn of(game: &GameState) -> Option<Self> {
        let ((side, level), Text(start)) = (game.setup().challenge()?, game.setup().start);
        let assisted = game.revision() > 0 || !game.hinted.is_empty() || start != Position::start(start.settings());
        let score = match game.outcome()? {
            _ if assisted => Score::Assisted,
            Outcome::Win(winner) if winner == side => Score::Won,
            Outcome::Win(_) => Score::Lost,
            Outcome::Draw => Score::Drawn,
        };
        Some(Self { level, score })
    }
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Results {
    levels: Vec<LevelResults>,
    suggested: Option<Text<Level>>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LevelResults {
    level: Text<Level>,
    won: usize,
    drawn: usize,
    lost: usize,
    assisted: usize,
    /// Whether the last two unassisted games were wins.
    #[serde(skip)]
    outgrown: bool,
}

impl Results {
    /// `finishes` begin with the oldest.
    pub fn new(finishes: &[Finish]) -> Self {
        let levels: Vec<_> = Level::ALL.iter().map(|&level| LevelResults::new(level, finishes)).collect();
        let step_up = levels.windows(2).rfind(|pair| pair[0].outgrown && pair[1].won == 0);
        Self { suggested: step_up.map(|pair| pair[1].level), levels }
    }
}

impl LevelResults {
    fn new(level: Level, finishes: &[Finish]) -> Self {
        let scores = || finishes.iter().filter(|finish| finish.level == level).map(|finish| finish.score);
        let count = |wanted| scores().filter(|&score| score == wanted).count();
        Self {
            level: Text(level),
            won: count(Score::Won),
            drawn: count(Score::Drawn),
            lost: count(Score::Lost),
            assisted: count(Score::Assisted),
            outgrown: scores().rev().filter(|&score| score != Score::Assisted).take(2).eq([Score::Won; 2]),
        }
    }
}

#[cfg(test)]
mod tests {
    use Level::{Adept, Classic, Master, Novice};
    use Score::{Assisted, Drawn, Lost, Won};

    use super::*;

    fn suggested(games: &[(Level, Score)]) -> Option<Level> {
        let finishes: Vec<_> = games.iter().map(|&(level, score)| Finish { level, score }).collect();
        Results::new(&finishes).suggested.map(|level| level.0)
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
