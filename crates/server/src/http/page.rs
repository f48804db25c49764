//! The page's files: built into a release, and read from disk in development.

use std::borrow::Cow;

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;
use sha2::{Digest, Sha256};

use super::cookie;
use crate::error::ApiError;

#[derive(Embed)]
#[folder = "web/"]
struct Web;

const ALL_SHEETS: &str = "css/all.css";

/// The cookie comes with the page, so that its first requests already agree on one.
pub(super) async fn index(headers: HeaderMap) -> Result<impl IntoResponse, ApiError> {
    let browser = cookie::read_or_make(&headers)?;
    Ok((cookie::set(&browser), send("index.html", &headers)?))
}

/// Answers whatever no route has claimed.
pub(super) async fn file(method: Method, uri: Uri, headers: HeaderMap) -> Result<Response, ApiError> {
    let path = uri.path().trim_start_matches('/');
    if !matches!(method, Method::GET | Method::HEAD) || path.contains("..") {
        return Err(ApiError::NoSuchRoute);
    }
    send(path, &headers)
}

fn send(path: &str, request: &HeaderMap) -> Result<Response, ApiError> {
    let file = Web::get(path).ok_or(ApiError::NoSuchRoute)?;
    let (body, hash) = if path == ALL_SHEETS {
        let sheets = inline_imports(&file.data).ok_or(ApiError::NoSuchRoute)?;
        let hash = Sha256::digest(&sheets).into();
        (Cow::Owned(sheets), hash)
    } else {
        (file.data, file.metadata.sha256_hash())
    };
    let digits: String = hash[..12].iter().map(|byte| format!("{byte:02x}")).collect();
    let tag = format!("\"{digits}\"");
    let unchanged = request.get(IF_NONE_MATCH).is_some_and(|held| *held == tag);
    let caching = [(ETAG, tag), (CACHE_CONTROL, "no-cache".to_owned())];
    if unchanged {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    let kind = match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    };
    Ok((caching, [(CONTENT_TYPE, kind)], body).into_response())
}

/// Joins the style sheets that a list imports: each request costs the browser milliseconds.
fn inline_imports(list: &[u8]) -> Option<Vec<u8>> {
    let names =
        str::from_utf8(list).ok()?.lines().filter_map(|line| line.strip_prefix("@import \"")?.strip_suffix("\";"));
    let sheets: Option<Vec<_>> = names.map(|name| Some(Web::get(&format!("css/{name}"))?.data)).collect();
    Some(sheets?.concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_style_sheet_is_sent_in_the_one() {
        let all = String::from_utf8(inline_imports(&Web::get(ALL_SHEETS).unwrap().data).unwrap()).unwrap();
        let sheets: Vec<_> = Web::iter().filter(|path| path.ends_with(".css") && path != ALL_SHEETS).collect();
        assert!(!sheets.is_empty());
        for path in sheets {
            assert!(all.contains(str::from_utf8(&Web::get(&path).unwrap().data).unwrap()), "{path}");
        }
    }
}
