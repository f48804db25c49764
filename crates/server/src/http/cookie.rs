//! The cookie by which a browser is known. Cookies ignore ports, so it outlasts a change of port.

use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, HeaderName};

use crate::error::ApiError;
use crate::secret::Secret;

const NAME: &str = "feldzug";

/// The longest that browsers allow; each visit renews it.
const LIFETIME_SECONDS: u32 = 400 * 24 * 60 * 60;

pub(super) fn read(headers: &HeaderMap) -> Option<Secret> {
    // Other programs on this host share the header, and their cookies need not be ASCII.
    headers.get_all(COOKIE).iter().find_map(|line| {
        String::from_utf8_lossy(line.as_bytes())
            .split(';')
            .filter_map(|pair| pair.trim().split_once('='))
            .find_map(|(name, value)| Secret::parse(value).filter(|_| name == NAME))
    })
}

/// A cookie that this server has never seen is kept: it may hold games on another one.
pub(super) fn read_or_make(headers: &HeaderMap) -> Result<Secret, ApiError> {
    read(headers).map_or_else(|| Ok(Secret::random()?), Ok)
}

/// `Lax`, since under `Strict` a link from another site would arrive without the cookie and replace it.
pub(super) fn set(secret: &Secret) -> [(HeaderName, String); 1] {
    let value = secret.as_str();
    let line = format!("{NAME}={value}; Path=/; Max-Age={LIFETIME_SECONDS}; HttpOnly; SameSite=Lax");
    [(SET_COOKIE, line)]
}
