//! What a person is called at a game.

use std::str::FromStr;

use crate::base::catalogue::LONGEST_NAME;
use crate::base::protocol::Refusal;

/// A short text without control characters, so it is safe to show in a page, a record or a
/// terminal. It is empty for no name.
#[derive(Debug, Clone, Default, PartialEq, Eq, derive_more::Display)]
pub struct Name(String);

impl FromStr for Name {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let name = text.trim();
        if name.chars().count() > LONGEST_NAME {
            return Err(Refusal::BadName(format!(
                "at most {LONGEST_NAME} characters are allowed"
            )));
        }
        if let Some(place) = name.chars().position(steers_text) {
            return Err(Refusal::BadName(format!(
                "character {} is a control character",
                place + 1
            )));
        }
        Ok(Self(name.to_owned()))
    }
}

impl Name {
    /// A record that calls a person this has no name for them.
    pub(crate) const NONE: &str = "Player";

    /// Makes a name of any `text`: cuts it to length, and turns control characters into spaces.
    pub(crate) fn fitted(text: &str) -> Self {
        let characters = text.trim().chars().take(LONGEST_NAME);
        let short: String = characters.collect();
        short.replace(steers_text, " ").parse().unwrap_or_default()
    }

    pub(crate) fn get(&self) -> Option<&str> {
        Some(self.0.as_str()).filter(|name| !name.is_empty())
    }
}

/// Whether this is a control character, or one that breaks a line or reverses the text after it.
fn steers_text(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

feldzug_rules::serde_as_text!(test; Name: "string");
