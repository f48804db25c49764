//! The puzzles. They are made anew for each request; progress is the page's to keep.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use feldzug_engine::puzzle::{self, Difficulty};
use feldzug_play::view::{AttemptView, PuzzleView};
use serde::{Deserialize, Serialize};
use time::UtcDateTime;

use super::Reply;
use super::analysis::Attempt;
use super::extract::Body;
use crate::error::ApiError;
use crate::hub::Hub;

#[derive(Serialize)]
pub(super) struct Daily {
    date: String,
    #[serde(flatten)]
    puzzle: PuzzleView,
}

pub(super) async fn daily(State(hub): State<Arc<Hub>>) -> Reply<Daily> {
    let today = UtcDateTime::now().date();
    let day = u32::try_from((today - UtcDateTime::UNIX_EPOCH.date()).whole_days()).map_err(ApiError::internal)?;
    let puzzle = hub.puzzles.advise(move |_| Ok(puzzle::daily(day))).await?;
    Ok(Json(Daily { date: today.to_string(), puzzle: puzzle.into() }))
}

#[derive(Deserialize)]
pub(super) struct Choice {
    grade: String,
}

pub(super) async fn numbered(
    State(hub): State<Arc<Hub>>,
    number: Result<Path<u32>, PathRejection>,
    choice: Result<Query<Choice>, QueryRejection>,
) -> Reply<PuzzleView> {
    let Path(number) = number.map_err(|_| ApiError::NoSuchRoute)?;
    let grade = choice.ok().and_then(|choice| Difficulty::ALL.into_iter().find(|grade| grade.name() == choice.grade));
    let grade = grade.ok_or_else(|| ApiError::BadRequest("grade: choose easy, medium or hard".into()))?;
    Ok(Json(hub.puzzles.advise(move |_| Ok(puzzle::numbered(number.into(), grade))).await?.into()))
}

pub(super) async fn check(State(hub): State<Arc<Hub>>, Body(attempt): Body<Attempt>) -> Reply<AttemptView> {
    let (position, turn) = attempt.read()?;
    let answer = hub.puzzles.advise(move |_| puzzle::answer(&position, turn)).await?;
    Ok(Json(AttemptView::new(position, turn, answer)?))
}
