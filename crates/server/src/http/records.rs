//! The page's routes for records: export, import and deleting.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use feldzug_play::Import;
use feldzug_play::view::Notes;
use feldzug_rules::{Record, decode};
use serde_json::{Value, json};

use super::extract::{Caller, Visit};
use super::{Reply, cookie};
use crate::error::ApiError;
use crate::hosting::Allowance;
use crate::hub::Hub;
use crate::secret::{GameId, Holder};
use crate::store::Arrival;

/// An import of few but long records counts as one new game for so many bytes.
const BYTES_PER_GAME: usize = 16 * 1024;

fn download(name: &str, text: String) -> impl IntoResponse + use<> {
    let disposition = format!("attachment; filename=\"feldzug-{name}.fzg\"");
    // Text that is full of NUL would pass for UTF-16 without a byte-order mark.
    let text = if decode(text.as_bytes()) == text { text } else { format!("\u{feff}{text}") };
    ([(header::CONTENT_DISPOSITION, disposition)], text)
}

async fn record(Visit { table, caller }: &Visit) -> Result<Record, ApiError> {
    table.hub().store.record(table.now().id.clone(), *caller).await?.ok_or(ApiError::NoSuchGame)
}

pub(super) async fn export(visit: Visit) -> Result<impl IntoResponse, ApiError> {
    let text = record(&visit).await?.to_string();
    Ok(download(visit.table.now().id.as_str(), text))
}

pub(super) async fn notes(visit: Visit) -> Reply<Notes> {
    Ok(Json(Notes::from(&record(&visit).await?)))
}

/// Reads game by game, so that other requests get their turn at the database.
pub(super) async fn export_all(
    State(hub): State<Arc<Hub>>,
    Caller(caller): Caller,
) -> Result<impl IntoResponse, ApiError> {
    let mut records = Vec::new();
    for id in hub.store.ids_of(caller.ok_or(ApiError::NoProof)?).await? {
        records.extend(hub.store.record(id, caller).await?.map(|record| record.to_string()));
    }
    Ok(download("games", records.join("\n")))
}

pub(super) async fn import(
    State(hub): State<Arc<Hub>>,
    allowance: Option<Extension<Allowance>>,
    headers: HeaderMap,
    file: Bytes,
) -> Result<impl IntoResponse, ApiError> {
    let browser = cookie::read_or_make(&headers)?;
    let (owner, size) = (browser.holder(), file.len());
    let arrivals = tokio::task::spawn_blocking(move || read(&file, owner)).await.map_err(ApiError::internal)??;
    if let Some(Extension(allowance)) = allowance {
        allowance.spend_on_games(arrivals.len().max(size / BYTES_PER_GAME))?;
    }
    let ids: Vec<_> = arrivals.iter().map(|new| new.seated.id.as_str().to_owned()).collect();
    hub.store.import(arrivals).await?;
    Ok((StatusCode::CREATED, cookie::set(&browser), Json(json!({ "ids": ids }))))
}

fn read(file: &[u8], owner: Holder) -> Result<Vec<Arrival>, ApiError> {
    Import::read(file)?.into_iter().map(|game| Ok(Arrival::new(GameId::random()?, game, owner)?)).collect()
}

pub(super) async fn delete(Visit { table, caller }: Visit) -> Reply<Value> {
    table.leave(caller).await?;
    Ok(Json(json!({})))
}
