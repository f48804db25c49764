//! What is wrong with a turn, a position or a record.

use feldzug_rules::{Cell, Element, Illegal, RecordError, RecordFault};
use serde::Serialize;

use super::{Quote, Text};
use crate::{Refusal, TurnError};

/// What the page needs to explain a refusal in its own words.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Fault {
    cause: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<Text<Cell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    element: Option<Text<Element>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    #[serde(flatten)]
    record: Option<InRecord>,
}

#[derive(Debug, Clone, Serialize)]
struct InRecord {
    /// `notation` and `illegal` have a cause of their own; any other kind is the cause.
    kind: &'static str,
    line: usize,
    quote: Quote,
    /// The round that a wrong number should name.
    round: Option<u8>,
}

impl Fault {
    fn illegal(illegal: &Illegal) -> Self {
        let element = match *illegal {
            Illegal::WrongConversion { becomes, .. } => Some(Text(becomes)),
            _ => None,
        };
        Self { cause: illegal.code(), cell: illegal.cell().map(Text), element, ..Self::default() }
    }

    fn in_record(error: &RecordError, quote: Quote) -> Self {
        let kind = error.fault().code();
        let because = |cause| Self { cause, ..Self::default() };
        let (fault, round) = match error.fault() {
            RecordFault::Illegal(_, illegal) => (Self::illegal(illegal), None),
            RecordFault::Notation(inner) => (because(inner.fault().code()), None),
            RecordFault::RoundNumber(round) => (because(kind), Some(*round)),
            _ => (because(kind), None),
        };
        Self {
            column: Some(error.column()),
            record: Some(InRecord { kind, line: error.line(), quote, round }),
            ..fault
        }
    }
}

impl Refusal {
    /// The details, if an illegal turn, a faulty position or a faulty record was refused.
    pub fn fault(&self) -> Option<Fault> {
        match self {
            Refusal::BadPosition(error) => {
                Some(Fault { cause: error.fault().code(), column: Some(error.column()), ..Fault::default() })
            }
            Refusal::BadRecord(quote, error) => Some(Fault::in_record(error, Quote::clone(quote))),
            Refusal::IllegalTurn(TurnError::Notation(_)) => Some(Fault { cause: "notation", ..Fault::default() }),
            Refusal::IllegalTurn(TurnError::Rule(illegal)) => Some(Fault::illegal(illegal)),
            _ => None,
        }
    }
}
