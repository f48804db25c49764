//! A room's short address, `/r/CODE`. It leads to the page, which then asks for the room.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::header::{CONTENT_LENGTH, CONTENT_TYPE};
use axum::response::{Html, IntoResponse, Redirect, Response};
use feldzug_play::base::protocol::{Refusal, RoomFault};

use crate::asking::Caller;
use crate::error::ApiError;
use crate::hub::Hub;

const WRONG: [&str; 2] = [
    "Zu diesem Code gibt es keinen Raum, oder er ist abgelaufen. Prüfe, ob du dich vertippt hast.",
    "No room has this code, or it has expired. Check it for a typing error.",
];
const TOO_MANY: [&str; 2] = [
    "Aus deinem Netz kamen zu viele falsche Codes. Versuch es gleich noch einmal, oder scanne den QR-Code.",
    "Too many wrong codes have come from your network. Try again in a moment, or scan the QR code.",
];

pub(super) async fn follow(
    State(hub): State<Arc<Hub>>,
    Path(code): Path<String>,
    caller: Caller,
) -> Response {
    match hub.lock_room_by_code(Some(&code), &caller).await {
        Ok(_) => Redirect::to(&format!("/#/code/{code}")).into_response(),
        Err(error @ ApiError::Refused(Refusal::Room(RoomFault::Code))) => as_page(error, WRONG),
        Err(error @ ApiError::RateLimited { .. }) => as_page(error, TOO_MANY),
        Err(error) => error.into_response(),
    }
}

/// The refusal with its status, but as a page that a person can read.
fn as_page(error: ApiError, [german, english]: [&str; 2]) -> Response {
    let (mut head, _) = error.into_response().into_parts();
    head.headers.remove(CONTENT_TYPE);
    head.headers.remove(CONTENT_LENGTH);
    let page = format!(
        r#"<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<title>Feldzug</title><h1>Feldzug</h1><p lang="de">{german}<p>{english}"#
    );
    (head, Html(page)).into_response()
}
