//! A WebSocket that sends a game's view at once, and again after every change.

use std::time::Duration;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, timeout};

use super::extract::Visit;
use crate::error::ApiError;
use crate::open_game::Presence;

/// The page sends nothing but control frames.
const LARGEST_INCOMING: usize = 1024;

const HEARTBEAT: Duration = Duration::from_secs(20);

/// In a timed game the page hears from the server so often, and takes a few seconds of silence for a
/// lost connection.
const PULSE: Duration = Duration::from_secs(1);

/// A peer that answers none of this many pings has vanished, and is no longer shown as present.
const PATIENCE: u8 = 2;

pub(super) async fn connect(
    visit: Visit,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let upgrade = upgrade.map_err(|rejection| ApiError::bad_request(rejection.body_text()))?;
    Ok(upgrade
        .read_buffer_size(LARGEST_INCOMING)
        .max_frame_size(LARGEST_INCOMING)
        .max_message_size(LARGEST_INCOMING)
        .on_upgrade(async move |socket| {
            follow(socket, &visit).await;
        }))
}

/// Runs until the peer or the game is gone. A slow peer skips views rather than queueing them.
async fn follow(mut socket: WebSocket, visit: &Visit) -> Option<()> {
    let (mut presence, caller) = (Presence::new(visit.open.clone()), visit.caller.holder());
    let _waits_in_rematch = super::presence::in_earlier_game(visit).await;
    let mut changes = visit.open.watch();
    changes.mark_changed();
    let mut heartbeat = every(HEARTBEAT);
    let mut pulse = every(PULSE);
    let mut is_timed = false;
    let mut patience = PATIENCE;
    loop {
        tokio::select! {
            changed = changes.changed() => {
                changed.ok()?;
                let now = changes.borrow_and_update().clone();
                // An onlooker may have taken a seat. The view must then show it as present.
                if presence.hold(now.seats_of(caller)) {
                    changes.mark_changed();
                    continue;
                }
                is_timed = now.game.is_timed();
                send(&mut socket, Message::Text(now.view(caller).ok()?)).await?;
            }
            _ = pulse.tick(), if is_timed => {
                send(&mut socket, Message::text("ping")).await?;
            }
            _ = heartbeat.tick() => {
                patience = patience.checked_sub(1)?;
                // A browser answers the frame by itself, but shows the page only the text.
                send(&mut socket, Message::Ping(Default::default())).await?;
                send(&mut socket, Message::text("ping")).await?;
            }
            incoming = socket.recv() => {
                incoming?.ok()?;
                patience = PATIENCE;
            }
        }
    }
}

fn every(period: Duration) -> Interval {
    let mut interval = interval_at(Instant::now() + period, period);
    interval.set_missed_tick_behavior(MissedTickBehavior::Delay);
    interval
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(HEARTBEAT, socket.send(message)).await.ok()?.ok()
}
