//! The routes that other programs may rely on.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use feldzug_play::view::GameView;
use feldzug_play::{Offer, Setup, Wishes};
use serde_json::{Value, json};

use super::extract::{Body, Seated, Visit};
use crate::error::ApiError;
use crate::hub::Hub;
use crate::secret::{Holder, Secret, random_seed};
use crate::table::Table;

pub(super) async fn health() -> Json<Value> {
    Json(json!({ "status": "ok" }))
}

pub(super) async fn create(
    State(hub): State<Arc<Hub>>,
    Body(wishes): Body<Wishes>,
) -> Result<(StatusCode, Json<Value>), ApiError> {
    let token = Secret::random()?;
    let table = start(&hub, wishes.against_computer(random_seed()?)?, token.holder()).await?;
    let created = json!({ "id": table.now().id.as_str(), "token": token.as_str() });
    Ok((StatusCode::CREATED, Json(created)))
}

/// Starts a game in which `holder` has every seat that is not the computer's.
pub(super) async fn start(hub: &Arc<Hub>, setup: Setup, holder: Holder) -> Result<Table, ApiError> {
    let holders = setup.people().sides().map(|side| (side, holder)).collect();
    hub.create(setup, holders, None).await
}

pub(super) async fn show(visit: Visit) -> Json<GameView> {
    Json(visit.view())
}

pub(super) async fn play(seated: Seated, Body(offer): Body<Offer>) -> Result<Json<GameView>, ApiError> {
    seated.act(move |game, seats| game.submit(seats, &offer)).await
}
