//! What a person is called at a game.

use crate::Refusal;

const LONGEST: usize = 40;

/// One short line, which can do nothing but show in a page, a record or a terminal.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// Trims `text`. If nothing is left, there is no name.
    pub fn parse(text: &str) -> Result<Option<Self>, Refusal> {
        let name = text.trim();
        if name.chars().count() > LONGEST {
            return Err(Refusal::BadName(format!("at most {LONGEST} characters are allowed")));
        }
        if let Some(place) = name.chars().position(steers_text) {
            return Err(Refusal::BadName(format!("character {} is a control character", place + 1)));
        }
        Ok((!name.is_empty()).then(|| Self(name.to_owned())))
    }

    /// As much of any `text` as makes a name.
    pub(crate) fn fitted(text: &str) -> Option<Self> {
        let plain = text.trim().chars().map(|character| if steers_text(character) { ' ' } else { character });
        Self::parse(&plain.take(LONGEST).collect::<String>()).ok()?
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Besides the plain controls, those that break a line or turn the text after them around.
fn steers_text(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
