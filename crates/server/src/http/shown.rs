//! A game's view as an answer.

use axum::body::Bytes;
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};

use crate::error::ApiError;
use crate::secret::Holder;
use crate::table::Table;

/// A `GameView`, as JSON.
pub(super) struct Shown(Bytes);

impl Shown {
    pub(super) fn to(caller: Option<Holder>, table: &Table) -> Result<Self, ApiError> {
        table.now().view(caller).map(|text| Self(text.into()))
    }
}

impl IntoResponse for Shown {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, HeaderValue::from_static("application/json"))], self.0).into_response()
    }
}
