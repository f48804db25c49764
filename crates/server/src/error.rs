//! Every refusal, and the one place where it becomes a response.

use std::fmt::Display;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use feldzug_engine::Error as Failure;
use feldzug_play::Refusal;
use feldzug_play::view::Fault;
use serde::Serialize;
use utoipa::ToSchema;

use crate::store::StoreError;

/// Messages quote what was sent, which must not make them endless.
const LONGEST_MESSAGE: usize = 400;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ApiError {
    #[error("{0}")]
    BadRequest(String),
    #[error("there is nothing at this address")]
    NoSuchRoute,
    #[error("there is no game with this id")]
    NoSuchGame,
    #[error("this address does not take that method")]
    WrongMethod,
    #[error("prove your seat with the header `Authorization: Bearer TOKEN`")]
    NoProof,
    #[error("{0}")]
    Forbidden(&'static str),
    #[error("the body is larger than {0} bytes")]
    TooLarge(usize),
    #[error("the engine has too much to do; try again in a moment")]
    Busy,
    /// Also `busy`, with a message that names another limit than the engine's.
    #[error("{0}")]
    Overloaded(String),
    /// `retry_after` is in seconds.
    #[error("{message}")]
    RateLimited { message: String, retry_after: u64 },
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("{0}")]
    Storage(#[from] StoreError),
    #[error("internal error: {0}")]
    Internal(String),
}

impl ApiError {
    pub(crate) fn internal(cause: impl Display) -> Self {
        Self::Internal(cause.to_string())
    }

    fn status_and_code(&self) -> (StatusCode, &'static str) {
        match self {
            Self::BadRequest(_) => (StatusCode::BAD_REQUEST, "bad_request"),
            Self::NoSuchRoute | Self::NoSuchGame => (StatusCode::NOT_FOUND, "not_found"),
            Self::WrongMethod => (StatusCode::METHOD_NOT_ALLOWED, "bad_request"),
            Self::NoProof => (StatusCode::UNAUTHORIZED, "no_seat"),
            Self::Forbidden(_) => (StatusCode::FORBIDDEN, "forbidden"),
            Self::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "too_large"),
            Self::RateLimited { .. } => (StatusCode::TOO_MANY_REQUESTS, "rate_limited"),
            Self::Busy | Self::Overloaded(_) => (StatusCode::SERVICE_UNAVAILABLE, "busy"),
            Self::Refused(refusal) => status_and_code(refusal),
            Self::Storage(StoreError::Full) => (StatusCode::INSUFFICIENT_STORAGE, "storage"),
            Self::Storage(_) => (StatusCode::INTERNAL_SERVER_ERROR, "storage"),
            Self::Internal(_) => (StatusCode::INTERNAL_SERVER_ERROR, "internal"),
        }
    }
}

impl From<Failure> for ApiError {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Illegal(illegal) => Self::Refused(illegal.into()),
            Failure::HiddenOrder | Failure::NotLastRound => Self::BadRequest(format!("position: {failure}")),
            other => Self::internal(other),
        }
    }
}

fn status_and_code(refusal: &Refusal) -> (StatusCode, &'static str) {
    match refusal {
        Refusal::NoSeat => (StatusCode::FORBIDDEN, "no_seat"),
        Refusal::OutOfTurn { .. } => (StatusCode::CONFLICT, "out_of_turn"),
        Refusal::AlreadyPlayed { .. } => (StatusCode::CONFLICT, "already_played"),
        Refusal::Stale => (StatusCode::CONFLICT, "stale"),
        Refusal::GameOver => (StatusCode::CONFLICT, "game_over"),
        Refusal::NothingToTakeBack => (StatusCode::CONFLICT, "nothing_to_take_back"),
        Refusal::NotFinished => (StatusCode::CONFLICT, "not_finished"),
        Refusal::NoHints => (StatusCode::FORBIDDEN, "no_hints"),
        Refusal::SeatTaken => (StatusCode::CONFLICT, "seat_taken"),
        Refusal::BadInvite => (StatusCode::FORBIDDEN, "bad_invite"),
        Refusal::OtherSeat => (StatusCode::CONFLICT, "other_seat"),
        Refusal::TooManyChanges(_) => (StatusCode::CONFLICT, "too_many_changes"),
        Refusal::TooManyDevices(_) => (StatusCode::CONFLICT, "too_many_devices"),
        Refusal::NoOffer => (StatusCode::CONFLICT, "no_offer"),
        Refusal::BadName(_) => (StatusCode::UNPROCESSABLE_ENTITY, "bad_name"),
        Refusal::IllegalTurn(_) => (StatusCode::UNPROCESSABLE_ENTITY, "illegal_turn"),
        Refusal::BadPosition(_) => (StatusCode::UNPROCESSABLE_ENTITY, "bad_position"),
        Refusal::BadRecord(..) => (StatusCode::UNPROCESSABLE_ENTITY, "bad_record"),
        Refusal::TooManyGames(_) => (StatusCode::PAYLOAD_TOO_LARGE, "too_many_games"),
        Refusal::LargeGame(_) => (StatusCode::PAYLOAD_TOO_LARGE, "too_large"),
        Refusal::Imported => (StatusCode::CONFLICT, "imported"),
        Refusal::FriendGone => (StatusCode::CONFLICT, "friend_gone"),
        Refusal::BadSettings(_) => (StatusCode::UNPROCESSABLE_ENTITY, "bad_settings"),
        Refusal::UnknownOpponent(_) => (StatusCode::UNPROCESSABLE_ENTITY, "unknown_opponent"),
    }
}

/// A refusal.
#[derive(Serialize, ToSchema)]
pub(crate) struct Problem {
    /// A stable code.
    error: &'static str,
    /// In English, for people.
    message: String,
    #[serde(flatten)]
    #[schema(ignore, value_type = Object)]
    fault: Option<Fault>,
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let (status, error) = self.status_and_code();
        if matches!(self, Self::Storage(_) | Self::Internal(_)) {
            tracing::error!("{self}");
        }
        let body = Problem {
            error,
            message: self.to_string().chars().take(LONGEST_MESSAGE).collect(),
            fault: match &self {
                Self::Refused(refusal) => refusal.fault(),
                _ => None,
            },
        };
        let mut response = (status, Json(body)).into_response();
        if status == StatusCode::UNAUTHORIZED {
            let scheme = HeaderValue::from_static("Bearer");
            response.headers_mut().insert(header::WWW_AUTHENTICATE, scheme);
        }
        if let Self::RateLimited { retry_after, .. } = self {
            response.headers_mut().insert(header::RETRY_AFTER, retry_after.into());
        }
        response
    }
}
