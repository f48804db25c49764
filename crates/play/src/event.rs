//! What can happen in a game.

use feldzug_rules::{Side, Turn};

/// Something that a side did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Event {
    pub side: Side,
    pub action: Action,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Played a turn in the present round.
    Turn(Turn),
    /// Withdrew its last turn, and with it all that followed.
    TakeBack,
    Resignation,
    /// Has watched the campaigns up to this round.
    Seen(u8),
}
