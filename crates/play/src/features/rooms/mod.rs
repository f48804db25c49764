//! What is asked of a room: by whoever opens it, by its players, and by its organiser.

mod attend;
mod direct;
mod files;
mod open;
mod view;

pub(crate) use attend::Attendance;
pub(crate) use direct::Direction;
pub(crate) use files::Files;
pub(crate) use open::NewRoom;
pub(crate) use view::Look;
use view::RoomView;

use crate::host::{Context, GameEvent, LoadedRoom};
use crate::model::game::{Action, Event};
use crate::model::room::GameSeat;

/// Has the host add an event to one of the room's games.
fn add_event(seat: GameSeat, action: Action, context: &mut Context) {
    let mut event = Event::new(seat.side, action);
    event.at = context.given.now;
    context.changes.room.events.push(GameEvent {
        game: seat.game,
        event,
    });
}

/// Has the host store a room that has changed, and gives its view.
fn store_and_show(loaded: LoadedRoom, context: &mut Context) -> RoomView {
    let view = RoomView::new(&loaded, context.given.visitor.device, false);
    context.changes.room.room = Some((loaded.id, loaded.room));
    view
}
