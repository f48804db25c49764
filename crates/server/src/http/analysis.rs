//! The routes that take a position and store nothing.

use std::ops::RangeInclusive;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use feldzug_play::view::{self, AnalysisView, LineView};
use feldzug_play::{Refusal, Verdict, VerdictView, parse};
use feldzug_rules::{Position, Turn};
use serde::Deserialize;

use super::Reply;
use super::extract::Body;
use crate::error::ApiError;
use crate::hub::Hub;

const LINES: RangeInclusive<usize> = 1..=5;
const USUAL_LINES: usize = 3;

#[derive(Deserialize)]
pub(super) struct Turns {
    position: String,
    #[serde(default)]
    turns: Vec<String>,
}

pub(super) async fn line(Body(body): Body<Turns>) -> Reply<LineView> {
    Ok(Json(view::line(parse::position(&body.position)?, &body.turns)?))
}

#[derive(Deserialize)]
pub(super) struct Search {
    position: String,
    lines: Option<usize>,
}

pub(super) async fn search(State(hub): State<Arc<Hub>>, Body(body): Body<Search>) -> Reply<AnalysisView> {
    let position = parse::position(&body.position)?;
    let lines = body.lines.unwrap_or(USUAL_LINES);
    if !LINES.contains(&lines) {
        return Err(ApiError::BadRequest(format!("lines: choose {} to {}", LINES.start(), LINES.end())));
    }
    hub.engine.advise(move |stop| view::analysis(position, lines, stop)).await.map(Json)
}

/// A turn that is tried in a position.
#[derive(Deserialize)]
pub(super) struct Attempt {
    position: String,
    turn: String,
}

impl Attempt {
    pub(super) fn read(&self) -> Result<(Position, Turn), Refusal> {
        let position = parse::position(&self.position)?;
        Ok((position, parse::turn(&position, &self.turn)?))
    }
}

pub(super) async fn judge(State(hub): State<Arc<Hub>>, Body(attempt): Body<Attempt>) -> Reply<VerdictView> {
    let (position, turn) = attempt.read()?;
    let verdict = hub.engine.advise(move |stop| Verdict::new(&position, turn, &stop)).await?;
    Ok(Json(verdict.view(position, turn)))
}
