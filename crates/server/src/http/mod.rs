//! The routes. docs/http.md describes the public ones.

mod api;
mod cookie;
mod extract;
mod friends;
mod live;
mod openapi;
mod page;
mod presence;
mod short_address;

use std::sync::Arc;

use axum::extract::rejection::QueryRejection;
use axum::extract::{DefaultBodyLimit, Query, State};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Extension, Router, middleware};
use feldzug_play::door::{Kind, Request};

use crate::asking::Caller;
use crate::error::ApiError;
use crate::hosting::ASK;
use crate::hub::Hub;
use extract::{Fields, sent};

/// All routes. `hosting` guards them, and holds each body to its size.
pub(crate) fn router(hub: Arc<Hub>) -> Router {
    openapi::router()
        .route("/", get(page::index))
        .route("/r/{code}", get(short_address::follow))
        .route("/R/{code}", get(short_address::follow))
        .route(ASK, post(ask))
        .route("/ui/games/{id}/live", get(live::connect))
        .route("/ui/games/{id}/poll", post(presence::poll))
        .route("/ui/games/{id}/invite", post(friends::invite))
        .route("/ui/games/{id}/join", post(friends::join))
        .route("/ui/games/{id}/seat-link", post(friends::seat_link))
        .route("/ui/games/{id}/claim", post(friends::claim))
        .route(
            "/ui/games/{id}/withdraw-seat-links",
            post(friends::withdraw_seat_links),
        )
        .route("/ui/qr", post(friends::qr))
        .method_not_allowed_fallback(async || ApiError::WrongMethod)
        .fallback(page::file)
        .layer(DefaultBodyLimit::disable())
        .layer(middleware::from_fn(page::know_the_page))
        .with_state(hub)
}

#[derive(serde::Deserialize)]
struct About {
    game: Option<String>,
}

/// Any request of `play`. Its kind is the one that `hosting` has charged for.
async fn ask(
    State(hub): State<Arc<Hub>>,
    kind: Option<Extension<Kind>>,
    about: Result<Query<About>, QueryRejection>,
    caller: Caller,
    Fields(fields): Fields,
) -> Result<Response, ApiError> {
    let Extension(kind) = kind.ok_or(ApiError::NoSuchRoute)?;
    let Query(About { game }) =
        about.map_err(|rejection| ApiError::bad_request(rejection.body_text()))?;
    sent(
        hub.ask(Request { kind, game, fields }, &caller).await?,
        &caller,
    )
}
