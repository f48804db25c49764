//! The page's routes for games between friends.

use axum::Json;
use axum::response::Response;
use qrcode::{Color, QrCode};
use serde::Deserialize;
use serde_json::{Value, json};

use super::api::{Joining, Token};
use super::extract::{Fields, JsonResult, Visit};
use crate::error::ApiError;
use crate::seat_links;
use crate::secret::Secret;

const LONGEST_QR_TEXT: usize = 512;

pub(super) async fn join(visit: Visit, fields: Fields) -> Result<Response, ApiError> {
    let browser = visit.caller.secret.as_ref().ok_or(ApiError::NoCookie)?;
    fields.read::<Joining>()?.seat(browser, &visit.open).await?;
    visit.shown()
}

pub(super) async fn invite(visit: Visit) -> JsonResult<Value> {
    let invite = visit.seated()?.invitation(&visit.open.now().id);
    visit.open.invite(invite.holder()).await?;
    Ok(Json(json!({ "invite": invite.as_str() })))
}

pub(super) async fn seat_link(visit: Visit) -> JsonResult<Token> {
    Ok(Json(Token {
        token: seat_links::make(&visit.hub, visit.open.clone(), visit.seated()?)
            .await?
            .into(),
    }))
}

pub(super) async fn withdraw_seat_links(visit: Visit) -> JsonResult<Value> {
    seat_links::withdraw(&visit.hub, visit.open.clone(), visit.seated()?.holder())
        .await
        .map(|()| Json(json!({})))
}

#[derive(Deserialize)]
struct Claim {
    token: String,
}

pub(super) async fn claim(visit: Visit, fields: Fields) -> Result<Response, ApiError> {
    let browser = visit.caller.holder().ok_or(ApiError::NoCookie)?;
    let link = Secret::parse(&fields.read::<Claim>()?.token).map(|token| token.holder());
    let open =
        seat_links::share_onwards(&visit.hub, visit.open.clone(), link, browser, false).await?;
    Visit { open, ..visit }.shown()
}

#[derive(Deserialize)]
struct Link {
    text: String,
}

pub(super) async fn qr(fields: Fields) -> JsonResult<Value> {
    let Link { text } = fields.read()?;
    if text.len() > LONGEST_QR_TEXT {
        return Err(ApiError::bad_request(format!(
            "text: at most {LONGEST_QR_TEXT} bytes are allowed"
        )));
    }
    let code = tokio::task::spawn_blocking(|| QrCode::new(text))
        .await
        .map_err(ApiError::internal)?;
    let code = code.map_err(|error| ApiError::bad_request(format!("text: {error}")))?;
    let row = |colors: &[Color]| colors.iter().map(|color| color.select('1', '0')).collect();
    let modules: Vec<String> = code.to_colors().chunks(code.width()).map(row).collect();
    Ok(Json(json!({ "modules": modules })))
}
