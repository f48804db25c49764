//! What handlers take from a request, and what they give back. Each extractor refuses with an [`ApiError`].

use std::convert::Infallible;
use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use feldzug_play::commands::Command;
use feldzug_play::protocol::Refusal;
use feldzug_play::sides::Seats;
use serde::de::DeserializeOwned;

use super::cookie;
use super::page::VERSION_HEADER;
use crate::error::ApiError;
use crate::hosting::{Allowance, LARGEST_BODY};
use crate::hub::Hub;
use crate::open_game::OpenGame;
use crate::queue::Asker;
use crate::secret::{GameId, Holder, Secret};

pub(super) type Reply<T> = Result<Json<T>, ApiError>;

/// The `GameView` for `caller`.
pub(super) fn shown(caller: Option<Holder>, open: &OpenGame) -> Result<Response, ApiError> {
    Ok(([(header::CONTENT_TYPE, "application/json")], Bytes::from(open.now().view(caller)?)).into_response())
}

/// A JSON object. An empty body counts as `{}`.
pub(super) struct Body<T>(pub(super) T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> Result<Self, ApiError> {
        let bytes = Bytes::from_request(request, state).await;
        let bytes = bytes.map_err(|rejection| match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => ApiError::TooLarge(LARGEST_BODY),
            _ => ApiError::bad_request(rejection.body_text()),
        })?;
        let text: &[u8] = match bytes.trim_ascii_start().first() {
            None => b"{}",
            Some(b'{') => &bytes,
            Some(_) => return Err(ApiError::bad_request("the body must be a JSON object")),
        };
        Json::from_bytes(text)
            .map(|Json(value)| Self(value))
            .map_err(|rejection| ApiError::bad_request(rejection.body_text()))
    }
}

/// Who is asking: known by the token if there is one, and otherwise by the cookie.
pub(super) struct Caller(pub(super) Option<Holder>);

impl<S: Sync> FromRequestParts<S> for Caller {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(asker(parts).holder))
    }
}

impl<S: Sync> FromRequestParts<S> for Asker {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(asker(parts))
    }
}

fn asker(parts: &Parts) -> Asker {
    let client = parts.extensions.get::<Allowance>().map(|allowance| allowance.client);
    Asker { client, holder: proof(&parts.headers).as_ref().map(Secret::holder) }
}

fn proof(headers: &HeaderMap) -> Option<Secret> {
    let token = headers
        .get(header::AUTHORIZATION)
        .and_then(|value| value.to_str().ok()?.split_once(' '))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    match token {
        Some((_, token)) => Secret::parse(token.trim()),
        None => cookie::read(headers),
    }
}

/// The game named in the path, and a caller who may be an onlooker.
pub(super) struct Visit {
    pub(super) hub: Arc<Hub>,
    pub(super) open: OpenGame,
    pub(super) caller: Option<Holder>,
}

impl Visit {
    pub(super) fn seats(&self) -> Seats {
        self.open.now().seats_of(self.caller)
    }
}

impl FromRequestParts<Arc<Hub>> for Visit {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, hub: &Arc<Hub>) -> Result<Self, ApiError> {
        let Asker { client, holder: caller } = asker(parts);
        let path = Path::<String>::from_request_parts(parts, hub).await;
        let id = path.ok().and_then(|Path(id)| GameId::parse(&id));
        let open = hub.open(id.ok_or(Refusal::NoSuchGame)?).await?;
        hub.wake(&open, client);
        Ok(Self { hub: Arc::clone(hub), open, caller })
    }
}

/// The game named in the path, and a caller who has a seat in it and may act there.
pub(super) struct Seated {
    pub(super) hub: Arc<Hub>,
    pub(super) open: OpenGame,
    pub(super) secret: Secret,
    pub(super) seats: Seats,
    pub(super) asker: Asker,
}

impl Seated {
    /// Changes the game in the caller's name, and shows the outcome.
    pub(super) async fn act(self, command: Command) -> Result<Response, ApiError> {
        self.hub.carry_out(&self.open, self.seats, command, self.asker.client).await?;
        shown(Some(self.secret.holder()), &self.open)
    }
}

impl FromRequestParts<Arc<Hub>> for Seated {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, hub: &Arc<Hub>) -> Result<Self, ApiError> {
        let visit = Visit::from_request_parts(parts, hub).await?;
        let secret = proof(&parts.headers).ok_or(ApiError::NoProof)?;
        let (seats, Visit { hub, open, .. }) = (visit.seats(), visit);
        open.now().game.acting_side(seats)?;
        Ok(Self { hub, open, secret, seats, asker: asker(parts) })
    }
}

/// The browser that is to get a seat or a game. A program without a cookie is given one. The page has had its cookie
/// already, so its browser may be blocking it: that is refused, with a new cookie for another try.
pub(super) struct Browser(pub(super) Secret);

impl<S: Sync> FromRequestParts<S> for Browser {
    type Rejection = Response;

    async fn from_request_parts(Parts { headers, .. }: &mut Parts, _: &S) -> Result<Self, Response> {
        let secret = cookie::read_or_make(headers).map_err(IntoResponse::into_response)?;
        if headers.contains_key(VERSION_HEADER) && cookie::read(headers).is_none() {
            return Err((cookie::set(&secret), ApiError::NoCookie).into_response());
        }
        Ok(Self(secret))
    }
}
