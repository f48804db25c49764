//! A head start: an empty board on which one side has points already.

use feldzug_rules::{Position, PositionBuilder, Settings, Side};

use crate::base::catalogue::LARGEST_HEAD_START;

/// The start at which left is `lead` points ahead, or right if that is negative. None past the
/// limit.
pub fn position(settings: Settings, lead: i64) -> Option<Position> {
    let points = u16::try_from(lead.unsigned_abs()).ok()?;
    if points > LARGEST_HEAD_START {
        return None;
    }
    let leader = if lead > 0 { Side::Left } else { Side::Right };
    PositionBuilder::new(settings)
        .points(leader, points)
        .build()
        .ok()
}

/// Left's lead, if `start` differs from the empty board in nothing else.
pub(crate) fn of(start: Position) -> Option<i32> {
    let lead = start.margin();
    let empty_board = position(start.settings(), lead.into())?;
    (start == empty_board).then_some(lead)
}

/// The start of a game in which the players have swapped sides. A head start stays with its player.
pub(crate) fn swapped(start: Position) -> Position {
    of(start)
        .and_then(|lead| position(start.settings(), (-lead).into()))
        .unwrap_or(start)
}
