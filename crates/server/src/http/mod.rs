//! The routes. docs/http.md describes them.

mod advice;
mod analysis;
mod api;
mod cookie;
mod extract;
mod friends;
mod live;
mod openapi;
mod page;
mod puzzles;
mod records;
mod shown;
mod ui;

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Json, Router};

use crate::error::ApiError;
use crate::hub::Hub;
use shown::Shown;

pub(crate) const LARGEST_BODY: usize = 16 * 1024;

/// The one route that takes a larger body.
pub(crate) const IMPORT: &str = "/ui/import";
pub(crate) const LARGEST_IMPORT: usize = 4 << 20;

type Reply<T> = Result<Json<T>, ApiError>;

/// All routes, which `hosting` guards.
pub(crate) fn router(hub: Arc<Hub>) -> Router {
    openapi::router()
        .route("/", get(page::index))
        .route("/ui/analysis", post(analysis::search))
        .route("/ui/draft", post(ui::draft))
        .route("/ui/export", get(records::export_all))
        .route("/ui/games", get(ui::list).post(ui::create))
        .route("/ui/games/{id}/claim", post(friends::claim))
        .route("/ui/games/{id}/delete", post(records::delete))
        .route("/ui/games/{id}/export", get(records::export))
        .route("/ui/games/{id}/hint", post(advice::hint))
        .route("/ui/games/{id}/invite", post(friends::invite))
        .route("/ui/games/{id}/join", post(friends::join))
        .route("/ui/games/{id}/live", get(live::connect))
        .route("/ui/games/{id}/name", post(friends::name))
        .route("/ui/games/{id}/notes", get(records::notes))
        .route("/ui/games/{id}/rematch", post(ui::rematch))
        .route("/ui/games/{id}/resign", post(ui::resign))
        .route("/ui/games/{id}/review", post(advice::review))
        .route("/ui/games/{id}/seat-link", post(friends::seat_link))
        .route("/ui/games/{id}/seen", post(ui::seen))
        .route("/ui/games/{id}/take-back", post(ui::take_back))
        .route("/ui/games/{id}/take-back-answer", post(friends::answer_take_back))
        .route("/ui/games/{id}/thoughts", get(ui::thoughts))
        .route(IMPORT, post(records::import).layer(DefaultBodyLimit::max(LARGEST_IMPORT)))
        .route("/ui/judge", post(analysis::judge))
        .route("/ui/line", post(analysis::line))
        .route("/ui/puzzles/check", post(puzzles::check))
        .route("/ui/puzzles/daily", get(puzzles::daily))
        .route("/ui/puzzles/{number}", get(puzzles::numbered))
        .route("/ui/qr", post(friends::qr))
        .route("/ui/record", get(ui::record))
        .method_not_allowed_fallback(async || ApiError::WrongMethod)
        .fallback(page::file)
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .with_state(hub)
}
