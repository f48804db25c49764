//! Why the computer played a turn.

use feldzug_engine::Level;
use feldzug_rules::{Order, Position, Side, Turn};
use serde::Serialize;

use crate::base::sides::Seats;
use crate::host::{Context, Flow, Watched};
use crate::model::game::{Expectation, GameState};
use crate::views::{RatedTurn, StepView};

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
        game.turns_shown_to(seats)
            .filter_map(|(before, turn)| Self::of(game, before, turn))
            .collect()
    }

    /// None for a person's turn.
    fn of(game: &GameState, before: Position, turn: Turn) -> Option<Self> {
        let round = before.round();
        let side = turn.side();
        let thinking = match game.setup().level(side)? {
            Level::Novice => Thinking::Novice,
            Level::Classic => {
                let ratings = game.setup().ratings(side)?;
                Thinking::Classic(RatedTurn::new(ratings, &before, turn).ok()?)
            }
            level => {
                let expected = game.expectation(round, side)?;
                let mut outlook = Outlook::new(level, before, turn, expected);
                // The turns that the search expects would be a hint.
                if game.outcome().is_none() {
                    outlook.line.truncate(1);
                }
                Thinking::Search(outlook)
            }
        };
        Some(Self {
            round,
            side,
            thinking,
        })
    }
}

impl Outlook {
    fn new(level: Level, before: Position, turn: Turn, expected: &Expectation) -> Self {
        let basis = match level {
            Level::Adept => Basis::Standing,
            // In hidden order turns are drawn by lot, so a margin is only an average.
            _ if expected.exact && before.settings().order() != Order::Hidden => Basis::Exact,
            _ => Basis::Estimate,
        };
        let mut turns = vec![turn];
        if basis != Basis::Standing {
            turns.extend(&expected.replies);
        }
        Self {
            margin: expected.margin,
            basis,
            chance: expected.chance,
            line: line(before, &turns),
        }
    }
}

/// The `turns` with their rounds. The line ends after a turn that cannot be played.
fn line(mut position: Position, turns: &[Turn]) -> Vec<LineTurn> {
    let mut line = Vec::new();
    for &turn in turns {
        line.push(LineTurn {
            round: position.round(),
            side: turn.side(),
            steps: StepView::all(turn.steps()),
        });
        match position.play(turn) {
            Ok(next) => position = next,
            Err(_) => break,
        }
    }
    line
}

pub(crate) fn thoughts(Watched(loaded): Watched, _: &mut Context) -> Flow<Vec<Thoughts>> {
    Ok(Thoughts::all(&loaded.game, loaded.seats))
}
