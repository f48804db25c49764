//! Why a request is turned down.

use crate::base::catalogue::{LARGEST_RATING, LARGEST_RATINGS_FILE};
use feldzug_engine::Error as Failure;
use feldzug_rules::{Fault, Illegal, ParseError, RecordError, Side};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{0}")]
    BadRequest(String),
    #[error("there is no game with this id")]
    NoSuchGame,
    #[error("this game cannot be read")]
    Unreadable,
    #[error("you do not hold this seat in the game")]
    NoSeat,
    #[error("it is not {side}'s turn in round {round}")]
    OutOfTurn { side: Side, round: u32 },
    #[error("{side} has already played another turn in round {round}")]
    AlreadyPlayed { side: Side, round: u32 },
    #[error("the game has changed since you last saw it; fetch it again")]
    Stale,
    #[error("the game is over")]
    GameOver,
    #[error("there is no turn that you may take back")]
    NothingToTakeBack,
    #[error("the game is not finished yet")]
    NotFinished,
    #[error("hints are given only in games against the computer")]
    NoHints,
    #[error("somebody else has taken the seat")]
    SeatTaken,
    #[error("this is no invitation to this game")]
    BadInvite,
    #[error("you already hold the other seat in this game")]
    OtherSeat,
    #[error("a seat can be loaded by at most {0} devices and links")]
    TooManyDevices(usize),
    #[error("after {0} changes a game can only be played to its end")]
    TooManyChanges(u32),
    #[error("a player's progress can hold at most {0} facts")]
    TooManyFacts(usize),
    #[error("there is no take-back for you to answer")]
    NoOffer,
    #[error("name: {0}")]
    BadName(String),
    #[error("illegal turn: {0}")]
    IllegalTurn(#[from] Illegal),
    #[error("illegal turn: {0}")]
    BadNotation(ParseError),
    #[error("bad position: {0}")]
    BadPosition(ParseError),
    #[error("bad position: {0}")]
    ImpossiblePosition(Fault),
    /// With the text of the line at fault.
    #[error("{0}")]
    BadRecord(RecordError, String),
    #[error("line {1} of the backup: {0}")]
    BadBackup(BadBackup, usize),
    #[error("a file may hold at most {0} games")]
    TooManyGames(usize),
    #[error("game {0} takes more than 1 MiB once it is written as a record in UTF-8")]
    LargeGame(usize),
    #[error("an imported game can only be looked at")]
    Imported,
    #[error("your friend has deleted this game")]
    FriendGone,
    #[error("{0}")]
    BadRatings(#[from] BadRatings),
    #[error("this position makes no puzzle: {0}")]
    NoPuzzle(NoPuzzle),
    #[error("{0}")]
    BadSettings(String),
    #[error("opponent: {0}")]
    UnknownOpponent(String),
    #[error(transparent)]
    Room(#[from] RoomFault),
    #[error("internal error: {0}")]
    Internal(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NoPuzzle {
    #[error("the game is over")]
    Over,
    #[error("in hidden order no turn is sure to win")]
    Hidden,
    #[error("it is not in the last round")]
    TooEarly,
    #[error("the best turn only draws")]
    Draws,
    #[error("even the best turn loses")]
    Loses,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BadBackup {
    #[error("it was made by a newer Feldzug")]
    Newer,
    #[error("it has been changed, or a line above it is missing")]
    Changed,
    #[error("it holds no possible game or result")]
    Impossible,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", prefix = "room_")]
pub enum RoomFault {
    #[error("this room does not exist, or has been deleted")]
    Gone,
    #[error("in a room, only its host can do this")]
    #[strum(serialize = "not_host")]
    NotOrganiser,
    #[error("you are not in this room")]
    Stranger,
    #[error("this device has a seat in the room already")]
    Seated,
    #[error("the room's door is closed")]
    Closed,
    #[error("the room is full")]
    Full,
    #[error("the room has played its last heat")]
    Over,
    #[error("a name that can be seen is needed")]
    Nameless,
    #[error("a heat needs two players")]
    TooFew,
    #[error("a game of this heat is still undecided")]
    Running,
    #[error("every pairing that is left repeats a game")]
    Repeat,
    #[error("no room has this code, or it has expired")]
    Code,
    #[error("nobody in the room has this name")]
    NoSuchName,
}

impl BadBackup {
    pub(super) fn code(self) -> &'static str {
        match self {
            Self::Newer => "backup_newer",
            Self::Changed => "backup_changed",
            Self::Impossible => "backup_impossible",
        }
    }
}

impl NoPuzzle {
    pub(super) fn code(self) -> &'static str {
        match self {
            Self::Over => "puzzle_over",
            Self::Hidden => "puzzle_hidden",
            Self::TooEarly => "puzzle_too_early",
            Self::Draws => "puzzle_draws",
            Self::Loses => "puzzle_loses",
        }
    }
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Illegal(illegal) => illegal.into(),
            Failure::HiddenOrder | Failure::NotLastRound => {
                Self::BadRequest(format!("position: {failure}"))
            }
            other => Self::Internal(other.to_string()),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadRatings {
    #[error("{0}: expected a whole number from -{LARGEST_RATING} to {LARGEST_RATING}")]
    Number(&'static str),
    #[error("{0}: expected true or false")]
    Flag(&'static str),
    #[error("line {0}, at {1:?}: {2}")]
    File(usize, String, String),
    #[error("expected the 16 or 19 values of a variant, with _ between them")]
    Code,
    #[error("a file of ratings may take at most {LARGEST_RATINGS_FILE} bytes")]
    TooLarge,
    /// With the keys that it could have.
    #[error("this file has no ratings; give at least one of {0}")]
    Empty(String),
}

impl BadRatings {
    /// A stable name for the cause, and the key or line at fault.
    pub(crate) fn parts(&self) -> (&'static str, Option<String>) {
        match self {
            Self::Number(key) => ("ratings_number", Some((*key).into())),
            Self::Flag(key) => ("ratings_flag", Some((*key).into())),
            Self::File(_, line, _) => ("ratings_line", Some(line.clone())),
            Self::Code => ("ratings_code", None),
            Self::TooLarge => ("ratings_size", None),
            Self::Empty(_) => ("ratings_empty", None),
        }
    }
}
