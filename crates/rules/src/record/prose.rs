//! Tells prose from turns, and a turn that is played from one that a sentence only mentions.

use super::signs::{self, skip_filler};
use super::steps::{lead_in, spelt_out, step, step_in_words};
use super::words::{self, Word, word};
use crate::Step;
use crate::notation::Cursor;

/// A smiley has no more signs than this.
const LONGEST_SMILEY: usize = 12;

/// How far the game has come.
#[derive(Clone, Copy)]
pub(super) struct Stage<'a> {
    pub(super) round: u8,
    pub(super) over: bool,
    pub(super) made: &'a [Step],
}

impl Stage<'_> {
    /// Outside a game, where a turn in a sentence is only mentioned.
    pub(super) const NO_GAME: Stage<'static> = Stage { round: 1, over: true, made: &[] };
}

/// Steps that follow each other, with the round's number before them.
struct Run<'a> {
    round: Option<u8>,
    first: Option<Step>,
    /// Whether any of them is in notation.
    has_step: bool,
    /// They are all sound, and none places a unit, so they make no turn.
    only_acts: bool,
    end: Cursor<'a>,
    /// The word with which a sentence goes on after them.
    sequel: Option<Word>,
}

fn run(start: Cursor<'_>) -> Option<Run<'_>> {
    let mut end = start;
    let (round, mut first, mut has_step, mut only_acts) = (signs::round(&mut end), None, false, true);
    let mut next = end;
    loop {
        skip_filler(&mut next);
        if has_step || round.is_some() {
            lead_in(&mut next);
        }
        let mut before = next;
        if step(&mut next) {
            let sound = before.step().ok();
            (first, has_step) = (first.or(sound), true);
            only_acts &= matches!(sound, Some(Step::Move { .. } | Step::Convert { .. }));
        } else if !step_in_words(&mut next) {
            break;
        }
        end = next;
        signs::marks(&mut next);
    }
    (end.column() > start.column()).then(|| Run { round, first, has_step, only_acts, end, sequel: sequel(next) })
}

fn sequel(mut next: Cursor<'_>) -> Option<Word> {
    let mut signs = next;
    let _count = (0..LONGEST_SMILEY).take_while(|_| signs.skip_space() || signs.eat_if(is_sign)).count();
    let ends = signs.peek().is_none()
        || signs::no_words_follow(next)
        || signs::round(&mut next).is_some()
        || signs::result(&mut next).is_some();
    (!ends).then(|| word(&mut next))
}

fn is_sign(character: char) -> bool {
    !character.is_alphanumeric()
}

/// Whether a line that begins here with something like a step is a sentence about it.
pub(super) fn begins_sentence(start: Cursor<'_>, stage: Stage) -> bool {
    let Some(Run { round, first, has_step, sequel: Some(sequel), .. }) = run(start) else { return false };
    let looks_back = sequel == Word::Judging && (stage.over || first.is_some_and(|step| stage.made.contains(&step)));
    match round {
        Some(round) => looks_back && (stage.over || round != stage.round),
        None => looks_back || stage.over || !has_step || sequel == Word::Doubting,
    }
}

/// The words that stand before a run.
#[derive(Default)]
struct Preface {
    /// Whether the line began with turns, and not with prose.
    among_turns: bool,
    is_question: bool,
    after_colon: bool,
    /// The last two, or as many as there are.
    words: [Option<Word>; 2],
    /// Whether the sentence has a word that supposes, after its last run.
    supposes: bool,
}

impl Preface {
    /// Whether it ends like `und`, `Anna spielt` or, among turns, a name.
    fn leads(&self) -> bool {
        match self.words {
            [_, Some(Word::Leading)] => true,
            [None | Some(Word::Leading | Word::Name), Some(Word::Name)] => self.among_turns,
            _ => false,
        }
    }

    fn plays(&self, run: &Run<'_>, stage: Stage) -> bool {
        let (ends_line, sign) = (run.sequel.is_none(), run.end.peek());
        let just_supposed = self.words.iter().flatten().any(|word| word.supposes());
        let is_subject = matches!(run.sequel, Some(Word::Judging | Word::Doubting));
        let is_due = run.round == Some(stage.round);
        let opens_game = stage.made.is_empty() && (self.after_colon || is_due && ends_line);
        let is_led = self.leads() && (self.among_turns || sign != Some('?'));
        match sign {
            _ if stage.over => self.after_colon && run.round == Some(1) && ends_line,
            Some(')') => false,
            _ if opens_game || is_due && self.among_turns => true,
            _ if just_supposed => false,
            _ if self.after_colon => true,
            _ if self.supposes && !self.among_turns => false,
            _ if is_due => !self.is_question && !is_subject,
            _ if is_led => ends_line || self.among_turns && !is_subject,
            _ => ends_line && !matches!(sign, Some('.' | ':' | '?')) && (self.among_turns || !run.only_acts),
        }
    }
}

/// Takes prose up to the line's end, a tag, a result, or turns that are played.
pub(super) fn skip_prose(cursor: &mut Cursor<'_>, stage: Stage, among_turns: bool) {
    let is_question =
        cursor.rest().chars().rev().take(LONGEST_SMILEY).take_while(|&last| is_sign(last)).any(|last| last == '?');
    let mut preface = Preface { among_turns, is_question, ..Default::default() };
    let mut announces_result = false;
    for is_first in std::iter::once(true).chain(std::iter::repeat(false)) {
        let mut next = *cursor;
        skip_filler(&mut next);
        preface.after_colon |= cursor.up_to(next).contains([':', '：']);
        if next.peek().is_none()
            || !is_first && signs::is_tag(next)
            || announces_result && signs::result(&mut { next }).is_some()
        {
            return;
        }
        if let Some(run) = run(next) {
            // In a sentence, `Feuer auf d2` more often tells where a unit stands.
            let is_step = run.has_step || among_turns && preface.leads() && spelt_out(&mut { next }).is_some();
            if is_step && !is_first && preface.plays(&run, stage) {
                return;
            }
            (*cursor, announces_result) = (run.end, false);
            preface = Preface { after_colon: false, words: [Some(Word::Other); 2], supposes: false, ..preface };
        } else {
            let (start, kind) = (next, word(&mut { next }));
            next.advance();
            while next.peek().is_some_and(|next| !next.is_whitespace() && !":[<".contains(next)) {
                next.advance();
            }
            let ends_sentence = start.up_to(next).ends_with(['.', '!', '?']);
            announces_result = ends_sentence || words::names_result(start);
            preface.after_colon = next.eat(':');
            preface.words = if ends_sentence { [Some(Word::Other); 2] } else { [preface.words[1], Some(kind)] };
            preface.supposes = (preface.supposes || kind.supposes()) && !ends_sentence;
            *cursor = next;
        }
    }
}
