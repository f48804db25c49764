//! No two players of a room have names that look alike.

use super::Room;
use crate::base::catalogue::LONGEST_NAME;
use crate::base::protocol::{Refusal, RoomFault};
use crate::model::game::Name;

const FIRST_EMOJI: char = '\u{1f000}';
/// A space and up to three digits.
const LONGEST_SUFFIX: usize = 4;

impl Room {
    /// The name that `player` gets for this `wish`. One that looks like another player's has a
    /// number added, as in "Ada 2".
    pub(crate) fn distinct_name(&self, wish: &str, player: usize) -> Result<Name, Refusal> {
        let wish = wish.parse::<Name>()?.to_string();
        let words: Vec<_> = wish.split_whitespace().collect();
        let mut name = words.join(" ");
        let is_readable = |sign: char| sign.is_alphanumeric() || sign >= FIRST_EMOJI;
        if !name.chars().any(is_readable) {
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
}

/// What names are compared by: their letters and digits, in lower case.
fn look(name: &str) -> String {
    let mut look = name.to_lowercase();
    look.retain(char::is_alphanumeric);
    look
}
