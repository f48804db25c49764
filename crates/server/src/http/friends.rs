//! The page's routes for games between friends.

use axum::Json;
use axum::response::IntoResponse;
use qrcode::{Color, QrCode};
use serde::Deserialize;
use serde_json::{Value, json};

use super::api::{Joining, Token};
use super::cookie;
use super::extract::{Body, Browser, Reply, Seated, Visit, shown};
use crate::error::ApiError;
use crate::seat_links;
use crate::secret::Secret;

const LONGEST_QR_TEXT: usize = 512;

pub(super) async fn join(
    Visit { open, .. }: Visit,
    Browser(browser): Browser,
    Body(joining): Body<Joining>,
) -> Result<impl IntoResponse, ApiError> {
    joining.seat(&browser, &open).await?;
    Ok((cookie::set(&browser), shown(Some(browser.holder()), &open)?))
}

pub(super) async fn invite(Seated { open, secret, .. }: Seated) -> Reply<Value> {
    let invite = secret.invitation(&open.now().id);
    open.invite(invite.holder()).await?;
    Ok(Json(json!({ "invite": invite.as_str() })))
}

pub(super) async fn seat_link(Seated { hub, open, secret, .. }: Seated) -> Reply<Token> {
    Ok(Json(Token { token: seat_links::make(&hub, open, &secret).await?.into() }))
}

pub(super) async fn withdraw_seat_links(Seated { hub, open, secret, .. }: Seated) -> Reply<Value> {
    seat_links::withdraw(&hub, open, secret.holder()).await.map(|()| Json(json!({})))
}

#[derive(Deserialize)]
pub(super) struct Claim {
    token: String,
}

pub(super) async fn claim(
    Visit { hub, open, .. }: Visit,
    Browser(browser): Browser,
    Body(claim): Body<Claim>,
) -> Result<impl IntoResponse, ApiError> {
    let link = Secret::parse(&claim.token).map(|token| token.holder());
    let open = seat_links::share_onwards(&hub, open, link, browser.holder(), false).await?;
    Ok((cookie::set(&browser), shown(Some(browser.holder()), &open)?))
}

#[derive(Deserialize)]
pub(super) struct Link {
    text: String,
}

pub(super) async fn qr(Body(Link { text }): Body<Link>) -> Reply<Value> {
    if text.len() > LONGEST_QR_TEXT {
        return Err(ApiError::bad_request(format!("text: at most {LONGEST_QR_TEXT} bytes are allowed")));
    }
    let code = tokio::task::spawn_blocking(|| QrCode::new(text)).await.map_err(ApiError::internal)?;
    let code = code.map_err(|error| ApiError::bad_request(format!("text: {error}")))?;
    let row = |colors: &[Color]| colors.iter().map(|color| color.select('1', '0')).collect();
    let modules: Vec<String> = code.to_colors().chunks(code.width()).map(row).collect();
    Ok(Json(json!({ "modules": modules })))
}
