//! The routes that only the page uses.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use feldzug_play::new_game::NewGame;
use feldzug_play::results::Results;
use feldzug_play::views::{
    Board, DraftRequest, DraftView, GameSummary, Replay, ReplayRequest, Sketch, Thoughts, WorkshopRequest, WorkshopView,
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::cookie;
use super::extract::{Body, Browser, Caller, Reply, Seated, Visit, shown};
use crate::error::ApiError;
use crate::hub::Hub;
use crate::queue::Asker;
use crate::store::SeatedGame;

pub(super) async fn create(
    State(hub): State<Arc<Hub>>,
    Browser(browser): Browser,
    asker: Asker,
    Body(request): Body<NewGame>,
) -> Result<impl IntoResponse, ApiError> {
    let open = hub.create(request.create(hub.seed()?)?, &browser, asker.client).await?;
    Ok((StatusCode::CREATED, cookie::set(&browser), shown(Some(browser.holder()), &open)?))
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Listing {
    imported: bool,
    skip: u32,
}

pub(super) async fn list(
    State(hub): State<Arc<Hub>>,
    Caller(caller): Caller,
    query: Result<Query<Listing>, QueryRejection>,
) -> Reply<Value> {
    let Query(Listing { imported, skip }) = query.map_err(|rejection| ApiError::bad_request(rejection.body_text()))?;
    let Some(holder) = caller else { return Ok(Json(json!({ "games": [] }))) };
    let summary = |(at, time): (SeatedGame, _)| GameSummary::new(&at.game, at.id.as_str(), at.seats_of(caller), time);
    let games: Vec<_> = hub.store.games_of(holder, imported, skip).await?.into_iter().map(summary).collect();
    Ok(Json(json!({ "games": games })))
}

pub(super) async fn results(State(hub): State<Arc<Hub>>, Caller(caller): Caller) -> Reply<Results> {
    let Some(holder) = caller else { return Ok(Json(Results::new(&[]))) };
    Ok(Json(Results::new(&hub.store.finishes_of(holder).await?)))
}

/// The body holds the fields of the command with this name.
pub(super) async fn command(name: &str, seated: Seated, Body(fields): Body<Value>) -> Result<Response, ApiError> {
    seated.act(serde_json::from_value(json!({ name: fields })).map_err(ApiError::bad_request)?).await
}

pub(super) async fn rematch(Seated { hub, open, asker, .. }: Seated) -> Result<Response, ApiError> {
    let next = Arc::clone(&hub).rematch(&open).await?;
    hub.wake(&next, asker.client);
    shown(asker.holder, &next)
}

pub(super) async fn thoughts(visit: Visit) -> Reply<Value> {
    let (now, seats) = (visit.open.now(), visit.seats());
    let thoughts = tokio::task::spawn_blocking(move || Thoughts::all(&now.game, seats)).await;
    Ok(Json(json!({ "thoughts": thoughts.map_err(ApiError::internal)? })))
}

pub(super) async fn draft(Body(request): Body<DraftRequest>) -> Reply<DraftView> {
    Ok(Json(request.view()?))
}

pub(super) async fn replay(Body(request): Body<ReplayRequest>) -> Reply<Replay> {
    Ok(Json(request.view()?))
}

pub(super) async fn sketch(Body(sketch): Body<Sketch>) -> Reply<Board> {
    Ok(Json(sketch.board()?))
}

pub(super) async fn workshop(Body(request): Body<WorkshopRequest>) -> Reply<WorkshopView> {
    Ok(Json(request.view()?))
}
