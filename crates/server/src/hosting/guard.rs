//! Keeps other web sites out, and tells the browser how little the page may do.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::site::Named;
use super::{PublicUrl, Shared, Site};
use crate::error::ApiError;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; font-src 'self'; connect-src 'self'; manifest-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Sent with every response that does not set them itself.
const HEADERS: [(&str, &str); 6] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub(super) async fn guard(
    State(shared): State<Arc<Shared>>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match admit(request.headers(), &shared.site) {
        Ok(()) => next.run(request).await,
        Err(reason) => ApiError::Forbidden(reason).into_response(),
    };
    for (name, value) in HEADERS {
        let header = response.headers_mut().entry(HeaderName::from_static(name));
        header.or_insert(HeaderValue::from_static(value));
    }
    if shared
        .site
        .public
        .as_ref()
        .is_some_and(PublicUrl::is_secure)
    {
        keep_cookies_to_https(response.headers_mut());
    }
    response
}

fn admit(headers: &HeaderMap, site: &Site) -> Result<(), &'static str> {
    let text = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
    let host = text("host").unwrap_or_default();
    let named = site.recognise(host).ok_or(
        "the Host header does not name this server; use the address that it printed, or start it with --public-url",
    )?;
    let direct = (named != Named::Public).then(|| format!("http://{host}"));
    let own = [
        direct.as_deref(),
        site.public.as_ref().map(PublicUrl::origin),
    ];
    let is_own = |origin: &HeaderValue| {
        own.iter()
            .flatten()
            .any(|own| origin.as_bytes().eq_ignore_ascii_case(own.as_bytes()))
    };
    if !headers.get_all(header::ORIGIN).iter().all(is_own) {
        return Err(
            "the Origin header names another web site; behind a proxy, start the server with --public-url",
        );
    }
    // An image or a script is fetched without an Origin. Following a link here is fine.
    let foreign = matches!(text("sec-fetch-site"), Some("cross-site" | "same-site"));
    if foreign && text("sec-fetch-mode") != Some("navigate") {
        return Err("the request was made by another web site");
    }
    Ok(())
}

fn keep_cookies_to_https(headers: &mut HeaderMap) {
    for (_, cookie) in headers
        .iter_mut()
        .filter(|(name, _)| *name == header::SET_COOKIE)
    {
        if let Ok(secure) = HeaderValue::from_bytes(&[cookie.as_bytes(), b"; Secure"].concat()) {
            *cookie = secure;
        }
    }
}
