//! Game records (`.fzg`).

mod choices;
mod decision;
mod ending;
mod error;
mod escaped;
mod fitting;
mod games;
mod kinds;
mod lines;
mod link;
mod partial;
mod pieces;
mod read;
mod signs;
mod steps;
mod tags;
mod turns;
mod wording;
mod write;

pub use choices::{Choice, Choices, Question, Reading};
pub use decision::Decision;
pub use error::{Doubt, RecordError, RecordFault};
pub use partial::PartialSettings;

use crate::{Game, Illegal, Outcome, Side, Turn};

const ON_TIME: (&str, &str) = ("Termination", "time forfeit");

/// A game with its tags and comments. It is read with `parse` and written with `to_string`.
///
/// ```
/// use feldzug_rules::Record;
/// let record: Record = "[Left \"Player\"]\n[Rounds \"1\"]\n1. W@e1 {bold} F@f1".parse()?;
/// assert_eq!(record.tag("Left"), Some("Player"));
/// assert_eq!(record.outcome().map(|outcome| outcome.name()), Some("left"));
/// assert_eq!(record.to_string().parse::<Record>()?, record);
/// # Ok::<(), feldzug_rules::RecordError>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Record {
    game: Game,
    resigned: Option<Side>,
    /// The tags that say nothing about the game's course, in their order.
    tags: Vec<(String, String)>,
    /// Each comment, after the number of turns that stand before it.
    comments: Vec<(usize, String)>,
}

impl Record {
    /// The version of the rules that this release plays; it is written as the `Rules` tag.
    pub const RULES_VERSION: u32 = 1;

    /// The most text that one game may take: 1 MiB.
    pub const MAX_BYTES: usize = 1 << 20;

    /// A record of `game` with no tags or comments.
    pub fn new(game: Game) -> Record {
        Record {
            game,
            ..Record::default()
        }
    }

    /// The start and the turns.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Plays the game's next turn.
    pub fn play(&mut self, turn: Turn) -> Result<(), Illegal> {
        if self.resigned.is_some() || self.decision().is_some() {
            return Err(Illegal::GameOver);
        }
        self.game.play(turn)
    }

    /// Takes the last turn back. Comments that stood after it are kept, at the new end.
    pub fn undo(&mut self) -> Option<Turn> {
        let turn = self.game.undo()?;
        let turns = self.game.turns().len();
        self.comments
            .iter_mut()
            .for_each(|comment| comment.0 = comment.0.min(turns));
        Some(turn)
    }

    /// The side that gave up, if one did.
    pub const fn resigned(&self) -> Option<Side> {
        self.resigned
    }

    /// Notes that `side` gave up.
    pub const fn resign(&mut self, side: Side) {
        self.resigned = Some(side);
    }

    /// Whether the side that is [`resigned`](Self::resigned) ran out of time. The tag `Termination`
    /// says so, as in chess.
    pub fn is_lost_on_time(&self) -> bool {
        self.resigned.is_some()
            && self
                .tag(ON_TIME.0)
                .is_some_and(|how| how.eq_ignore_ascii_case(ON_TIME.1))
    }

    /// Notes that `side` ran out of time.
    pub fn lose_on_time(&mut self, side: Side) {
        self.resign(side);
        // Only a tag's name can be refused, and this one is sound.
        self.set_tag(ON_TIME.0, ON_TIME.1).ok();
    }

    /// The result, by a decision, by resignation or on points; `None` while the game is unfinished.
    pub fn outcome(&self) -> Option<Outcome> {
        let by_resignation = self.resigned.map(|side| Outcome::Win(!side));
        self.decision()
            .map(Decision::outcome)
            .or(by_resignation)
            .or(self.game.position().outcome())
    }

    /// The tags, but for those that the game itself holds: `Rules`, `Rows`, `Rounds`, `Order`,
    /// `Position` and `Resigned`.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of one of the [`tags`](Self::tags). Names match in either letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags()
            .find(|tag| tag.0.eq_ignore_ascii_case(name))
            .map(|tag| tag.1)
    }

    /// The number in the tag `Challenge`. A tag that holds anything else is a plain one.
    pub fn challenge(&self) -> Option<u32> {
        self.tag("Challenge")
            .map(str::trim)
            .filter(|text| !text.starts_with('+'))?
            .parse()
            .ok()
    }

    /// Sets one of the [`tags`](Self::tags). The value may be any text; the name is letters,
    /// digits, `_` and `-`.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), RecordFault> {
        if name.is_empty() || !name.chars().all(escaped::in_name) || tags::Header::holds(name) {
            return Err(RecordFault::TagName);
        }
        match self
            .tags
            .iter_mut()
            .find(|tag| tag.0.eq_ignore_ascii_case(name))
        {
            Some(tag) => tag.1 = value.to_owned(),
            None => self.tags.push((name.to_owned(), value.to_owned())),
        }
        Ok(())
    }

    /// Each comment, after the number of turns that stand before it.
    pub fn comments(&self) -> impl Iterator<Item = (usize, &str)> {
        self.comments
            .iter()
            .map(|(turns, text)| (*turns, text.as_str()))
    }

    /// Adds a comment after the first `turns` turns, or at the end if there are fewer.
    pub fn add_comment(&mut self, turns: usize, text: &str) {
        let turns = turns.min(self.game.turns().len());
        let index = self.comments.partition_point(|comment| comment.0 <= turns);
        self.comments.insert(index, (turns, text.to_owned()));
    }
}
