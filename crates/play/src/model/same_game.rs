//! The one place that decides whether a game that arrives is one that the player has already.
//!
//! Two games are the same if they have one identity; or if they are by post with the same key, side
//! and friend, and one continues the other; or if they are imports with equal records. Equal records
//! are matched one to one, since two games may have gone alike. Any other two games are both kept.

use crc::{CRC_64_XZ, Crc};
use feldzug_rules::Side;

use crate::model::game::{Event, GameState, Setup, StoredGame};
use crate::model::twin;

/// How a game that arrives compares with the same game as the player has it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Comparison {
    /// The player's game has all that the other has.
    Known,
    /// The other game has all that the player's has, and more.
    GoesFurther,
}

/// The events that tell two versions of a game apart.
pub(crate) fn story(events: &[Event]) -> impl Iterator<Item = &Event> {
    events.iter().filter(|event| !event.action.is_remark())
}

/// Compares two games that have one identity. None if they have parted.
pub(crate) fn by_identity(
    setup: &Setup,
    events: &[Event],
    other: &StoredGame,
) -> Option<Comparison> {
    let setup = Setup {
        seed: other.setup.seed,
        ..*setup
    };
    let mut pairs = story(events).zip(story(&other.events));
    let is_alike = pairs.all(|(one, other)| one.side == other.side && one.action == other.action);
    if setup != other.setup || !is_alike {
        return None;
    }
    if story(&other.events).count() > story(events).count() {
        Some(Comparison::GoesFurther)
    } else {
        Some(Comparison::Known)
    }
}

/// Compares two games by post, whatever their identities. None unless they are the same game.
pub(crate) fn by_post(own: &GameState, other: &GameState) -> Option<Comparison> {
    let post = own.setup().post?;
    let others = other.setup().post?;
    if post.key != others.key
        || post.away != others.away
        || own.setup().start != other.setup().start
        || !have_one_friend(own, other, post.away)
    {
        return None;
    }
    if has_all_of(own, other) {
        Some(Comparison::Known)
    } else if has_all_of(other, own) {
        Some(Comparison::GoesFurther)
    } else {
        None
    }
}

/// An invitation that nobody has answered yet fits any friend.
fn have_one_friend(one: &GameState, other: &GameState, friend: Side) -> bool {
    let knows = |game: &GameState, other: &GameState| {
        let name = other.name(friend);
        let is_unanswered = name.get().is_none() && !other.has_played(friend);
        is_unanswered || name == game.name(friend) || game.was_called(friend, name)
    };
    knows(one, other) || knows(other, one)
}

fn has_all_of(game: &GameState, other: &GameState) -> bool {
    game.revealed()
        .turns()
        .starts_with(other.revealed().turns())
        && (other.resigned().is_none() || other.resigned() == game.resigned())
}

/// Imports are the same if their records have the same fingerprint.
pub(crate) fn fingerprint(record: &str) -> String {
    static WIDE_CHECKSUM: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);
    format!(
        "{:016x}",
        WIDE_CHECKSUM.checksum(twin::plain(record).as_bytes())
    )
}
