//! Keeps other web sites out, and tells the browser how little the page may do.

use std::net::IpAddr;

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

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

pub(super) async fn guard(State(bound): State<IpAddr>, request: Request, next: Next) -> Response {
    let mut response = match admit(request.headers(), bound) {
        Ok(()) => next.run(request).await,
        Err(reason) => ApiError::Forbidden(reason).into_response(),
    };
    for (name, value) in HEADERS {
        let entry = response.headers_mut().entry(HeaderName::from_static(name));
        entry.or_insert(HeaderValue::from_static(value));
    }
    response
}

fn admit(headers: &HeaderMap, bound: IpAddr) -> Result<(), &'static str> {
    let text = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
    let host = text("host")
        .filter(|host| is_ours(host, bound))
        .ok_or("the Host header does not name this server; use the address that it printed")?;
    let own = format!("http://{host}");
    let mut origins = headers.get_all(header::ORIGIN).iter();
    if origins.any(|origin| !origin.as_bytes().eq_ignore_ascii_case(own.as_bytes())) {
        return Err("the Origin header names another web site");
    }
    // An image or a script is fetched without an Origin. Following a link here is fine.
    let foreign = matches!(text("sec-fetch-site"), Some("cross-site" | "same-site"));
    if foreign && text("sec-fetch-mode") != Some("navigate") {
        return Err("the request was made by another web site");
    }
    Ok(())
}

/// Another site can point its own name at this machine, but not `localhost` or a bare address.
fn is_ours(host: &str, bound: IpAddr) -> bool {
    let Some(authority) = host.parse::<Authority>().ok().filter(|_| !host.contains('@')) else {
        return false;
    };
    match authority.host().trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => address.is_loopback() || !bound.is_loopback(),
        Err(_) => authority.host().eq_ignore_ascii_case("localhost"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_refused_and_outside_addresses_only_on_loopback() {
        let (loopback, everywhere) = ([127, 0, 0, 1].into(), [0, 0, 0, 0].into());
        for (host, on_loopback, on_all) in [
            ("127.0.0.1:8347", true, true),
            ("LocalHost", true, true),
            ("[::1]:8347", true, true),
            ("192.0.2.7:8347", false, true),
            ("localhost.example", false, false),
            ("127.0.0.1.example:8347", false, false),
            ("site.example@localhost", false, false),
            ("", false, false),
        ] {
            assert_eq!(is_ours(host, loopback), on_loopback, "{host}");
            assert_eq!(is_ours(host, everywhere), on_all, "{host}");
        }
    }
}
