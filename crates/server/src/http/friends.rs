//! The page's routes for games between friends.

use axum::Json;
use axum::http::HeaderMap;
use axum::response::IntoResponse;
use feldzug_play::Name;
use qrcode::{Color, QrCode};
use serde::Deserialize;
use serde_json::{Value, json};

use super::api::{Joining, Token};
use super::extract::{Body, Seated, Visit};
use super::{Reply, Shown, cookie};
use crate::error::ApiError;
use crate::secret::Secret;

const LONGEST_QR_TEXT: usize = 512;

pub(super) async fn join(
    Visit { table, .. }: Visit,
    headers: HeaderMap,
    Body(joining): Body<Joining>,
) -> Result<impl IntoResponse, ApiError> {
    let browser = cookie::read_or_make(&headers)?;
    joining.seat(&browser, &table).await?;
    Ok((cookie::set(&browser), Shown::to(Some(browser.holder()), &table)?))
}

pub(super) async fn invite(Seated { table, secret, .. }: Seated) -> Reply<Value> {
    let invite = secret.invitation(&table.now().id);
    table.invite(invite.holder()).await?;
    Ok(Json(json!({ "invite": invite.as_str() })))
}

pub(super) async fn seat_link(Seated { table, secret, .. }: Seated) -> Reply<Token> {
    let token = secret.seat_link(&table.now().id);
    table.share(Some(secret.holder()), token.holder(), true).await?;
    Ok(Json(Token { token: token.into() }))
}

#[derive(Deserialize)]
pub(super) struct Claim {
    token: String,
}

pub(super) async fn claim(
    Visit { table, .. }: Visit,
    headers: HeaderMap,
    Body(claim): Body<Claim>,
) -> Result<impl IntoResponse, ApiError> {
    let browser = cookie::read_or_make(&headers)?;
    table.share(Secret::parse(&claim.token).map(|token| token.holder()), browser.holder(), false).await?;
    Ok((cookie::set(&browser), Shown::to(Some(browser.holder()), &table)?))
}

#[derive(Deserialize)]
pub(super) struct Naming {
    name: Option<String>,
}

pub(super) async fn name(seated: Seated, Body(body): Body<Naming>) -> Result<Shown, ApiError> {
    let name = Name::parse(&body.name.unwrap_or_default())?;
    seated.act(move |game, seats| Ok(seats.sides().next().and_then(|side| game.rename(side, name)))).await
}

#[derive(Deserialize)]
pub(super) struct Answer {
    accept: bool,
    version: u32,
}

pub(super) async fn answer_take_back(seated: Seated, Body(body): Body<Answer>) -> Result<Shown, ApiError> {
    seated.act(move |game, seats| game.answer_take_back(seats, body.accept, body.version).map(Some)).await
}

#[derive(Deserialize)]
pub(super) struct Link {
    text: String,
}

pub(super) async fn qr(Body(Link { text }): Body<Link>) -> Reply<Value> {
    if text.len() > LONGEST_QR_TEXT {
        return Err(ApiError::BadRequest(format!("text: at most {LONGEST_QR_TEXT} bytes are allowed")));
    }
    let code = tokio::task::spawn_blocking(|| QrCode::new(text)).await.map_err(ApiError::internal)?;
    let code = code.map_err(|error| ApiError::BadRequest(format!("text: {error}")))?;
    let row = |colors: &[Color]| colors.iter().map(|color| color.select('1', '0')).collect();
    let modules: Vec<String> = code.to_colors().chunks(code.width()).map(row).collect();
    Ok(Json(json!({ "modules": modules })))
}
