//! The game as general search libraries want it: the sides strictly take turns, so one that would
//! be skipped passes.

use feldzug_rules::{Position, Side, Turn};

/// A turn, or a pass.
pub(crate) type Move = Option<Turn>;

#[derive(Clone, Copy, Hash)]
pub(crate) struct State {
    pub(crate) position: Position,
    pub(crate) mover: Side,
}

impl State {
    pub(crate) fn new(position: &Position) -> State {
        State {
            position: *position,
            mover: position.to_play().expect("the game goes on"),
        }
    }

    pub(crate) fn moves(&self) -> Vec<Move> {
        if self.position.to_play() == Some(!self.mover) {
            return vec![None];
        }
        self.position.turns().into_iter().map(Some).collect()
    }

    pub(crate) fn after(&self, turn: Move) -> State {
        let position = turn.map_or(self.position, |turn| {
            self.position.play(turn).expect("a listed turn is legal")
        });
        State {
            position,
            mover: !self.mover,
        }
    }

    /// The engine's estimate of the final margin of `side`, in hundredths of a point.
    pub(crate) fn value(&self, side: Side) -> f64 {
        100.0 * feldzug_engine::evaluate(&self.position) * f64::from(side.sign())
    }
}
