//! Why the computer played a turn.

use feldzug_engine::Level;
use feldzug_rules::{Order, Position, Side, Turn};
use serde::Serialize;

use crate::base::sides::Seats;
use crate::host::{Context, Flow, Watched};
use crate::model::game::{Expectation, GameState};
use crate::views::RatedTurn;
use crate::views::StepView;

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Thoughts {
    round: u8,
    side: Side,
    #[serde(flatten)]
    thinking: Thinking,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Thinking {
    Novice,
    Classic(RatedTurn),
    Search(Outlook),
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Outlook {
    margin: f64,
    basis: Basis,
    chance: Option<f64>,
    /// The turn, and those expected after it.
    line: Vec<LineTurn>,
}

/// What a margin rests on.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Basis {
    Exact,
    Estimate,
    /// The board as it stands, with no reply considered.
    Standing,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LineTurn {
    round: u8,
    side: Side,
    steps: Vec<StepView>,
}

impl Thoughts {
    /// The reasons for each turn of the computer that `seats` may see.
    pub fn all(game: &GameState, seats: Seats) -> Vec<Self> {
        let explain = |(before, turn): (Position, Turn)| {
            let (round, side) = (before.round(), turn.side());
            let thinking = match game.setup().level(side)? {
                Level::Novice => Thinking::Novice,
                Level::Classic => Thinking::Classic(
                    RatedTurn::new(game.setup().ratings(side)?, &before, turn).ok()?,
                ),
                level => Thinking::Search(Outlook::new(
                    level,
                    before,
                    turn,
                    game.expectation(round, side)?,
                )),
            };
            Some(Self {
                round,
                side,
                thinking,
            })
        };
        game.turns_shown_to(seats).filter_map(explain).collect()
    }
}

impl Outlook {
    fn new(level: Level, before: Position, turn: Turn, expected: &Expectation) -> Self {
        let basis = match level {
            Level::Adept => Basis::Standing,
            // A game of chance has only an average.
            _ if expected.exact && before.settings().order() != Order::Hidden => Basis::Exact,
            _ => Basis::Estimate,
        };
        let replies = expected
            .replies
            .iter()
            .copied()
            .filter(|_| basis != Basis::Standing);
        let line = std::iter::once(turn)
            .chain(replies)
            .scan(Some(before), |position, turn| {
                let now = (*position)?;
                *position = now.play(turn).ok();
                Some(LineTurn {
                    round: now.round(),
                    side: turn.side(),
                    steps: StepView::all(turn.steps()),
                })
            });
        Self {
            margin: expected.margin,
            basis,
            chance: expected.chance,
            line: line.collect(),
        }
    }
}

pub(crate) fn thoughts(Watched(loaded): Watched, _: &mut Context) -> Flow<Vec<Thoughts>> {
    Ok(Thoughts::all(&loaded.game, loaded.seats))
}
