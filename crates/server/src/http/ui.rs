//! The routes that only the page uses.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use feldzug_play::view::{self, DraftView, GameSummary, Thoughts};
use feldzug_play::{PlayerRecord, Wishes, parse};
use serde::{Deserialize, Serialize};

use super::extract::{Body, Caller, Seated, Visit};
use super::{Reply, Shown, api, cookie};
use crate::error::ApiError;
use crate::hub::Hub;
use crate::secret::random_seed;

pub(super) async fn create(
    State(hub): State<Arc<Hub>>,
    headers: HeaderMap,
    Body(wishes): Body<Wishes>,
) -> Result<impl IntoResponse, ApiError> {
    let browser = cookie::read_or_make(&headers)?;
    let table = api::start(&hub, &wishes, wishes.setup(random_seed()?)?, &browser).await?;
    let view = Shown::to(Some(browser.holder()), &table)?;
    Ok((StatusCode::CREATED, cookie::set(&browser), view))
}

#[derive(Serialize)]
pub(super) struct Games {
    games: Vec<GameSummary>,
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
) -> Reply<Games> {
    let Query(Listing { imported, skip }) = query.map_err(|rejection| ApiError::BadRequest(rejection.body_text()))?;
    let stored = match caller {
        Some(holder) => hub.store.games_of(holder, imported, skip).await?,
        None => Vec::new(),
    };
    let games = stored.iter().map(|(at, time)| at.game.summary(at.id.as_str(), at.seats_of(caller), *time)).collect();
    Ok(Json(Games { games }))
}

pub(super) async fn record(State(hub): State<Arc<Hub>>, Caller(caller): Caller) -> Reply<PlayerRecord> {
    let finishes = match caller {
        Some(holder) => hub.store.finishes_of(holder).await?,
        None => Vec::new(),
    };
    Ok(Json(PlayerRecord::new(&finishes)))
}

#[derive(Deserialize)]
pub(super) struct TakeBack {
    version: u32,
}

pub(super) async fn take_back(seated: Seated, Body(body): Body<TakeBack>) -> Result<Shown, ApiError> {
    seated.act(move |game, seats| game.take_back(seats, body.version)).await
}

#[derive(Deserialize)]
pub(super) struct Resign {
    side: Option<String>,
}

pub(super) async fn resign(seated: Seated, Body(body): Body<Resign>) -> Result<Shown, ApiError> {
    let side = body.side.map(|side| side.parse()).transpose();
    let side = side.map_err(|error| ApiError::BadRequest(format!("side: {error}")))?;
    seated.act(move |game, seats| game.resign(seats, side)).await
}

#[derive(Deserialize)]
pub(super) struct Seen {
    round: u32,
}

pub(super) async fn seen(seated: Seated, Body(body): Body<Seen>) -> Result<Shown, ApiError> {
    seated.act(move |game, seats| game.watch(seats, body.round)).await
}

pub(super) async fn rematch(seated: Seated) -> Result<Shown, ApiError> {
    Shown::to(Some(seated.secret.holder()), &seated.table.rematch().await?)
}

#[derive(Serialize)]
pub(super) struct AllThoughts {
    thoughts: Vec<Thoughts>,
}

pub(super) async fn thoughts(visit: Visit) -> Reply<AllThoughts> {
    let (now, seats) = (visit.table.now(), visit.seats());
    let thoughts = tokio::task::spawn_blocking(move || now.game.thoughts(seats)).await;
    Ok(Json(AllThoughts { thoughts: thoughts.map_err(ApiError::internal)? }))
}

#[derive(Deserialize)]
pub(super) struct Sketch {
    position: String,
    #[serde(default)]
    steps: Vec<String>,
}

pub(super) async fn draft(Body(body): Body<Sketch>) -> Reply<DraftView> {
    Ok(Json(view::draft(&parse::position(&body.position)?, &body.steps)?))
}
