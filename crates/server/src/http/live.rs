//! A WebSocket that sends a game's view at once, and again after every change.

use std::time::Duration;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use tokio::time::{Instant, interval_at, timeout};

use super::extract::Visit;
use crate::error::ApiError;

/// The page sends nothing but control frames.
const LARGEST_INCOMING: usize = 1024;

/// Pings find a peer that has vanished, whose game would otherwise stay in memory.
const HEARTBEAT: Duration = Duration::from_secs(30);

pub(super) async fn connect(
    visit: Visit,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let upgrade = upgrade.map_err(|rejection| ApiError::BadRequest(rejection.body_text()))?;
    Ok(upgrade
        .read_buffer_size(LARGEST_INCOMING)
        .max_frame_size(LARGEST_INCOMING)
        .max_message_size(LARGEST_INCOMING)
        .on_upgrade(async move |socket| {
            follow(socket, &visit).await;
        }))
}

/// Runs until the peer is gone. A slow peer skips views rather than queueing them.
async fn follow(mut socket: WebSocket, visit: &Visit) -> Option<()> {
    let mut changes = visit.table.watch();
    changes.mark_changed();
    let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    loop {
        let message = tokio::select! {
            changed = changes.changed() => {
                changed.ok()?;
                Message::text(serde_json::to_string(&visit.view()).ok()?)
            }
            _ = heartbeat.tick() => Message::Ping(Default::default()),
            incoming = socket.recv() => {
                incoming?.ok()?;
                continue;
            }
        };
        timeout(HEARTBEAT, socket.send(message)).await.ok()?.ok()?;
    }
}
