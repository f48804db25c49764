//! What is asked of a room: by whoever opens it, by its players, and by its organiser.

mod attend;
mod claims;
mod decide;
mod direct;
mod files;
mod knock;
mod open;
mod players;
mod start;
mod table;
mod view;

pub(crate) use attend::Attendance;
pub(crate) use direct::Direction;
pub(crate) use files::Files;
pub(crate) use knock::Knock;
pub(crate) use open::NewRoom;
pub(crate) use view::Look;

use crate::host::{Context, GameEvent};
use crate::model::game::{Action, Event};
use crate::model::room::GameSeat;

/// Has the host add an event to one of the room's games.
fn add_event(seat: GameSeat, action: Action, context: &mut Context) {
    let event = game_event(seat, action, context.given.now);
    context.changes.room.events.push(event);
}

fn game_event(seat: GameSeat, action: Action, now: i64) -> GameEvent {
    GameEvent {
        game: seat.game,
        event: Event {
            at: now,
            ..Event::new(seat.side, action)
        },
        is_correction: false,
    }
}
