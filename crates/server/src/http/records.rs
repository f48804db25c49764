//! The page's routes for records: export, import and deleting.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use feldzug_play::library::{self, Import, Notes};
use feldzug_play::protocol::Refusal;
use feldzug_rules::Record;
use serde_json::{Value, json};

use super::cookie;
use super::extract::{Caller, Reply, Visit};
use crate::error::ApiError;
use crate::hosting::Allowance;
use crate::hub::Hub;
use crate::secret::{GameId, Holder};
use crate::store::NewEntry;

/// An import of few but long records counts as one new game for so many bytes.
const BYTES_PER_GAME: usize = 16 * 1024;

fn download(name: &str, records: &[String]) -> impl IntoResponse + use<> {
    let disposition = format!("attachment; filename=\"feldzug-{name}.fzg\"");

    ([(header::CONTENT_DISPOSITION, disposition)], library::file(records))
}

async fn record(Visit { hub, open, caller }: &Visit) -> Result<Record, ApiError> {
    Ok(hub.store.record(open.now().id.clone(), *caller).await?.ok_or(Refusal::NoSuchGame)?)
}

pub(super) async fn export(visit: Visit) -> Result<impl IntoResponse, ApiError> {
    let text = record(&visit).await?.to_string();
    Ok(download(visit.open.now().id.as_str(), &[text]))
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
    Ok(download("games", &records))
}

pub(super) async fn import(
    State(hub): State<Arc<Hub>>,
    allowance: Option<Extension<Allowance>>,
    headers: HeaderMap,
    file: Bytes,
) -> Result<impl IntoResponse, ApiError> {
    let browser = cookie::read_or_make(&headers)?;
    let (owner, size) = (browser.holder(), file.len());
    let games = tokio::task::spawn_blocking(move || read(&file, owner)).await.map_err(ApiError::internal)??;
    if let Some(Extension(allowance)) = allowance {
        allowance.spend_on_games(games.len().max(size / BYTES_PER_GAME))?;
    }
    let ids: Vec<_> = games.iter().map(|new| new.id.as_str().to_owned()).collect();
    hub.store.insert(games).await?;
    Ok((StatusCode::CREATED, cookie::set(&browser), Json(json!({ "ids": ids }))))
}

fn read(file: &[u8], owner: Holder) -> Result<Vec<NewEntry>, ApiError> {
    let entry = |Import { game, record }| {
        let mut new = NewEntry::new(GameId::random()?, game, Some(owner))?;
        new.record = Some(record);
        Ok(new)
    };
    library::import(file)?.into_iter().map(entry).collect()
}

pub(super) async fn delete(Visit { open, caller, .. }: Visit) -> Reply<Value> {
    open.leave(caller).await?;
    Ok(Json(json!({})))
}
