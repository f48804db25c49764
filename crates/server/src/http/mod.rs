//! The routes. docs/http.md describes them.

mod api;
mod cookie;
mod extract;
mod friends;
mod links;
mod live;
mod openapi;
mod page;
mod presence;
mod records;
mod thinking;
mod ui;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use feldzug_play::catalogue::LARGEST_IMPORT;

use crate::error::ApiError;
use crate::hosting::{IMPORT, LARGEST_BODY, PASTE};
use crate::hub::Hub;

/// All routes, which `hosting` guards.
pub(crate) fn router(hub: Arc<Hub>) -> Router {
    let commands = ["name", "resign", "seen", "take-back", "take-back-answer"].into_iter();
    let route = |routes: Router<_>, name| {
        routes.route(&format!("/ui/games/{{id}}/{name}"), post(move |seated, body| ui::command(name, seated, body)))
    };
    commands
        .fold(openapi::router(), route)
        .route("/", get(page::index))
        .route("/ui/analysis", post(thinking::analysis))
        .route("/ui/draft", post(ui::draft))
        .route("/ui/export", get(records::export_all))
        .route("/ui/games", get(ui::list).post(ui::create))
        .route("/ui/games/{id}/claim", post(friends::claim))
        .route("/ui/games/{id}/delete", post(records::delete))
        .route("/ui/games/{id}/export", get(records::export))
        .route("/ui/games/{id}/hint", post(thinking::hint))
        .route("/ui/games/{id}/invite", post(friends::invite))
        .route("/ui/games/{id}/join", post(friends::join))
        .route("/ui/games/{id}/live", get(live::connect))
        .route("/ui/games/{id}/notes", get(records::notes))
        .route("/ui/games/{id}/poll", post(presence::poll))
        .route("/ui/games/{id}/receive", post(links::receive))
        .route("/ui/games/{id}/rematch", post(ui::rematch))
        .route("/ui/games/{id}/review", post(thinking::review))
        .route("/ui/games/{id}/seat-link", post(friends::seat_link))
        .route("/ui/games/{id}/withdraw-seat-links", post(friends::withdraw_seat_links))
        .route("/ui/games/{id}/thoughts", get(ui::thoughts))
        .route(IMPORT, post(records::import).layer(DefaultBodyLimit::max(LARGEST_IMPORT)))
        .route("/ui/judge", post(thinking::judge))
        .route("/ui/line", post(ui::replay))
        .route("/ui/link", post(links::open))
        .route("/ui/puzzles/check", post(thinking::attempt))
        .route("/ui/puzzles/daily", get(thinking::daily_puzzle))
        .route("/ui/puzzles/hint", post(thinking::puzzle_hint))
        .route(PASTE, post(records::paste).layer(DefaultBodyLimit::max(LARGEST_IMPORT)))
        .route("/ui/puzzles/of", post(thinking::puzzle_of))
        .route("/ui/puzzles/{number}", get(thinking::numbered_puzzle))
        .route("/ui/qr", post(friends::qr))
        .route("/ui/record", get(ui::results))
        .route("/ui/share", post(links::share))
        .route("/ui/sketch", post(ui::sketch))
        .route("/ui/trial", post(thinking::trial))
        .route("/ui/workshop", post(ui::workshop))
        .method_not_allowed_fallback(async || ApiError::WrongMethod)
        .fallback(page::file)
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(axum::middleware::from_fn(page::turn_old_pages_away))
        .with_state(hub)
}
