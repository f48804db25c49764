//! The page's routes for records: export, import and deleting.

use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use feldzug_play::library::{self, Import, Imported, Notes, Shelf};
use feldzug_play::paste::{Paste, Pasted};
use feldzug_play::protocol::Refusal;
use feldzug_rules::Record;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};

use super::cookie;
use super::extract::{Browser, Caller, Reply, Visit};
use crate::error::ApiError;
use crate::hosting::Allowance;
use crate::hub::Hub;
use crate::secret::{GameId, Holder};
use crate::store::NewEntry;

/// An import of few but long records counts as one new game for so many bytes.
const BYTES_PER_GAME: usize = 16 * 1024;

/// So many games are stored at a time, so that other players' turns get between them.
const BATCH: usize = 50;

fn download(name: &str, body: Body) -> impl IntoResponse + use<> {
    let disposition = format!("attachment; filename=\"feldzug-{name}.fzg\"");
    ([(header::CONTENT_DISPOSITION, disposition), (header::CONTENT_TYPE, "text/plain; charset=utf-8".into())], body)
}

async fn record(Visit { hub, open, caller }: &Visit) -> Result<Record, ApiError> {
    Ok(hub.store.record(open.now().id.clone(), *caller).await?.ok_or(Refusal::NoSuchGame)?)
}

pub(super) async fn export(visit: Visit) -> Result<impl IntoResponse, ApiError> {
    let text = record(&visit).await?.to_string();
    Ok(download(visit.open.now().id.as_str(), text.into()))
}

pub(super) async fn notes(visit: Visit) -> Reply<Notes> {
    Ok(Json(Notes::from(&record(&visit).await?)))
}

/// Reads a game only when the last has been sent, so that a slow reader holds no more than one.
pub(super) async fn export_all(
    State(hub): State<Arc<Hub>>,
    Caller(caller): Caller,
) -> Result<impl IntoResponse, ApiError> {
    let ids = hub.store.ids_of(caller.ok_or(ApiError::NoProof)?).await?;
    let read = move |id| {
        let store = Arc::clone(&hub.store);
        async move { store.record(id, caller).await.transpose() }
    };
    let parts = stream::iter(ids).filter_map(read).enumerate();
    let parts = parts.map(|(index, record)| record.map(|record| library::file_part(&record.to_string(), index == 0)));
    Ok(download("games", Body::from_stream(parts.inspect_err(|error| tracing::error!("{error}")))))
}

pub(super) async fn import(
    State(hub): State<Arc<Hub>>,
    allowance: Option<Extension<Allowance>>,
    Browser(browser): Browser,
    file: Bytes,
) -> Result<impl IntoResponse, ApiError> {
    let games = tokio::task::spawn_blocking(move || library::import(&file)).await.map_err(ApiError::internal)??;
    let _alone = hub.imports.enter(browser.holder()).await;
    let (mut shelf, mut imported, mut new) = (shelf(&hub, browser.holder()).await?, Imported::default(), Vec::new());
    for game in games {
        if let Some(id) = shelf.take(&game.record) {
            imported.ids.push(id);
            imported.skipped += 1;
        } else {
            let id = GameId::random()?;
            imported.ids.push(id.as_str().to_owned());
            new.push((id, game));
        }
    }
    if let Some(Extension(allowance)) = allowance {
        let size: usize = new.iter().map(|(_, game)| game.record.len()).sum();
        allowance.spend_on_games(new.len().max(size / BYTES_PER_GAME))?;
    }
    let mut entries = new.into_iter().map(|(id, import)| entry(id, import, browser.holder())).peekable();
    while entries.peek().is_some() {
        let batch = entries.by_ref().take(BATCH).collect::<Result<_, _>>()?;
        hub.store.insert(batch).await?;
    }
    Ok((StatusCode::CREATED, cookie::set(&browser), Json(imported)))
}

/// A game that cannot be read does not count as being there.
async fn shelf(hub: &Hub, owner: Holder) -> Result<Shelf, ApiError> {
    let mut shelf = Shelf::default();
    for id in hub.store.ids_of(owner).await? {
        if let Ok(Some(record)) = hub.store.record(id.clone(), Some(owner)).await {
            shelf.put(id.as_str(), &record.to_string());
        }
    }
    Ok(shelf)
}

fn entry(id: GameId, Import { game, record, played }: Import, owner: Holder) -> Result<NewEntry, Refusal> {
    let mut new = NewEntry::new(id, game, Some(owner))?;
    (new.record, new.played) = (Some(record), played);
    Ok(new)
}

pub(super) async fn delete(Visit { open, caller, .. }: Visit) -> Reply<Value> {
    open.leave(caller).await?;
    Ok(Json(json!({})))
}

pub(super) async fn paste(super::extract::Body(paste): super::extract::Body<Paste>) -> Reply<Pasted> {
    Ok(Json(tokio::task::spawn_blocking(move || paste.view()).await.map_err(ApiError::internal)??))
}
