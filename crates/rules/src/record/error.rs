use super::partial::PartialSettings;
use crate::{Illegal, ParseError, Turn};

/// A line and a column, both from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) line: usize,
    pub(super) column: usize,
}

impl Place {
    pub(super) const START: Place = Place { line: 1, column: 1 };

    pub(super) fn error(self, fault: RecordFault) -> RecordError {
        RecordError {
            place: self,
            fault,
            fits: Vec::new(),
        }
    }

    /// An error in a piece of notation whose first character stands here.
    pub(super) fn notation(self, error: ParseError) -> RecordError {
        let place = Place {
            column: self.column + error.column() - 1,
            ..self
        };
        place.error(RecordFault::Notation(error))
    }
}

/// A record that cannot be read, with the place of the fault.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {}, column {}: {fault}{}", .place.line, .place.column, advice(.fits))]
pub struct RecordError {
    place: Place,
    fault: RecordFault,
    pub(super) fits: Vec<PartialSettings>,
}

fn advice(fits: &[PartialSettings]) -> String {
    if fits.is_empty() {
        return String::new();
    }
    let tags = Vec::from_iter(fits.iter().map(PartialSettings::to_string));
    format!("; all turns are legal with {}", tags.join(" or "))
}

impl RecordError {
    /// The line, from 1.
    pub const fn line(&self) -> usize {
        self.place.line
    }

    /// The column, in characters from 1.
    pub const fn column(&self) -> usize {
        self.place.column
    }

    /// What is wrong.
    pub const fn fault(&self) -> &RecordFault {
        &self.fault
    }

    /// Each change to the settings that would make all turns legal, such as more rows or another
    /// order.
    ///
    /// ```
    /// use feldzug_rules::Record;
    /// let error = "1. W@e5 F@f1".parse::<Record>().unwrap_err();
    /// assert_eq!(error.fits()[0].rows, Some(5));
    /// ```
    pub fn fits(&self) -> &[PartialSettings] {
        &self.fits
    }
}

/// What is wrong with a record.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it is")]
#[strum(serialize_all = "snake_case")]
pub enum RecordFault {
    #[error("{}", .0.cause())]
    Notation(ParseError),
    #[error("{0} is illegal: {1}")]
    Illegal(Turn, Illegal),
    #[error("{0}")]
    Doubtful(Doubt),
    #[error("a tag's name is letters, digits, '_' and '-', and none that the game itself holds")]
    TagName,
    #[error("this tag contradicts an earlier one")]
    Conflict,
    #[error("this release knows only version 1 of the rules")]
    RulesVersion,
    #[error("this number does not fit: round {0} is being played")]
    RoundNumber(u8),
    #[error("there is no game here")]
    Empty,
    #[error("another game begins here")]
    SeveralGames,
    #[error("a game may take at most 1 MiB")]
    TooLarge,
    #[error("this result contradicts the game")]
    WrongResult,
    #[error("this is not plain text; copy the game out of the document, or save it as a text file")]
    NotText,
    #[error("this link is cut short or has been changed")]
    BrokenLink,
    #[error("this link was made by a newer Feldzug")]
    NewerLink,
}

impl RecordFault {
    /// A stable name for the fault, such as `"wrong_result"`. For `"notation"`, `"illegal"` and
    /// `"doubtful"`, the cause has a code too.
    pub fn code(&self) -> &'static str {
        self.into()
    }
}

const REMARK: &str = "and if it is a remark, put it in {braces}";

/// Why a line could be meant in two ways. Each message names both ways to mend it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum Doubt {
    #[error("this line has more than notation; if it is played, take the rest out, {REMARK}")]
    Words,
    #[error(
        "these brackets hold only actions; if they are played, take the brackets away, {REMARK}"
    )]
    Actions,
    #[error(
        "this bracket swallows a round or a setting; close it above that, or bring that into this line"
    )]
    Swallowed,
    #[error("this line stands apart from the turns; if it is played, join it to them, {REMARK}")]
    Apart,
    #[error("this result would end the game; if it is meant, write it as a Result tag, {REMARK}")]
    Result,
    #[error("this is nearly a setting; if it is one, write it like [Rounds \"8\"], {REMARK}")]
    Setting,
    #[error("this tag stands below the turns; if it counts, move it above them, {REMARK}")]
    TagBelow,
    #[error(
        "this round has words but no step; if a side gave up, write it like [Resigned \"left\"], {REMARK}"
    )]
    Ending,
}

impl Doubt {
    /// A stable name, such as `"tag_below"`.
    pub const fn code(self) -> &'static str {
        [
            "words",
            "actions",
            "swallowed",
            "apart",
            "result",
            "setting",
            "tag_below",
            "ending",
        ][self as usize]
    }
}
