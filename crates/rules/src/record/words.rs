//! The English and German words that tell whether a step beside them is played or only talked about.

use crate::notation::Cursor;

/// They join steps, or say who plays them.
#[rustfmt::skip]
const LEADING: &[&str] = &[
    "und", "dann", "danach", "sowie", "links", "rechts", "ich", "du", "er", "sie",
    "spiele", "spielt", "ziehe", "zieht", "setze", "setzt", "antworte", "antwortet",
    "and", "then", "plus", "left", "right", "i", "you", "he", "she",
    "play", "plays", "reply", "replies", "answer", "answers",
];
/// Before a step or after it, they make it one that might be played.
#[rustfmt::skip]
const DOUBTING: &[&str] = &[
    "wäre", "waere", "hätte", "haette", "hättest", "würde", "wuerde", "könnte", "koennte", "oder",
    "would", "could", "might", "or",
];
/// They do that only before a step.
#[rustfmt::skip]
const SUPPOSING: &[&str] = &[
    "soll", "sollte", "besser", "lieber", "statt", "anstatt", "vielleicht", "wenn", "falls", "warum", "wieso",
    "droht", "drohung", "idee", "alternativ", "alternative",
    "should", "better", "rather", "instead", "maybe", "perhaps", "if", "why", "threatens", "threat", "idea",
    "alternatively",
];
/// A step before them is the subject of a sentence.
const JUDGING: &[&str] = &["war", "ist", "scheint", "was", "is", "seems", "looks"];
const RESULT: &[&str] = &["ergebnis", "endstand", "result"];
const RESIGNING: &[&str] = &["auf", "aufgabe", "aufgegeben", "resigns", "resigned", "resignation"];
const LONGEST_WORD: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Word {
    Leading,
    Doubting,
    Supposing,
    Judging,
    /// Any other with a capital letter.
    Name,
    Other,
}

impl Word {
    /// Whether a step after it is only thought of.
    pub(super) fn supposes(self) -> bool {
        matches!(self, Word::Doubting | Word::Supposing)
    }
}

/// Takes the letters that come next, in lower case.
fn letters(cursor: &mut Cursor<'_>) -> String {
    let start = *cursor;
    let _count = (0..LONGEST_WORD).take_while(|_| cursor.eat_if(char::is_alphabetic)).count();
    start.up_to(*cursor).to_lowercase()
}

/// Takes a word.
pub(super) fn word(cursor: &mut Cursor<'_>) -> Word {
    let other = if cursor.peek().is_some_and(char::is_uppercase) { Word::Name } else { Word::Other };
    let letters = letters(cursor);
    [(LEADING, Word::Leading), (DOUBTING, Word::Doubting), (SUPPOSING, Word::Supposing), (JUDGING, Word::Judging)]
        .into_iter()
        .find_map(|(words, kind)| words.contains(&letters.as_str()).then_some(kind))
        .unwrap_or(other)
}

/// Whether a result may follow the word that comes next.
pub(super) fn names_result(mut cursor: Cursor<'_>) -> bool {
    let letters = letters(&mut cursor);
    RESULT.iter().chain(RESIGNING).any(|word| *word == letters)
}

/// Whether the next few words end a sentence such as "Right resigns".
pub(super) fn tell_resignation(mut cursor: Cursor<'_>) -> bool {
    (0..4).any(|_| {
        let resigns = RESIGNING.contains(&letters(&mut cursor).as_str());
        cursor.skip_space();
        resigns && !cursor.peek().is_some_and(char::is_alphanumeric)
    })
}
