//! What can happen in a game.

use feldzug_rules::{Side, Turn};

use crate::Name;

/// Something that a side did.
#[derive(Debug, Clone, PartialEq)]
pub struct Event {
    pub side: Side,
    pub action: Action,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    /// Played a turn in the present round; a searching level adds what it expects.
    Turn(Turn, Option<Expectation>),
    /// Withdrew its last turn, and with it all that followed.
    TakeBack,
    /// Asked the friend for a take-back.
    AskTakeBack,
    /// Declined the take-back that was asked for, or withdrew the question.
    DropTakeBack,
    Resignation,
    /// Has watched the campaigns up to this round.
    Seen(u8),
    /// Was given a hint for its turn in the present round.
    Hint,
    /// Took the seat to which it was invited.
    Join,
    /// Changed its name, or removed it.
    Name(Option<Name>),
}

/// What a search expected of the turn that it chose.
#[derive(Debug, Clone, PartialEq)]
pub struct Expectation {
    /// Left's final points minus right's.
    pub margin: f64,
    /// Whether the margin is proved.
    pub exact: bool,
    /// In hidden order, the chance with which the turn was drawn.
    pub chance: Option<f64>,
    /// The turns that were to follow.
    pub replies: Vec<Turn>,
}
