//! The cookie by which a browser is known. Cookies ignore ports, so it outlasts a change of port.

use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, HeaderName};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use crate::secret::Secret;

const NAME: &str = "feldzug";

/// The longest that browsers allow; each visit renews it.
const LIFETIME: Duration = Duration::days(400);

/// Other programs on this machine share the header, and their cookies need not be ASCII.
pub(super) fn read(headers: &HeaderMap) -> Option<Secret> {
    let lines = headers
        .get_all(COOKIE)
        .iter()
        .map(|line| String::from_utf8_lossy(line.as_bytes()));
    let mut ours = lines
        .flat_map(Cookie::split_parse)
        .flatten()
        .filter(|cookie| cookie.name() == NAME);
    ours.find_map(|cookie| Secret::parse(cookie.value()))
}

/// `Lax`, since under `Strict` a link from another site would arrive without the cookie and replace
/// it.
pub(super) fn set(secret: &Secret) -> [(HeaderName, String); 1] {
    let cookie = Cookie::build((NAME, secret.as_str()))
        .path("/")
        .max_age(LIFETIME)
        .http_only(true);
    [(SET_COOKIE, cookie.same_site(SameSite::Lax).to_string())]
}
