//! Sends the page's files, and keeps a page of another version from mixing with them.

use std::borrow::Cow;
use std::sync::LazyLock;

use axum::extract::Request;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use sha2::{Digest, Sha256};

use super::cookie;
use crate::error::ApiError;

/// With each request, the page names its version here.
pub(super) const VERSION_HEADER: &str = "feldzug-page";

/// The page loads its modules from `/v/VERSION/js/`, so an open tab can never get those of a later release.
static VERSION: LazyLock<String> =
    LazyLock::new(|| digits(feldzug_page::files().fold(Sha256::new(), Sha256::chain_update)));

const INDEX: &str = "index.html";

/// The cookie comes with the page, so that its first requests already agree on one.
pub(super) async fn index(headers: HeaderMap) -> Result<impl IntoResponse, ApiError> {
    let browser = cookie::read_or_make(&headers)?;
    Ok((cookie::set(&browser), send(INDEX, &headers)?))
}

/// Answers whatever no route has claimed.
pub(super) async fn file(method: Method, uri: Uri, headers: HeaderMap) -> Result<Response, ApiError> {
    let path = uri.path().trim_start_matches('/');
    if !matches!(method, Method::GET | Method::HEAD) {
        return Err(ApiError::NoSuchRoute);
    }
    // A chat has escaped a link's `#`, so its fragment has come here.
    if let Some(fragment) = uri.path_and_query().and_then(|whole| whole.as_str().strip_prefix("/%23")) {
        return Ok(Redirect::to(&format!("/#{fragment}")).into_response());
    }
    send(path.strip_prefix(&format!("v/{}/", *VERSION)).unwrap_or(path), &headers)
}

pub(super) async fn turn_old_pages_away(request: Request, next: Next) -> Result<Response, ApiError> {
    if request.headers().get(VERSION_HEADER).is_some_and(|version| *version != *VERSION) {
        return Err(ApiError::NewVersion);
    }
    Ok(next.run(request).await)
}

fn send(path: &str, request: &HeaderMap) -> Result<Response, ApiError> {
    let (kind, mut body) = feldzug_page::file(path).ok_or(ApiError::NoSuchRoute)?;
    if path == INDEX {
        let versioned = String::from_utf8_lossy(&body).replace("\"js/", &format!("\"v/{}/js/", *VERSION));
        body = Cow::Owned(versioned.into_bytes());
    }
    let tag = format!("\"{}\"", digits(Sha256::new_with_prefix(&body)));
    let unchanged = is_held(&tag, request);
    let caching = [(ETAG, tag), (CACHE_CONTROL, "no-cache".to_owned())];
    if unchanged {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    Ok((caching, [(CONTENT_TYPE, kind)], body).into_response())
}

/// The weak comparison of RFC 9110, 13.1.2. A proxy that compresses makes our tags weak.
fn is_held(tag: &str, request: &HeaderMap) -> bool {
    let lines = request.get_all(IF_NONE_MATCH).iter().filter_map(|line| line.to_str().ok());
    let mut held = lines.flat_map(|line| line.split(',')).map(str::trim);
    held.any(|held| held == "*" || held.strip_prefix("W/").unwrap_or(held) == tag)
}

fn digits(hash: Sha256) -> String {
    crate::secret::hex(&hash.finalize()[..12])
}
