//! A result that was decided and not played out, such as by the host of a room.

use super::signs;
use crate::notation::Cursor;
use crate::{Outcome, Record, Side};

const RESULT: &str = "Result";
const ADJUDICATION: (&str, &str) = ("Termination", "adjudication");

/// How a game counts, whatever its turns are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Decision {
    /// This side has won.
    Win(Side),
    /// Each side gets half a point.
    Draw,
    /// The game counts for nobody.
    CalledOff,
}

impl Decision {
    /// A game that is called off has no winner, and so is given as a draw.
    pub const fn outcome(self) -> Outcome {
        match self {
            Self::Win(side) => Outcome::Win(side),
            Self::Draw | Self::CalledOff => Outcome::Draw,
        }
    }

    const fn result(self) -> &'static str {
        match self {
            Self::Win(Side::Left) => "1-0",
            Self::Win(Side::Right) => "0-1",
            Self::Draw => "1/2-1/2",
            Self::CalledOff => "0-0",
        }
    }

    /// The decision in the value of a `Result` tag.
    fn read(value: &str) -> Option<Self> {
        let mut cursor = Cursor::new(value.trim());
        let decision = match signs::result(&mut cursor) {
            Some(Outcome::Win(side)) => Self::Win(side),
            Some(Outcome::Draw) => Self::Draw,
            None if cursor.eat('0') && cursor.eat_spaced('-') && cursor.eat('0') => Self::CalledOff,
            None => return None,
        };
        cursor.peek().is_none().then_some(decision)
    }
}

impl Record {
    /// The tag `Result`, if the tag `Termination` is `adjudication`. It overrides the turns and a
    /// resignation.
    ///
    /// ```
    /// use feldzug_rules::{Decision, Record, Side};
    /// let mut record: Record = "1. W@e1".parse()?;
    /// record.decide(Decision::Win(Side::Right));
    /// let read: Record = record.to_string().parse()?;
    /// assert_eq!(read.decision(), Some(Decision::Win(Side::Right)));
    /// # Ok::<(), feldzug_rules::RecordError>(())
    /// ```
    pub fn decision(&self) -> Option<Decision> {
        self.tag(ADJUDICATION.0)
            .filter(|how| how.trim().eq_ignore_ascii_case(ADJUDICATION.1))?;
        self.stated_result()
    }

    pub(super) fn stated_result(&self) -> Option<Decision> {
        Decision::read(self.tag(RESULT)?)
    }

    /// Ends the game with this result, or changes the result that it has.
    pub fn decide(&mut self, decision: Decision) {
        // Only a tag's name can be refused, and these are sound.
        self.set_tag(RESULT, decision.result()).ok();
        self.set_tag(ADJUDICATION.0, ADJUDICATION.1).ok();
    }
}
