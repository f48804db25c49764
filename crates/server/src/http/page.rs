//! Sends the page's files.

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};

use sha2::{Digest, Sha256};

use super::cookie;
use crate::error::ApiError;

/// The cookie comes with the page, so that its first requests already agree on one.
pub(super) async fn index(headers: HeaderMap) -> Result<impl IntoResponse, ApiError> {
    let browser = cookie::read_or_make(&headers)?;
    Ok((cookie::set(&browser), send("index.html", &headers)?))
}

/// Answers whatever no route has claimed.
pub(super) async fn file(method: Method, uri: Uri, headers: HeaderMap) -> Result<Response, ApiError> {
    let path = uri.path().trim_start_matches('/');
    if !matches!(method, Method::GET | Method::HEAD) {
        return Err(ApiError::NoSuchRoute);
    }
    send(path, &headers)
}

fn send(path: &str, request: &HeaderMap) -> Result<Response, ApiError> {
    let (kind, body) = feldzug_page::file(path).ok_or(ApiError::NoSuchRoute)?;
    let digits: String = Sha256::digest(&body)[..12].iter().map(|byte| format!("{byte:02x}")).collect();
    let tag = format!("\"{digits}\"");
    let unchanged = request.get(IF_NONE_MATCH).is_some_and(|held| *held == tag);
    let caching = [(ETAG, tag), (CACHE_CONTROL, "no-cache".to_owned())];
    if unchanged {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }

    Ok((caching, [(CONTENT_TYPE, kind)], body).into_response())
}
