//! What the reader asks about a text, and the answers that it takes.

use std::collections::BTreeMap;

use super::error::{Doubt, Place, RecordError, RecordFault};
use super::partial::PartialSettings;
use crate::{Record, Side, Step};

/// What a player says that a line is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    /// It counts: its steps are played, and its result or setting holds.
    Turn,
    /// Only the steps before its first word are played.
    Opening,
    /// It is a comment. Where only its brackets were in doubt, they are.
    Remark,
    /// It is a comment, and the [settings that it mentions](Question::settings) hold.
    Setting,
    /// It is a comment which says that this side gave up. This answers [`Doubt::Ending`].
    Resigned(Side),
}

/// The choice for each line that has one, by its number from 1.
#[derive(Debug, Clone, Default)]
pub struct Choices(pub BTreeMap<usize, Choice>);

impl Choices {
    pub(super) fn of(&self, line: usize) -> Option<Choice> {
        self.0.get(&line).copied()
    }
}

/// A line that the reader asks about.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    /// Its number, from 1.
    pub line: usize,
    /// Its text, without wrappers.
    pub text: String,
    /// Why it asks.
    pub doubt: Doubt,
    /// The steps before its first word, if more follow that.
    pub opening: Vec<Step>,
    /// The settings that its words mention, if it is asked about for their sake.
    pub settings: PartialSettings,
    /// What is wrong with the first word in it that is nearly a step.
    pub fault: Option<RecordError>,
}

/// One game of a text, as far as it is understood.
#[derive(Debug, Clone, Default)]
pub struct Reading {
    /// It is the game only if there is no question and no fault.
    pub record: Record,
    /// From the top.
    pub questions: Vec<Question>,
    /// What ended the reading. Below an open question it may be no more than its consequence.
    pub fault: Option<RecordError>,
    /// Whether the game is in a link, and not in notation.
    pub is_link: bool,
    /// The line at which the game begins, from 1.
    pub line: usize,
    /// The settings that the text states or the player has chosen; the others are assumed. It is
    /// `None` if none can be chosen, as for a link or a game with a `Position`.
    pub stated: Option<PartialSettings>,
}

impl Reading {
    pub(super) fn of(game: Result<Record, RecordError>) -> Reading {
        Reading {
            fault: game.as_ref().err().cloned(),
            record: game.unwrap_or_default(),
            ..Reading::default()
        }
    }

    /// The game, or else the first question or the fault.
    pub fn game(self) -> Result<Record, RecordError> {
        let refusal = |it: Question| {
            it.fault.unwrap_or(
                Place {
                    line: it.line,
                    column: 1,
                }
                .error(RecordFault::Doubtful(it.doubt)),
            )
        };
        self.questions
            .into_iter()
            .next()
            .map(refusal)
            .or(self.fault)
            .map_or(Ok(self.record), Err)
    }
}
