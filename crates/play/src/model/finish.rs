//! How one game against the computer ended, and what that is worth on the ladder.

use feldzug_engine::Level;
use feldzug_rules::{House, Order, Outcome, Settings};
use serde::{Deserialize, Serialize};

use crate::model::game::GameState;
use crate::model::head_start;
use crate::model::ladder::{self, Climb, Way};

/// How a game against the computer ended for the person. It outlasts the game, so this is a stored
/// form.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    pub(super) level: Level,
    pub(super) score: Score,
    rounds: u8,
    pub(super) field: Field,
    /// The person's, if the game had the usual size and was played to its end.
    pub(super) margin: Option<i32>,
    /// Older results lack this and the next.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    order: Option<Order>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    course: Option<Course>,
}

/// What a [`Score::Assisted`] leaves out, for a game that began on the empty board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Course {
    /// Won, drawn or lost.
    outcome: Score,
    /// The person's. It is negative if the computer had one.
    head_start: i32,
    /// With a hint or a take-back.
    helped: bool,
}

/// What a win does for the ladder of levels: it earns a tick, or else this is why not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Tick {
    Earned,
    Position,
    Help,
    HeadStart,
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
pub(super) enum Field {
    Levels,
    Original,
    Variants,
    House,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Score {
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
        let head_start = head_start::of(start).map(|lead| lead * side.sign());
        let helped = game.revision() > 0 || game.hint_count() > 0;
        let outcome = match game.outcome()? {
            Outcome::Win(winner) if winner == side => Score::Won,
            Outcome::Win(_) => Score::Lost,
            Outcome::Draw => Score::Drawn,
        };
        let is_assisted = helped || head_start.is_none_or(|points| points > 0);
        let score = if is_assisted {
            Score::Assisted
        } else {
            outcome
        };
        let course = head_start.map(|head_start| Course {
            outcome,
            head_start,
            helped,
        });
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
        Some(Self {
            level,
            score,
            rounds,
            field,
            margin,
            order,
            course,
        })
    }

    /// An older result does not tell what help it had, so only one without any has a course.
    fn course(&self) -> Option<Course> {
        let without_help = Course {
            outcome: self.score,
            head_start: 0,
            helped: false,
        };
        self.course
            .or((self.score != Score::Assisted).then_some(without_help))
    }

    fn has_fixed_order(&self) -> bool {
        matches!(self.order, Some(Order::LeftFirst | Order::RightFirst))
    }

    /// The course, if the game had the rules and the length that the ladder takes.
    fn course_on_ladder(&self) -> Option<Course> {
        let is_usual = self.field == Field::Levels && self.rounds == Settings::default().rounds();
        self.course()
            .filter(|_| is_usual && !self.has_fixed_order())
    }

    /// Whether the person has beaten the computer, however.
    pub(crate) fn is_won(&self) -> bool {
        self.course()
            .is_some_and(|course| course.outcome == Score::Won)
    }

    /// None unless the game was on a rung. A win in spite of the computer's head start counts as an
    /// even game.
    pub(crate) fn climb(&self) -> Option<Climb> {
        let Course {
            outcome,
            head_start,
            helped,
        } = self.course_on_ladder()?;
        let (way, head_start) = match outcome {
            Score::Lost => (Way::Down, head_start),
            Score::Won if !helped => (Way::Up, head_start.max(0)),
            _ => (Way::Stay, head_start),
        };
        Some(Climb {
            rung: ladder::find(self.level, head_start)?,
            way,
            margin: self.margin,
        })
    }

    /// The margin less the head start, of a whole game on the ladder's terms without a hint or a
    /// take-back.
    pub(super) fn margin_on_the_board(&self) -> Option<i32> {
        let course = self.course_on_ladder().filter(|course| !course.helped)?;
        Some(self.margin?.saturating_sub(course.head_start))
    }

    pub(super) fn tick(&self) -> Option<Tick> {
        Some(match self.score {
            Score::Drawn | Score::Lost => return None,
            _ if self.field == Field::Variants => Tick::Variant,
            _ if self.field == Field::House => Tick::House,
            _ if self.field == Field::Original || self.has_fixed_order() => Tick::Order,
            Score::Assisted if self.course.is_some_and(|it| !it.helped) => Tick::HeadStart,
            Score::Assisted => Tick::Help,
            _ if self.rounds != Settings::default().rounds() => Tick::Rounds,
            _ => Tick::Earned,
        })
    }
}
