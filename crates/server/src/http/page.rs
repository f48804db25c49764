//! Sends the page's files, and keeps a page of another version from mixing with them.

use std::borrow::Cow;
use std::sync::LazyLock;

use axum::extract::Request;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::TypedHeader;
use axum_extra::headers::{ETag, HeaderMapExt, IfNoneMatch};
use sha2::{Digest, Sha256};

use super::cookie;
use crate::error::ApiError;
use crate::secret::Secret;

/// With each request, the page names its version here.
const VERSION_HEADER: &str = "feldzug-page";

/// The page loads its modules from `/v/VERSION/js/`, so an open tab can never get those of a later
/// release.
static VERSION: LazyLock<String> =
    LazyLock::new(|| digits(feldzug_page::files().fold(Sha256::new(), Sha256::chain_update)));

const INDEX: &str = "index.html";

/// The cookie comes with the page, so that its first requests already agree on one. One that this
/// server has never seen is kept: it may hold games on another.
pub(super) async fn index(headers: HeaderMap) -> Result<impl IntoResponse, ApiError> {
    let browser = cookie::read(&headers).map_or_else(Secret::random, Ok)?;
    Ok((cookie::set(&browser), send(INDEX, &headers)?))
}

/// Answers whatever no route has claimed.
pub(super) async fn file(
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, ApiError> {
    let path = uri.path().trim_start_matches('/');
    if !matches!(method, Method::GET | Method::HEAD) {
        return Err(ApiError::NoSuchRoute);
    }
    // A chat has escaped a link's `#`, so its fragment has come here.
    if let Some(fragment) = uri
        .path_and_query()
        .and_then(|whole| whole.as_str().strip_prefix("/%23"))
    {
        return Ok(Redirect::to(&format!("/#{fragment}")).into_response());
    }
    send(
        path.strip_prefix(&format!("v/{}/", *VERSION))
            .unwrap_or(path),
        &headers,
    )
}

/// Turns a page of another version away. One that is refused for lack of its cookie gets a new one,
/// for another try.
pub(super) async fn know_the_page(request: Request, next: Next) -> Result<Response, ApiError> {
    let Some(version) = request.headers().get(VERSION_HEADER) else {
        return Ok(next.run(request).await);
    };
    if *version != *VERSION {
        return Err(ApiError::NewVersion);
    }
    let lacks_cookie = cookie::read(request.headers()).is_none();
    let response = next.run(request).await;
    let is_refused = response.status() == StatusCode::FORBIDDEN;
    let cookie = (lacks_cookie && is_refused)
        .then(Secret::random)
        .transpose()?;
    Ok((cookie.as_ref().map(cookie::set), response).into_response())
}

fn send(path: &str, request: &HeaderMap) -> Result<Response, ApiError> {
    let (kind, mut body) = feldzug_page::file(path).ok_or(ApiError::NoSuchRoute)?;
    if path == INDEX {
        let versioned =
            String::from_utf8_lossy(&body).replace("\"js/", &format!("\"v/{}/js/", *VERSION));
        body = Cow::Owned(versioned.into_bytes());
    }
    let tag: ETag = format!("\"{}\"", digits(Sha256::new_with_prefix(&body)))
        .parse()
        .map_err(ApiError::internal)?;
    let is_cached = request
        .typed_get::<IfNoneMatch>()
        .is_some_and(|cached| !cached.precondition_passes(&tag));
    let caching = (TypedHeader(tag), [(CACHE_CONTROL, "no-cache")]);
    if is_cached {
        return Ok((StatusCode::NOT_MODIFIED, caching, ()).into_response());
    }
    Ok((caching, [(CONTENT_TYPE, kind)], body).into_response())
}

fn digits(hash: Sha256) -> String {
    crate::secret::hex(&hash.finalize()[..12])
}
