//! The number of the challenge that is made from a game.

use crate::host::{Context, Flow, Watched, WithDetails};
use crate::model::twin::CHECKSUM;

/// Numbers of eight digits are left to the weeks.
const NUMBERS: u32 = 10_000_000;

/// It follows from the game's identity, so everybody who is invited to it gets one table.
pub(crate) fn of_game(WithDetails(_, details): WithDetails<Watched>, _: &mut Context) -> Flow<u32> {
    Ok(CHECKSUM.checksum(details.identity.as_bytes()) % NUMBERS)
}
