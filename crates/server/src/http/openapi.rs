//! The public routes and their OpenAPI document. One list makes both, so they cannot differ.

use std::sync::Arc;

use axum::{Json, Router};
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{self, Content, Ref, ResponseBuilder};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::api;
use crate::hub::Hub;

#[derive(OpenApi)]
#[openapi(info(
    title = "Feldzug",
    description = "Play Feldzug against the computer, a person or another program."
))]
struct Front;

pub(super) fn router() -> Router<Arc<Hub>> {
    public().into()
}

fn public() -> OpenApiRouter<Arc<Hub>> {
    OpenApiRouter::with_openapi(Front::openapi())
        .routes(routes!(api::health))
        .routes(routes!(api::create))
        .routes(routes!(api::show))
        .routes(routes!(api::join))
        .routes(routes!(api::play))
        .routes(routes!(api::resign))
        .routes(routes!(describe))
}

/// Describes this API.
#[utoipa::path(get, path = "/api/openapi.json", responses((status = 200, description = "This document.", body = Object)))]
async fn describe() -> Json<openapi::OpenApi> {
    let mut document = public().into_openapi();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document
        .components
        .get_or_insert_default()
        .add_security_scheme("token", bearer);
    let refusal = ResponseBuilder::new()
        .description(
            "Any other refusal, such as `no_seat`, `not_found`, `too_large`, `rate_limited`, `busy` or `storage`.",
        )
        .content("application/json", Content::new(Some(Ref::from_schema_name("Problem"))))
        .build();
    for operation in document
        .paths
        .paths
        .values_mut()
        .flat_map(|path| [&mut path.get, &mut path.post])
        .flatten()
    {
        operation.tags = None;
        operation
            .responses
            .responses
            .insert("default".into(), refusal.clone().into());
    }
    Json(document)
}
