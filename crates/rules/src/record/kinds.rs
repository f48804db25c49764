//! Sorts lines into tags, notation, prose and doubtful ones. It knows nothing of the game.

use super::choices::{Choice, Question};
use super::error::{Doubt, Place, RecordError};
use super::partial::PartialSettings;
use super::tags::{Header, Tag, is_deciding, known};
use super::wording::Wording;
use crate::{Outcome, Step};

pub(super) enum Piece {
    Round(u8),
    /// With `true`, it is glued to the next by a comma with no space.
    Step(Step, bool),
    /// What is nearly a step, or no text at all.
    Fault(RecordError),
    Result(Outcome, String),
    /// A comment, a variation, a mark or a smiley.
    Aside(String),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Kind {
    /// Tags, notation, or both.
    #[default]
    Counts,
    Prose,
    Doubtful(Doubt),
}

/// A line, with those that a comment or variation joins to it.
#[derive(Default)]
pub(super) struct TextLine {
    pub(super) number: usize,
    pub(super) kind: Kind,
    pub(super) tags: Vec<Tag>,
    pub(super) pieces: Vec<(Place, Piece)>,
    /// How many pieces stand before its first word, or sign that notation does not have.
    pub(super) first_word: Option<usize>,
    /// As it was written, without the wrappers.
    pub(super) text: String,
    /// Whether an empty line stands above it.
    pub(super) after_gap: bool,
    pub(super) bytes_left: usize,
    /// Whether the player has said that it counts.
    pub(super) is_settled: bool,
    /// What the player has said of it.
    pub(super) choice: Option<Choice>,
    /// What it has in round brackets.
    pub(super) bracketed: String,
    /// The settings among its words, one to an item, as in `Wir haben 3 Runden gespielt`.
    pub(super) mentions: Vec<PartialSettings>,
    /// Whether it has a setting among other words, in any form.
    pub(super) speaks_of_settings: bool,
}

impl TextLine {
    pub(super) fn has(&self, wanted: fn(&Piece) -> bool) -> bool {
        self.pieces.iter().any(|(_, piece)| wanted(piece))
    }

    pub(super) fn has_step(&self) -> bool {
        self.has(|piece| matches!(piece, Piece::Step(..) | Piece::Fault(_)))
    }

    /// Whether it has a step, a round's number or a result.
    fn has_notation(&self) -> bool {
        self.has(|piece| !matches!(piece, Piece::Aside(_)))
    }

    pub(super) fn placements(&self) -> usize {
        self.pieces
            .iter()
            .filter(|(_, piece)| matches!(piece, Piece::Step(Step::Place { .. }, _)))
            .count()
    }

    /// The round's number that it begins with.
    pub(super) fn round(&self) -> Option<u8> {
        let first = self
            .pieces
            .iter()
            .find(|(_, piece)| !matches!(piece, Piece::Aside(_)));
        if let Some((_, Piece::Round(number))) = first {
            Some(*number)
        } else {
            None
        }
    }

    /// Whether it is notation with a step or a round's number.
    pub(super) fn is_of_turns(&self) -> bool {
        self.kind == Kind::Counts && (self.has_step() || self.round().is_some())
    }

    pub(super) fn tags(&self) -> &[Tag] {
        if self.kind == Kind::Counts {
            &self.tags
        } else {
            &[]
        }
    }

    pub(super) fn question(&self, doubt: Doubt) -> Question {
        let step = |(_, piece): &(_, Piece)| {
            if let Piece::Step(step, _) = piece {
                Some(*step)
            } else {
                None
            }
        };
        let fault = |(_, piece): &(_, Piece)| {
            if let Piece::Fault(error) = piece {
                Some(error.clone())
            } else {
                None
            }
        };
        let (opening, rest) = self.pieces.split_at(self.first_word.unwrap_or(0));
        let opening = opening
            .iter()
            .filter_map(step)
            .filter(|_| rest.iter().any(|it| step(it).is_some()))
            .collect();
        Question {
            line: self.number,
            text: self.text.clone(),
            doubt,
            opening,
            settings: PartialSettings::NONE,
            fault: rest.iter().find_map(fault),
        }
    }

