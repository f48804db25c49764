//! What is wrong with a turn or a position.

use feldzug_rules::{Cell, Element, Illegal};
use serde::Serialize;

use super::Text;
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
}

impl Refusal {
    /// The details, if an illegal turn or a faulty position was refused.
    pub fn fault(&self) -> Option<Fault> {
        match self {
            Refusal::BadPosition(error) => {
                Some(Fault { cause: error.fault().code(), column: Some(error.column()), ..Fault::default() })
            }
            Refusal::IllegalTurn(TurnError::Notation(_)) => Some(Fault { cause: "notation", ..Fault::default() }),
            Refusal::IllegalTurn(TurnError::Rule(illegal)) => Some(Fault {
                cause: illegal.code(),
                cell: illegal.cell().map(Text),
                element: match *illegal {
                    Illegal::WrongConversion { becomes, .. } => Some(Text(becomes)),
                    _ => None,
                },
                column: None,
            }),
            _ => None,
        }
    }
}
