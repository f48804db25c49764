//! What the server itself refuses, and the one place where any refusal becomes a response.

use std::fmt::Display;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use feldzug_play::base::protocol::{Code, Problem, Refusal};

use crate::store::StoreError;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ApiError {
    #[error("there is nothing at this address")]
    NoSuchRoute,
    #[error("this address does not take that method")]
    WrongMethod,
    #[error("prove your seat with the header `Authorization: Bearer TOKEN`")]
    NoProof,
    #[error("{0}")]
    Forbidden(&'static str),
    #[error("this page needs its cookie, and the browser has not sent it")]
    NoCookie,
    #[error("the server has been updated; load the page again")]
    NewVersion,
    #[error("the body is larger than {0} bytes")]
    TooLarge(usize),
    #[error("{0}")]
    Busy(&'static str),
    /// `retry_after` is in seconds.
    #[error("{message}")]
    RateLimited { message: String, retry_after: u64 },
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("{0}")]
    Storage(#[from] StoreError),
    #[error("{1}; {0} of the games had been stored before that")]
    PartlyStored(usize, StoreError),
    #[error("internal error: {0}")]
    NoChance(#[from] getrandom::Error),
}

impl ApiError {
    pub(crate) fn internal(cause: impl Display) -> Self {
        Refusal::Internal(cause.to_string()).into()
    }

    pub(crate) fn bad_request(cause: impl Display) -> Self {
        Refusal::BadRequest(cause.to_string()).into()
    }

    fn problem(&self) -> Problem {
        let code = match self {
            Self::Refused(refusal) => return refusal.into(),
            Self::PartlyStored(games, _) => {
                return Problem::new(Code::Storage, self).after_storing(*games);
            }
            Self::NoSuchRoute => Code::NotFound,
            Self::WrongMethod => Code::BadRequest,
            Self::NoProof => Code::NoSeat,
            Self::Forbidden(_) => Code::Forbidden,
            Self::NoCookie => Code::NoCookie,
            Self::NewVersion => Code::NewVersion,
            Self::TooLarge(_) => Code::TooLarge,
            Self::Busy(_) => Code::Busy,
            Self::RateLimited { .. } => Code::RateLimited,
            Self::Storage(_) => Code::Storage,
            Self::NoChance(_) => Code::Internal,
        };
        Problem::new(code, self)
    }

    fn status(&self, code: Code) -> StatusCode {
        use Code::*;
        match (self, code) {
            (Self::WrongMethod, _) => StatusCode::METHOD_NOT_ALLOWED,
            (Self::NoProof, _) => StatusCode::UNAUTHORIZED,
            (Self::Storage(StoreError::Full) | Self::PartlyStored(_, StoreError::Full), _) => {
                StatusCode::INSUFFICIENT_STORAGE
            }
            (_, BadRequest) => StatusCode::BAD_REQUEST,
            (_, NotFound) => StatusCode::NOT_FOUND,
            (_, NoSeat | Forbidden | NoHints | BadInvite | NoCookie) => StatusCode::FORBIDDEN,
            (_, TooLarge | TooManyGames) => StatusCode::PAYLOAD_TOO_LARGE,
            (
                _,
                OutOfTurn | AlreadyPlayed | Stale | GameOver | NothingToTakeBack | NotFinished
                | SeatTaken,
            )
            | (
                _,
                OtherSeat | NoOffer | TooManyChanges | TooManyFacts | TooManyDevices | Imported
                | FriendGone | Room | NewVersion,
            ) => StatusCode::CONFLICT,
            (
                _,
                BadName | IllegalTurn | BadPosition | BadRecord | BadSettings | UnknownOpponent
                | NoPuzzle,
            )
            | (_, BadRatings | BadBackup) => StatusCode::UNPROCESSABLE_ENTITY,
            (_, RateLimited) => StatusCode::TOO_MANY_REQUESTS,
            (_, Busy) => StatusCode::SERVICE_UNAVAILABLE,
            (_, Storage | UnreadableGame | Internal) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let problem = self.problem();
        if matches!(problem.error, Code::Storage | Code::Internal) {
            tracing::error!("{self}");
        }
        let mut response = (self.status(problem.error), Json(problem)).into_response();
        match self {
            Self::NoProof => response
                .headers_mut()
                .insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer")),
            Self::RateLimited { retry_after, .. } => response
                .headers_mut()
                .insert(header::RETRY_AFTER, retry_after.into()),
            _ => None,
        };
        response
    }
}
