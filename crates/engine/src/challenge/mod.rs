//! A game against the classic opponent in which a number draws every lot.

mod par;

use feldzug_rules::{Illegal, Position, Side, Turn};

use crate::classic::Ratings;
use crate::node::mix;

/// In a challenge the same turns always get the same replies. Its order has to be an open one.
///
/// ```
/// use feldzug_engine::{Challenge, classic::Ratings};
/// use feldzug_rules::{Position, Side};
///
/// let challenge = Challenge { number: 0, start: Position::default(), classic: Side::Left, ratings: Ratings::DESIGNER };
/// assert_eq!(challenge.reply(&challenge.start)?.to_string(), "W@c3,c3-e3,e3-c1");
/// # Ok::<(), feldzug_rules::Illegal>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Challenge {
    /// It draws the lots.
    pub number: u32,
    /// Where the game begins.
    pub start: Position,
    /// The opponent's side.
    pub classic: Side,
    /// What the opponent plays by.
    pub ratings: Ratings,
}

impl Challenge {
    /// The opponent's turn, in a position in which it is to play.
    pub fn reply(&self, position: &Position) -> Result<Turn, Illegal> {
        self.ratings
            .simulate(position, &mut self.lots(position.round()))
    }

    /// For each step of a turn in this round, which of so many equal options is taken.
    fn lots(&self, round: u8) -> impl Fn(usize, usize) -> usize + use<> {
        let state = 256 * u64::from(self.number) + 4 * u64::from(round);
        // The first output of SplitMix64.
        let draws = [0, 1, 2].map(|step| mix((state + step).wrapping_add(0x9e37_79b9_7f4a_7c15)));
        move |step, tied| {
            if tied > 1 {
                (draws[step] % tied as u64) as usize
            } else {
                0
            }
        }
    }
}
