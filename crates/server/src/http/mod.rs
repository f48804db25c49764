//! The routes. docs/http.md describes them.

mod advice;
mod analysis;
mod api;
mod cookie;
mod extract;
mod guard;
mod live;
mod page;
mod puzzles;
mod ui;

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Json, Router, middleware};

use crate::error::ApiError;
use crate::hub::Hub;

pub(crate) const LARGEST_BODY: usize = 16 * 1024;

type Reply<T> = Result<Json<T>, ApiError>;

/// All routes, for a server that listens on `bound`.
pub(crate) fn router(hub: Arc<Hub>, bound: IpAddr) -> Router {
    Router::new()
        .route("/", get(page::index))
        .route("/healthz", get(api::health))
        .route("/api/games", post(api::create))
        .route("/api/games/{id}", get(api::show))
        .route("/api/games/{id}/turns", post(api::play))
        .route("/ui/analysis", post(analysis::search))
        .route("/ui/draft", post(ui::draft))
        .route("/ui/games", get(ui::list).post(ui::create))
        .route("/ui/games/{id}/hint", post(advice::hint))
        .route("/ui/games/{id}/live", get(live::connect))
        .route("/ui/games/{id}/rematch", post(ui::rematch))
        .route("/ui/games/{id}/resign", post(ui::resign))
        .route("/ui/games/{id}/review", post(advice::review))
        .route("/ui/games/{id}/seen", post(ui::seen))
        .route("/ui/games/{id}/take-back", post(ui::take_back))
        .route("/ui/games/{id}/thoughts", get(ui::thoughts))
        .route("/ui/judge", post(analysis::judge))
        .route("/ui/line", post(analysis::line))
        .route("/ui/puzzles/check", post(puzzles::check))
        .route("/ui/puzzles/daily", get(puzzles::daily))
        .route("/ui/puzzles/{number}", get(puzzles::numbered))
        .route("/ui/record", get(ui::record))
        .method_not_allowed_fallback(async || ApiError::WrongMethod)
        .fallback(page::file)
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(middleware::from_fn_with_state(bound, guard::guard))
        .with_state(hub)
}