    /// Gives it its kind, unless its brackets are in doubt. `bare` is its text without what is set
    /// aside.
    pub(super) fn sort(&mut self, bare: &str) {
        if self.kind == Kind::Doubtful(Doubt::Swallowed) {
            return;
        }
        if self.first_word.is_some() {
            self.sort_by_words(bare);
        }
        // Brackets in a title may hold settings. Beside notation or tags they hold a comment.
        if !self.has_notation() && self.tags.is_empty() {
            let (counts, _) = Wording::of(&self.bracketed).counts();
            self.mentions.extend(counts);
        }
        self.speaks_of_settings =
            !self.mentions.is_empty() || self.kind == Kind::Doubtful(Doubt::Setting);
        if self.speaks_of_settings {
            for part in [bare, &self.bracketed] {
                self.mentions.extend(Wording::of(part).listed_order());
            }
        }
    }

    /// Notes the numbers that it mentions. Gives its tags in any punctuation, each with whether it
    /// can have its value; and whether it has more.
    fn loose_tags(&mut self, bare: &str) -> (Vec<(Tag, bool)>, bool) {
        let place = Place {
            line: self.number,
            column: 1,
        };
        let wording = Wording::of(bare);
        if let Some(settings) = wording.only_settings() {
            return (Tag::stating(&settings, place), false);
        }
        let (counts, rest) = wording.counts();
        if counts.is_empty() {
            return Tag::loose(bare, place);
        }
        self.mentions = counts;
        let (tags, _) = Tag::loose(&rest, place);
        (tags, true)
    }

    fn sort_by_words(&mut self, bare: &str) {
        let (loose, has_more) = self.loose_tags(bare);
        let is_result = |(tag, _): &(Tag, bool)| tag.result().is_some();
        let has_result =
            self.has(|piece| matches!(piece, Piece::Result(..))) && !loose.iter().any(is_result);
        let has_notation = self.has_step() || has_result || self.kind != Kind::Counts;
        let is_plain = !has_notation && !has_more && !loose.is_empty() && self.tags.is_empty();
        let has_setting = loose
            .iter()
            .any(|(tag, is_sound)| *is_sound && Header::holds(&tag.name));
        self.kind = match loose
            .iter()
            .all(|(tag, is_sound)| *is_sound && known(&tag.name).is_some())
        {
            true if is_plain => Kind::Counts,
            _ if is_plain || has_setting || self.tags.iter().any(|tag| is_deciding(&tag.name)) => {
                Kind::Doubtful(Doubt::Setting)
            }
            _ if has_notation || loose.iter().any(is_result) => Kind::Doubtful(Doubt::Words),
            _ => Kind::Prose,
        };
        if matches!(self.kind, Kind::Counts | Kind::Doubtful(Doubt::Setting)) {
            self.pieces
                .retain(|(_, piece)| !is_plain || matches!(piece, Piece::Aside(_)));
            self.tags.extend(loose.into_iter().map(|(tag, _)| tag));
        }
    }

    /// Whether the player has accepted the settings that it mentions. To say that its steps were
    /// played does not accept them.
    pub(super) fn do_mentions_hold(&self) -> bool {
        match self.choice {
            Some(Choice::Setting) => true,
            Some(Choice::Turn) => !self.has_notation(),
            _ => false,
        }
    }

    pub(super) fn settle(&mut self, choice: Choice) {
        let is_about_brackets =
            matches!(self.kind, Kind::Doubtful(Doubt::Actions | Doubt::Swallowed));
        self.choice = Some(choice);
        self.is_settled = matches!(choice, Choice::Turn | Choice::Opening);
        let counts = self.is_settled || is_about_brackets && self.first_word.is_none();
        self.kind = if counts { Kind::Counts } else { Kind::Prose };
        if let Some(first_word) = self.first_word {
            self.pieces.truncate(if choice == Choice::Opening {
                first_word
            } else {
                usize::MAX
            });
            self.pieces.push((
                Place {
                    line: self.number,
                    column: 1,
                },
                Piece::Aside(self.text.clone()),
            ));
        }
    }
}
