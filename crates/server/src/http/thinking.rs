//! The routes that wait for a job of the engine. A search that is stopped has lost its request, so its result is never stored.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use feldzug_engine::puzzle::Difficulty;
use feldzug_play::day::Day;
use feldzug_play::jobs::*;
use feldzug_play::text::Text;
use serde::Deserialize;

use super::extract::{Body, Reply, Seated, Visit};
use crate::error::ApiError;
use crate::hub::Hub;
use crate::queue::Asker;
use crate::store;

pub(super) async fn hint(
    Seated { hub, open, seats, asker, .. }: Seated,
    Body(request): Body<HintRequest>,
) -> Reply<HintView> {
    let job = request.job(&open.now().game, seats)?;
    let hint = hub.engine.searches.advise(asker, job.clone()).await?;
    open.change(move |game| job.accept(game)).await?;
    Ok(Json(hint))
}

/// Judges one more turn.
pub(super) async fn review(Visit { hub, open, .. }: Visit, asker: Asker) -> Reply<ReviewView> {
    let (review, id) = (Review::of(&open.now().game)?, open.now().id.clone());
    let _alone = open.right_to_review().await;
    if let Some((index, job)) = review.next(&hub.store.verdicts(id.clone()).await?) {
        hub.store.add_verdict(id.clone(), index + 1, hub.engine.searches.advise(asker, job).await?).await?;
    }
    Ok(Json(review.view(&hub.store.verdicts(id).await?)))
}

pub(super) async fn puzzle_hint(
    State(hub): State<Arc<Hub>>,
    asker: Asker,
    Body(job): Body<PuzzleHint>,
) -> Reply<HintView> {
    hub.engine.puzzles.advise(asker, job).await.map(Json)
}

pub(super) async fn analysis(
    State(hub): State<Arc<Hub>>,
    asker: Asker,
    Body(request): Body<AnalysisRequest>,
) -> Reply<AnalysisView> {
    hub.engine.searches.advise(asker, request.job()?).await.map(Json)
}

pub(super) async fn judge(
    State(hub): State<Arc<Hub>>,
    asker: Asker,
    Body(request): Body<TurnInPosition>,
) -> Reply<VerdictView> {
    let job = request.verdict_job()?;
    Ok(Json(job.view(&hub.engine.searches.advise(asker, job).await?)))
}

#[derive(Deserialize)]
pub(super) struct DayChoice {
    date: Option<Text<Day>>,
}

pub(super) async fn daily_puzzle(
    State(hub): State<Arc<Hub>>,
    asker: Asker,
    choice: Result<Query<DayChoice>, QueryRejection>,
) -> Reply<PuzzleView> {
    let choice = choice.map_err(|_| ApiError::bad_request("date: give a day since 1970, such as 2026-12-25"))?;
    hub.engine
        .puzzles
        .advise(asker, PuzzleJob::Daily(choice.date.map_or(Day::at(store::now()), |date| date.0)))
        .await
        .map(Json)
}

#[derive(Deserialize)]
pub(super) struct Choice {
    grade: Text<Difficulty>,
}

pub(super) async fn numbered_puzzle(
    State(hub): State<Arc<Hub>>,
    asker: Asker,
    number: Result<Path<u32>, PathRejection>,
    choice: Result<Query<Choice>, QueryRejection>,
) -> Reply<PuzzleView> {
    let Path(number) = number.map_err(|_| ApiError::NoSuchRoute)?;
    let choice = choice.map_err(|_| ApiError::bad_request("grade: choose easy, medium or hard"))?;
    hub.engine.puzzles.advise(asker, PuzzleJob::Numbered(number, choice.grade.0)).await.map(Json)
}

pub(super) async fn attempt(
    State(hub): State<Arc<Hub>>,
    asker: Asker,
    Body(request): Body<TurnInPosition>,
) -> Reply<AttemptView> {
    hub.engine.puzzles.advise(asker, Attempt(request)).await.map(Json)
}

pub(super) async fn puzzle_of(
    State(hub): State<Arc<Hub>>,
    asker: Asker,
    Body(request): Body<PuzzleRequest>,
) -> Reply<PuzzleView> {
    hub.engine.puzzles.advise(asker, request.job()?).await.map(Json)
}

pub(super) async fn trial(State(hub): State<Arc<Hub>>, asker: Asker, Body(job): Body<TrialJob>) -> Reply<TrialView> {
    hub.engine.puzzles.advise(asker, job).await.map(Json)
}
