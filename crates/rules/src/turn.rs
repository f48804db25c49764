use std::fmt;

use crate::{Cell, Element, Side};

/// One step of a turn. Moves and conversions are *actions*.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, derive_more::Display)]
pub enum Step {
    /// A new unit on a free cell: `W@e2`.
    #[display("{element}@{cell}")]
    Place {
        /// Where it is put.
        cell: Cell,
        /// What it is.
        element: Element,
    },
    /// A unit goes to any other free cell of its side: `e2-b4`.
    #[display("{from}-{to}")]
    Move {
        /// Where it stands.
        from: Cell,
        /// Where it goes.
        to: Cell,
    },
    /// A unit changes its element: `e2=P`.
    #[display("{cell}={element}")]
    Convert {
        /// Where it stands.
        cell: Cell,
        /// What it becomes.
        element: Element,
    },
}

impl Step {
    /// The cell on which the unit stands after the step.
    pub const fn target(self) -> Cell {
        match self {
            Step::Place { cell, .. } | Step::Convert { cell, .. } | Step::Move { to: cell, .. } => {
                cell
            }
        }
    }
}

/// One to three steps, such as `W@e2,e2=P,d1-b3`. Only a position can tell whether they are legal.
#[derive(Clone, Copy, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{}", Vec::from_iter(self.steps().iter().map(Step::to_string)).join(","))]
pub struct Turn {
    /// The first step fills the unused places, so that equal turns are equal here.
    steps: [Step; 3],
    len: u8,
}

impl Turn {
    /// The turn with these steps; `None` unless there are one to three.
    pub fn new(steps: &[Step]) -> Option<Turn> {
        let mut turn = Turn::starting(*steps.first()?);
        turn.steps.get_mut(..steps.len())?.copy_from_slice(steps);
        turn.len = steps.len() as u8;
        Some(turn)
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps[..self.len.into()]
    }

    /// The side on whose half the first step ends. For a legal turn, that is who plays it.
    pub const fn side(self) -> Side {
        self.steps[0].target().side()
    }

    pub(crate) fn starting(step: Step) -> Turn {
        Turn {
            steps: [step; 3],
            len: 1,
        }
    }

    /// The turn with one more step; `None` if it has three.
    pub(crate) fn then(mut self, step: Step) -> Option<Turn> {
        *self.steps.get_mut(usize::from(self.len))? = step;
        self.len += 1;
        Some(self)
    }
}

impl fmt::Debug for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Turn({self})")
    }
}
