//! Plays one game's sorted lines. Where the game has room for a doubtful one, it asks.

use std::collections::HashSet;

use super::choices::{Choice, Reading};
use super::ending::may_be_ending;
use super::error::{Doubt, Place, RecordError, RecordFault};
use super::kinds::{Kind, Piece, TextLine};
use super::partial::PartialSettings;
use super::tags::{Header, is_ending, known, nearly};
use super::turns::Turns;
use crate::{Game, Illegal, Outcome, Record, Side};

#[derive(Default)]
struct Reader<'a> {
    /// The settings that come before those of the tags.
    chosen: PartialSettings,
    stated: Option<PartialSettings>,
    record: Record,
    turns: Turns,
    asked: Vec<(&'a TextLine, Doubt)>,
    last_number: Option<u8>,
    /// Whether prose, and whether a result, has come since the last step.
    after_prose: bool,
    is_ended: bool,
    /// The doubtful lines since the last turns, and whether a result stands above each.
    doubtful: Vec<(&'a TextLine, bool)>,
    /// Doubtful lines that are remarks once so many turns are played, which makes the round below
    /// them whole.
    probable: Vec<(&'a TextLine, usize)>,
    /// The last line of notation, if prose stands between it and the turns before.
    apart: Option<&'a TextLine>,
    /// The last line of notation.
    last_notation: Option<&'a TextLine>,
    /// The line that has words in place of the next turn, while no step has followed it.
    ending: Option<&'a TextLine>,
    /// The results in tags, and those that no step has followed, each with whether it follows
    /// prose.
    tagged: Vec<(&'a TextLine, Place, Outcome, bool)>,
    marked: Vec<(&'a TextLine, Place, Outcome, bool)>,
}

/// Whether the lines have all the tags that Feldzug writes. In such a record any other tag above
/// the turns is just text.
pub(super) fn is_complete(lines: &[TextLine]) -> bool {
    let names = || {
        lines
            .iter()
            .flat_map(TextLine::tags)
            .filter(|tag| !tag.is_loose)
            .map(|tag| &tag.name)
    };
    ["Rules", "Rows", "Rounds", "Order"]
        .iter()
        .all(|own| names().any(|name| name.eq_ignore_ascii_case(own)))
}

/// How many lines stand above the turns.
fn head(lines: &[TextLine]) -> usize {
    let first_turns = lines.iter().position(TextLine::is_of_turns);
    first_turns.unwrap_or(lines.len())
}

/// Whether the lines above the turns are [complete](is_complete).
pub(super) fn has_complete_head(lines: &[TextLine]) -> bool {
    is_complete(&lines[..head(lines)])
}

pub(super) fn read(lines: &[TextLine], chosen: PartialSettings) -> Reading {
    let mut reader = Reader {
        chosen,
        ..Reader::default()
    };
    let fault = reader.read(lines).err();
    // A turn that is missing from a round may be in the line that was taken for a remark.
    if fault.as_ref().is_none_or(|error| {
        matches!(
            error.fault(),
            RecordFault::Illegal(_, Illegal::EnemySide(_))
        )
    }) {
        let unsure = reader
            .probable
            .iter()
            .filter(|(_, needed)| reader.turns.count(&reader.record.game) < *needed);
        reader
            .asked
            .extend(unsure.map(|(line, _)| (*line, Doubt::Words)));
    }
    reader.asked.sort_by_key(|(line, _)| line.number);
    reader.asked.dedup_by_key(|(line, _)| line.number);
    let questions = reader
        .asked
        .iter()
        .map(|(line, doubt)| line.question(*doubt))
        .collect();
    Reading {
        record: reader.record,
        questions,
        fault,
        stated: reader.stated,
        ..Reading::default()
    }
}

impl<'a> Reader<'a> {
    fn comment(&mut self, text: &str) {
        self.record
            .comments
            .push((self.turns.count(&self.record.game), text.to_owned()));
    }

    fn read(&mut self, lines: &'a [TextLine]) -> Result<(), RecordError> {
        let head = head(lines);
        let is_complete = has_complete_head(lines);
        let counts = |&(at, line): &(usize, &TextLine)| match at <= head {
            true => line.tags().iter().all(|tag| !(is_complete && tag.is_loose)),
            false => line.is_settled || line.tags().iter().all(|tag| is_ending(&tag.name)),
        };
        self.read_tags(
            lines
                .iter()
                .enumerate()
                .filter(counts)
                .map(|(at, line)| (line, is_complete && at < head)),
        )?;
        let first_number = lines
            .iter()
            .filter(|line| line.is_of_turns())
            .find_map(TextLine::round);
        let first_tag = lines[..head]
            .iter()
            .position(|line| line.tags().iter().any(|tag| !tag.is_loose));
        let mut title = String::new();
        for (at, line) in lines.iter().enumerate() {
            let may_end = line.has_step() || line.tags.iter().any(|tag| is_ending(&tag.name));
            if !is_complete {
                self.note_ending(line);
            }
            match line.kind {
                Kind::Counts if counts(&(at, line)) => {
                    self.notation(line, first_number)?;
                    continue;
                }
                Kind::Counts if !is_complete || line.is_of_turns() => {
                    self.asked.push((line, Doubt::TagBelow))
                }
                Kind::Doubtful(Doubt::Setting) if (is_complete || at > head) && !may_end => {}
                Kind::Doubtful(Doubt::Words) if self.is_over() => {}
                Kind::Doubtful(Doubt::Words) => self.doubtful.push((line, self.is_ended)),
                Kind::Doubtful(doubt) => self.asked.push((line, doubt)),
                Kind::Counts | Kind::Prose => {}
            }
            self.after_prose = true;
            match Some(at) < first_tag {
                true => title.extend([if line.after_gap { "\n\n" } else { "\n" }, &line.text]),
                false => self.comment(&line.text),
            }
        }
        self.record.tags.splice(
            ..0,
            (!title.is_empty()).then(|| ("Title".to_owned(), title.trim().to_owned())),
        );
        self.finish()?;
        (first_tag.is_some() || head < lines.len())
            .then_some(())
            .ok_or(Place::START.error(RecordFault::Empty))
    }

    /// Reads the tags. In a line that Feldzug has written, only the English names of settings have
    /// a meaning.
    fn read_tags(
        &mut self,
        lines: impl Iterator<Item = (&'a TextLine, bool)> + Clone,
    ) -> Result<(), RecordError> {
        let all = lines.flat_map(|(line, is_written)| {
            line.tags().iter().map(move |tag| (line, is_written, tag))
        });
        let given: HashSet<_> = all
            .clone()
            .filter(|it| !it.2.is_loose)
            .map(|it| known(&it.2.name))
            .collect();
        let mut header = Header::default();
        for (line, is_written, tag) in all {
            let meant =
                nearly(&tag.name).filter(|&name| !is_written && !given.contains(&Some(name)));
            self.asked.extend(
                meant
                    .filter(|_| !line.is_settled)
                    .map(|_| (line, Doubt::Setting)),
            );
            let english = meant
                .filter(|_| line.is_settled)
                .or(known(&tag.name))
                .filter(|_| !is_written);
            let name = english.unwrap_or(&tag.name);
            if tag.is_loose && given.contains(&english) && !is_ending(name) {
                self.comment(&format!("{name}: {}", tag.value));
            } else if Header::holds(name) {
                header.read(name, &tag.value, tag.at)?;
            } else {
                self.tagged.extend(
                    tag.result()
                        .filter(|_| !is_written)
                        .map(|outcome| (line, tag.at, outcome, false)),
                );
                self.record.tags.push((name.to_owned(), tag.value.clone()));
            }
        }
        self.stated = header.stated(self.chosen);
        self.record.game = Game::new(header.start(self.chosen));
        self.record.resigned = header.resigned;
        Ok(())
    }

    fn note_ending(&mut self, line: &'a TextLine) {
        if let Kind::Prose | Kind::Doubtful(Doubt::Words) = line.kind
            && let Some(above) = self.last_notation
            && !self.after_prose
            && may_be_ending(line, above, &self.turns, &self.record.game)
        {
            self.ending = Some(line);
            self.is_ended |= matches!(line.choice, Some(Choice::Resigned(_)));
        }
    }

    fn is_over(&self) -> bool {
        self.turns.position(&self.record.game).to_play().is_none()
    }

    fn notation(
        &mut self,
        line: &'a TextLine,
        first_number: Option<u8>,
    ) -> Result<(), RecordError> {
        let (game, number) = (&self.record.game, line.round());
        let (turns, first) = (self.turns.count(game), Some(game.start().round()));
        for (doubtful, _) in self.doubtful.extract_if(.., |_| line.is_of_turns()) {
            let opens_game = turns == 0 && number == first;
            let opens_round = self
                .last_number
                .is_some_and(|last| number == last.checked_add(1))
                && self.turns.are_whole_rounds(game);
            if opens_game && doubtful.round().is_some() || opens_round && doubtful.placements() > 0
            {
                self.probable.push((doubtful, turns + 2));
            } else if !opens_game {
                self.asked.push((doubtful, Doubt::Words));
            }
        }
        if line.has_step() {
            let is_apart = self.last_number.map_or(first_number == first, |_| {
                self.after_prose || line.after_gap
            });
            if is_apart && number.is_none() && !line.is_settled {
                self.after_prose = true;
                self.asked.push((line, Doubt::Apart));
                return Ok(());
            }
            self.apart = (self.after_prose && turns > 0 && !line.is_settled).then_some(line);
        }
        if line.is_of_turns() {
            self.last_notation = Some(line);
        }
        for (place, piece) in &line.pieces {
            match piece {
                Piece::Round(_) if turns > 0 && !line.has_step() && self.is_over() => {
                    self.comment(&line.text)
                }
                Piece::Round(number) => {
                    self.turns
                        .begin_round(&mut self.record.game, *number, *place)?;
                    self.last_number = Some(*number);
                }
                Piece::Step(step, glued) => {
                    (self.after_prose, self.is_ended, self.marked) = (false, false, Vec::new());
                    self.ending = None;
                    self.turns
                        .add(&mut self.record.game, *step, *place, *glued)?;
                }
                Piece::Result(outcome, text) => {
                    self.marked.push((line, *place, *outcome, self.after_prose));
                    self.comment(text);
                }
                Piece::Aside(text) => self.comment(text),
                Piece::Fault(error) => return Err(error.clone()),
            }
        }
        let is_here = |it: &&(&TextLine, Place, Outcome, bool)| {
            it.0.number == line.number && it.2 != Outcome::Draw
        };
        let resigns = line
            .tags
            .iter()
            .any(|tag| known(&tag.name) == Some("Resigned"));
        if turns > 0
            && (resigns
                || self
                    .tagged
                    .first()
                    .iter()
                    .chain(&self.marked.last())
                    .any(is_here))
        {
            (self.is_ended, self.apart) = (true, self.apart.filter(|_| line.has_step()));
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), RecordError> {
        self.asked.extend(
            self.doubtful
                .iter()
                .filter(|(_, is_ended)| !is_ended)
                .map(|it| (it.0, Doubt::Words)),
        );
        self.asked.extend(
            self.apart
                .filter(|_| !self.is_over())
                .map(|line| (line, Doubt::Apart)),
        );
        self.turns.end(&mut self.record.game)?;
        if let Some(Choice::Resigned(side)) = self.open_ending().and_then(|line| line.choice) {
            self.record.resign(side);
        }
        self.check_results()?;
        if let Some(line) = self.open_ending().filter(|line| line.choice.is_none()) {
            // Of two doubts about one line, the first is asked.
            self.asked.insert(0, (line, Doubt::Ending));
        }
        Ok(())
    }

    /// The line that may end the game, if nothing else has ended it.
    fn open_ending(&self) -> Option<&'a TextLine> {
        self.ending.filter(|_| self.record.outcome().is_none())
    }

    fn check_results(&mut self) -> Result<(), RecordError> {
        let position = self.record.game.position();
        for (line, place, claimed, after_prose) in [&self.tagged[..], &self.marked].concat() {
            let is_score = |side: Side| [side, !side].map(|side| position.points(side)) == [1, 0];
            let is_direct = !after_prose && !self.record.game.turns().is_empty();
            let is_sure = line.is_settled || line.tags.iter().any(|tag| tag.at == place);
            match (self.record.outcome(), claimed) {
                (Some(outcome), _) if outcome != claimed => {
                    return Err(place.error(RecordFault::WrongResult));
                }
                // As in chess, a winner before the end means that the other side gave up.
                (None, Outcome::Win(side)) if is_sure || is_direct && !is_score(side) => {
                    self.record.resign(!side)
                }
                (None, Outcome::Win(_)) => self.asked.push((line, Doubt::Result)),
                _ => {}
            }
        }
        Ok(())
    }
}
