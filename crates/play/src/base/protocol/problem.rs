//! A refusal as it is sent: a stable code, and what the page needs to explain it in its own words.

use std::fmt::Display;

use feldzug_rules::{Cell, Element, Illegal, RecordError, RecordFault};
use serde::Serialize;
use utoipa::ToSchema;

use super::refusal::{Refusal, RoomFault};

/// Messages quote what was sent, which must not make them endless.
const LONGEST_MESSAGE: usize = 400;
/// How many characters are quoted on either side of a fault.
const CONTEXT: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Code {
    BadRequest,
    NotFound,
    NoSeat,
    Forbidden,
    NoHints,
    BadInvite,
    TooLarge,
    TooManyGames,
    OutOfTurn,
    AlreadyPlayed,
    Stale,
    GameOver,
    NothingToTakeBack,
    NotFinished,
    SeatTaken,
    OtherSeat,
    NoOffer,
    TooManyChanges,
    TooManyFacts,
    TooManyDevices,
    Imported,
    FriendGone,
    Room,
    BadName,
    IllegalTurn,
    BadPosition,
    BadRecord,
    BadSettings,
    UnknownOpponent,
    NoPuzzle,
    BadRatings,
    BadBackup,
    NoCookie,
    NewVersion,
    RateLimited,
    Busy,
    Storage,
    UnreadableGame,
    Internal,
}

/// A refusal.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Problem {
    /// A stable code.
    #[schema(value_type = String)]
    pub error: Code,
    /// In English, for people.
    message: String,
    #[serde(flatten)]
    #[schema(ignore, value_type = Object)]
    details: Details,
}

#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
struct Details {
    /// Of an illegal turn, a faulty position or a faulty record.
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<Cell>,
    /// What a wrong conversion should name.
    #[serde(skip_serializing_if = "Option::is_none")]
    element: Option<Element>,
    /// In characters from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    /// In a record, `notation`, `illegal` and `doubtful` have a cause of their own; any other kind
    /// is the cause.
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    quote: Option<Quote>,
    /// Of ratings: the key or the line at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<String>,
    /// The round that a wrong number should name.
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<u8>,
    /// Of a failure to store many games: how many had been stored before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    stored: Option<usize>,
}

/// A line, cut around the character at fault. `at` is empty at the line's end.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Quote {
    before: String,
    at: String,
    after: String,
}

impl Problem {
    pub fn new(error: Code, message: impl Display) -> Self {
        Self {
            error,
            message: message.to_string().chars().take(LONGEST_MESSAGE).collect(),
            details: Details::default(),
        }
    }

    pub fn after_storing(mut self, games: usize) -> Self {
        self.details.stored = Some(games);
        self
    }
}

impl From<&Refusal> for Problem {
    fn from(refusal: &Refusal) -> Self {
        let details = match refusal {
            Refusal::BadPosition(error) => Details {
                column: Some(error.column()),
                ..because(error.fault().code())
            },
            Refusal::ImpossiblePosition(fault) => because(fault.code()),
            Refusal::BadRecord(error, line) => in_record(error, line),
            Refusal::BadNotation(_) => because("notation"),
            Refusal::BadRatings(why) => Details {
                key: why.parts().1,
                ..because(why.parts().0)
            },
            Refusal::BadBackup(why, line) => Details {
                line: Some(*line),
                ..because(why.code())
            },
            Refusal::Room(why) => because(why.into()),
            Refusal::NoPuzzle(why) => because(why.code()),
            Refusal::IllegalTurn(why) => illegal(why),
            _ => Details::default(),
        };
        Self {
            details,
            ..Self::new(code(refusal), refusal)
        }
    }
}

fn code(refusal: &Refusal) -> Code {
    match refusal {
        Refusal::BadRequest(_) => Code::BadRequest,
        Refusal::Unreadable => Code::UnreadableGame,
        Refusal::NoSeat => Code::NoSeat,
        Refusal::OutOfTurn { .. } => Code::OutOfTurn,
        Refusal::AlreadyPlayed { .. } => Code::AlreadyPlayed,
        Refusal::Stale => Code::Stale,
        Refusal::GameOver => Code::GameOver,
        Refusal::NothingToTakeBack => Code::NothingToTakeBack,
        Refusal::NotFinished => Code::NotFinished,
        Refusal::NoHints => Code::NoHints,
        Refusal::SeatTaken => Code::SeatTaken,
        Refusal::BadInvite => Code::BadInvite,
        Refusal::OtherSeat => Code::OtherSeat,
        Refusal::TooManyChanges(_) => Code::TooManyChanges,
        Refusal::TooManyFacts(_) => Code::TooManyFacts,
        Refusal::TooManyDevices(_) => Code::TooManyDevices,
        Refusal::NoOffer => Code::NoOffer,
        Refusal::BadName(_) => Code::BadName,
        Refusal::BadRecord(..) => Code::BadRecord,
        Refusal::BadBackup(..) => Code::BadBackup,
        Refusal::TooManyGames(_) => Code::TooManyGames,
        Refusal::Imported => Code::Imported,
        Refusal::FriendGone => Code::FriendGone,
        Refusal::BadSettings(_) => Code::BadSettings,
        Refusal::UnknownOpponent(_) => Code::UnknownOpponent,
        Refusal::BadRatings(_) => Code::BadRatings,
        Refusal::NoPuzzle(_) => Code::NoPuzzle,
        Refusal::Internal(_) => Code::Internal,
        Refusal::NoSuchGame | Refusal::Room(RoomFault::Gone | RoomFault::Code) => Code::NotFound,
        Refusal::Room(RoomFault::NotOrganiser | RoomFault::Stranger) => Code::NoSeat,
        Refusal::Room(_) => Code::Room,
        Refusal::LargeGame(_) => Code::TooLarge,
        Refusal::IllegalTurn(_) | Refusal::BadNotation(_) => Code::IllegalTurn,
        Refusal::BadPosition(_) | Refusal::ImpossiblePosition(_) => Code::BadPosition,
    }
}

fn because(cause: &'static str) -> Details {
    Details {
        cause: Some(cause),
        ..Details::default()
    }
}

fn illegal(why: &Illegal) -> Details {
    let element = if let Illegal::WrongConversion { becomes, .. } = *why {
        Some(becomes)
    } else {
        None
    };
    Details {
        cell: why.cell(),
        element,
        ..because(why.code())
    }
}

fn in_record(error: &RecordError, line: &str) -> Details {
    let kind = error.fault().code();
    let cause = match error.fault() {
        RecordFault::Illegal(_, why) => illegal(why),
        RecordFault::Doubtful(doubt) => because(doubt.code()),
        RecordFault::Notation(inner) => because(inner.fault().code()),
        RecordFault::RoundNumber(round) => Details {
            round: Some(*round),
            ..because(kind)
        },
        _ => because(kind),
    };
    let at = error.column() - 1;
    let part = |from: usize, to: usize| line.chars().take(to).skip(from).collect::<String>();
    let dots = |cut: bool| if cut { "…" } else { "" };
    let first = at.saturating_sub(CONTEXT);
    let last = at + 1 + CONTEXT;
    let quote = Quote {
        before: format!("{}{}", dots(first > 0), part(first, at)),
        at: part(at, at + 1),
        after: format!(
            "{}{}",
            part(at + 1, last),
            dots(line.chars().nth(last).is_some())
        ),
    };
    Details {
        column: Some(error.column()),
        line: Some(error.line()),
        kind: Some(kind),
        quote: Some(quote),
        ..cause
    }
}
