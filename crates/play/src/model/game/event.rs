//! What can happen in a game. These are stored forms: a field or a kind may be added, but never
//! changed.

use std::ops::Not;

use feldzug_rules::{Side, Turn};
use serde::{Deserialize, Serialize};

use super::name::Name;
use super::number_as_text;
use super::winner::Winner;

/// Something that a side did, such as `{"side": "left", "kind": "turn", "detail": "W@e1", "at":
/// 1798200000000}`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub side: Side,
    /// In milliseconds since 1970. An event gets its time when it is handed to the host.
    pub at: i64,
    #[serde(flatten)]
    pub action: Action,
    /// With a searching level's turn, what it expected.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub analysis: Option<Expectation>,
    /// With a take-back, whether clocks that have started run on. Without it they stop if a side is
    /// left with no turn, which is how games from database version 5 were timed.
    #[serde(default, rename = "clocksRunOn", skip_serializing_if = "Not::not")]
    pub clocks_run_on: bool,
}

impl Event {
    pub fn new(side: Side, action: Action) -> Self {
        Self {
            side,
            at: 0,
            action,
            analysis: None,
            clocks_run_on: false,
        }
    }

    pub fn turn(turn: Turn) -> Self {
        Self::new(turn.side(), Action::Turn(turn))
    }

    /// The event that gives `side` its name, unless that is empty.
    pub(crate) fn naming(side: Side, name: Name) -> Option<Self> {
        let has_name = name.get().is_some();
        has_name.then_some(Self::new(side, Action::Name(name)))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", content = "detail", rename_all = "kebab-case")]
pub enum Action {
    /// Played a turn in the present round.
    Turn(Turn),
    /// Withdrew its last turn, and with it all that followed.
    TakeBack,
    /// The computer withdrew its sealed turn, as the game had gone on from here on another host.
    Unseal,
    /// Asked the friend for a take-back.
    AskTakeBack,
    /// Declined the take-back that was asked for, or withdrew the question.
    DropTakeBack,
    Resignation,
    OutOfTime,
    /// In hidden order both sides ran out of time at once. The game counts for nobody.
    BothOutOfTime,
    /// Like `Downtime`, but the clocks ran again at once. Only games from database version 5 have it.
    Outage(#[serde(with = "number_as_text")] i64),
    /// The server could not be played on from this time until the event's, and the clocks then wait
    /// for both sides. It is no side's doing. If the system's clock was set back meanwhile, the
    /// event's time is the earlier one.
    Downtime(#[serde(with = "number_as_text")] i64),
    /// Was heard from while the clocks waited after a downtime, or opened a room's game for the
    /// first time.
    Return,
    /// A room's organiser stopped the clocks. Like the next three, it is no side's doing.
    StopClocks,
    StartClocks,
    /// No clock runs before this time, as a player is still watching the end of their last game.
    Delay(#[serde(with = "number_as_text")] i64),
    /// The result was set, in place of any that the game had.
    Decide(Winner),
    /// Ended a rematch before its own first turn. It counts for nobody. In database version 5, a
    /// room's organiser ended a game this way too.
    CallOff,
    /// Has watched the campaigns up to this round.
    Seen(#[serde(with = "number_as_text")] u8),
    /// Was given a hint for its turn in the present round.
    Hint,
    /// Took the seat to which it was invited.
    Join,
    /// Changed its name, or removed it.
    Name(Name),
    /// Ended a game by post, so the friend has yet to get its last link.
    OweLink,
    /// Copied or sent that link.
    SendLink,
}

impl Action {
    /// Whether it only says what a player has seen, sent or is called. That may follow the game's
    /// end, and two versions of a game that differ only in it are one.
    pub(crate) fn is_remark(&self) -> bool {
        matches!(
            self,
            Self::Seen(_) | Self::Name(_) | Self::OweLink | Self::SendLink
        )
    }

    /// Whether a player who has not seen this action has an outdated view of the play.
    pub(super) fn changes_play(&self) -> bool {
        let is_about_clocks = matches!(
            self,
            Self::Outage(_)
                | Self::Downtime(_)
                | Self::Return
                | Self::StopClocks
                | Self::StartClocks
                | Self::Delay(_)
        );
        !self.is_remark() && !is_about_clocks && !matches!(self, Self::Hint | Self::Join)
    }
}

/// What a search expected of the turn that it chose.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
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
