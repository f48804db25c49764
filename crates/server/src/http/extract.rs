//! What handlers take from a request, and what they give back. Each extractor refuses with an
//! [`ApiError`].

use std::convert::Infallible;
use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum_extra::headers::authorization::Bearer;
use axum_extra::headers::{Authorization, HeaderMapExt};
use feldzug_play::door;
use feldzug_play::door::Kind;
use serde::de::DeserializeOwned;

use super::cookie;
use crate::asking::{Answered, Caller};
use crate::error::ApiError;
use crate::hub::Hub;
use crate::open_game::OpenGame;
use crate::secret::Secret;

pub(super) type JsonResult<T> = Result<Json<T>, ApiError>;

pub(super) fn sent(answered: Answered, caller: &Caller) -> Result<Response, ApiError> {
    Ok((
        [(header::CONTENT_TYPE, "application/json")],
        answered.json(caller)?,
    )
        .into_response())
}

/// The text of a JSON object, whose size `hosting` has checked. An empty body counts as `{}`.
pub(super) struct Fields(pub(super) String);

impl<S: Send + Sync> FromRequest<S> for Fields {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> Result<Self, ApiError> {
        let bytes = Bytes::from_request(request, state)
            .await
            .map_err(|it| ApiError::bad_request(it.body_text()))?;
        match bytes.trim_ascii_start().first() {
            None => Ok(Self("{}".into())),
            Some(b'{') => String::from_utf8(bytes.into())
                .map(Self)
                .map_err(ApiError::bad_request),
            Some(_) => Err(ApiError::bad_request("the body must be a JSON object")),
        }
    }
}

impl Fields {
    pub(super) fn read<T: DeserializeOwned>(&self) -> Result<T, ApiError> {
        Json::from_bytes(self.0.as_bytes())
            .map(|Json(value)| value)
            .map_err(|it| ApiError::bad_request(it.body_text()))
    }
}

/// Known by the token if there is one, and otherwise by the cookie.
impl<S: Sync> FromRequestParts<S> for Caller {
    type Rejection = Infallible;

    async fn from_request_parts(
        Parts {
            headers,
            extensions,
            ..
        }: &mut Parts,
        _: &S,
    ) -> Result<Self, Infallible> {
        let token = headers.typed_get::<Authorization<Bearer>>();
        let secret = token.map_or_else(
            || cookie::read(headers),
            |bearer| Secret::parse(bearer.token().trim()),
        );
        Ok(Self {
            secret,
            allowance: extensions.get().cloned(),
        })
    }
}

/// The game named in the path, and a caller who may be an onlooker.
pub(super) struct Visit {
    pub(super) hub: Arc<Hub>,
    pub(super) open: OpenGame,
    pub(super) caller: Caller,
}

impl Visit {
    pub(super) fn shown(&self) -> Result<Response, ApiError> {
        sent(Answered::Game(self.open.clone()), &self.caller)
    }

    /// Asks `play` about this game, and sends its answer.
    pub(super) async fn ask(&self, kind: Kind, fields: String) -> Result<Response, ApiError> {
        let game = Some(self.open.now().id.as_str().to_owned());
        sent(
            self.hub
                .ask(door::Request { kind, game, fields }, &self.caller)
                .await?,
            &self.caller,
        )
    }

    /// The caller's secret, if it holds a seat in which it may act.
    pub(super) fn seated(&self) -> Result<&Secret, ApiError> {
        let (secret, now) = (
            self.caller.secret.as_ref().ok_or(ApiError::NoProof)?,
            self.open.now(),
        );
        now.game.acting_side(now.seats_of(self.caller.holder()))?;
        Ok(secret)
    }
}

impl FromRequestParts<Arc<Hub>> for Visit {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, hub: &Arc<Hub>) -> Result<Self, ApiError> {
        let Ok(caller) = Caller::from_request_parts(parts, hub).await;
        let id = Path::<String>::from_request_parts(parts, hub).await.ok();
        let open = hub
            .visit(id.as_deref().map(String::as_str), &caller)
            .await?;
        Ok(Self {
            hub: Arc::clone(hub),
            open,
            caller,
        })
    }
}
