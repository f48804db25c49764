//! No two players of a room have names that look alike.

use icu_properties::CodePointSetData;
use icu_properties::props::{
    DefaultIgnorableCodePoint, EmojiModifier, ExtendedPictographic, RegionalIndicator,
};
use unicode_normalization::UnicodeNormalization;

use super::{Room, Status};
use crate::base::catalogue::LONGEST_NAME;
use crate::base::protocol::{Refusal, RoomFault};
use crate::model::game::Name;

/// A space and up to three digits.
const LONGEST_SUFFIX: usize = 4;

impl Room {
    /// The name that `player` gets for this `wish`. One that looks like another player's has a
    /// number added, as in "Ada 2".
    pub(crate) fn distinct_name(&self, wish: &str, player: usize) -> Result<Name, Refusal> {
        let wish = wish.parse::<Name>()?.to_string();
        let words: Vec<_> = wish.split_whitespace().collect();
        let mut name = words.join(" ");
        if look(&name).is_empty() {
            return Err(RoomFault::Nameless.into());
        }

        let mut taken = Vec::new();
        for (number, other) in self.players.iter().enumerate() {
            if number != player {
                taken.push(look(&other.name.to_string()));
            }
        }
        let stem: String = name.chars().take(LONGEST_NAME - LONGEST_SUFFIX).collect();
        let mut count = 1;
        while taken.contains(&look(&name)) {
            count += 1;
            name = format!("{stem} {count}");
        }
        name.parse()
    }

    /// The player whose name looks like this one, unless they were removed.
    pub(crate) fn namesake(&self, name: &str) -> Option<usize> {
        let wanted = look(name);
        self.players.iter().position(|player| {
            player.status != Status::Removed && look(&player.name.to_string()) == wanted
        })
    }
}

/// What names are compared by: their visible letters, digits and emoji, in lower case.
fn look(name: &str) -> String {
    let is_emoji = |sign| {
        CodePointSetData::new::<ExtendedPictographic>().contains(sign)
            || CodePointSetData::new::<EmojiModifier>().contains(sign)
            || CodePointSetData::new::<RegionalIndicator>().contains(sign)
    };
    let is_invisible = |sign| CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(sign);
    name.to_lowercase()
        .nfc()
        .filter(|&sign| (sign.is_alphanumeric() || is_emoji(sign)) && !is_invisible(sign))
        .collect()
}
