//! Holds each request to its client's limits, and logs it.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Extension;
use axum::body::{self, Body};
use axum::extract::{MatchedPath, Request, State};
use axum::http::Method;
use axum::middleware::Next;
use axum::response::Response;
use feldzug_play::base::catalogue::LARGEST_IMPORT;
use feldzug_play::door::{Cost, Kind};
use http_body_util::LengthLimitError;

use super::Shared;
use super::client::Client;
use super::connections::Peer;
use super::limits::{ASK, BLOCK, BLOCKS_PER_GAME, LARGEST_BODY};
use super::rates::Account;
use super::tally::Share;
use crate::error::ApiError;

const TOO_MUCH_ADVICE: &str =
    "the engine has too much to do for your address; try again in a moment";
const TOO_MANY_IMPORTS: &str =
    "too many imports from your address are under way; try again in a moment";

/// Lets a route pay for what only the body tells. A client without limits has none.
#[derive(Clone)]
pub(crate) struct Allowance {
    shared: Arc<Shared>,
    pub(crate) client: Client,
}

impl Allowance {
    /// Refuses any code of a room once the client has tried too many wrong ones.
    pub(crate) fn try_code(&self, is_right: bool) -> Result<(), ApiError> {
        let outcome = self.shared.rates.try_code(self.client, is_right);
        outcome.map_err(|wait| too_many(&self.shared, self.client, "wrong codes", wait))
    }

    /// Charges for so many new games, or for so many stored bytes if that is more.
    pub(crate) fn spend_on_storage(&self, games: usize, bytes: usize) -> Result<(), ApiError> {
        let for_games = games.saturating_mul(BLOCKS_PER_GAME.get() as usize);
        let blocks = for_games.max(bytes.div_ceil(BLOCK));
        match NonZeroU32::new(blocks.try_into().unwrap_or(u32::MAX)) {
            Some(blocks) => spend(&self.shared, self.client, Account::Games, blocks),
            None => Ok(()),
        }
    }
}

pub(super) async fn admit(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<Arc<Peer>>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let client = Client::asking(&shared.site, peer.address, request.headers());
    let kind = kind(&request);
    let cost = kind.map_or(Cost::Plain, Kind::cost);
    let imports = cost == Cost::Bulk;
    let share = |client| {
        shared
            .imports
            .take(client)
            .ok_or(ApiError::Busy(TOO_MANY_IMPORTS))
    };
    let _import = client.filter(|_| imports).map(share).transpose()?;
    // The body comes first: to refuse a request that is half sent would reset its connection.
    let mut request = with_whole_body(
        request,
        &shared,
        if imports {
            LARGEST_IMPORT
        } else {
            LARGEST_BODY
        },
    )
    .await?;
    kind.map(|kind| request.extensions_mut().insert(kind));
    let _advice = match client {
        Some(client) => {
            peer.count_against(client, &shared)?;
            request.extensions_mut().insert(Allowance {
                shared: Arc::clone(&shared),
                client,
            });
            charge(&shared, client, cost)?
        }
        None => None,
    };
    Ok(next.run(request).await)
}

/// The request of `play` that is made. The other public routes are plain ones.
fn kind(request: &Request) -> Option<Kind> {
    match route(request).filter(|_| request.method() == Method::POST)? {
        "/api/games" => Some(Kind::CreateWithOneSeat),
        ASK => serde_json::from_value(request.uri().path().rsplit('/').next()?.into()).ok(),
        _ => None,
    }
}

fn route(request: &Request) -> Option<&str> {
    request.extensions().get().map(MatchedPath::as_str)
}

/// The share is that of advice, to be kept while the engine works.
fn charge(shared: &Shared, client: Client, cost: Cost) -> Result<Option<Share>, ApiError> {
    let extra = match cost {
        Cost::Plain => None,
        Cost::NewGame => Some(Account::Games),
        Cost::Advice | Cost::Bulk | Cost::Search | Cost::TimedSearch | Cost::Puzzle => {
            Some(Account::Advice)
        }
    };
    for account in [Account::Requests].into_iter().chain(extra) {
        let count = if account == Account::Games {
            BLOCKS_PER_GAME
        } else {
            NonZeroU32::MIN
        };
        spend(shared, client, account, count)?;
    }
    let share = || {
        shared
            .advice
            .take(client)
            .ok_or(ApiError::Busy(TOO_MUCH_ADVICE))
    };
    (extra == Some(Account::Advice)).then(share).transpose()
}

fn spend(
    shared: &Shared,
    client: Client,
    account: Account,
    count: NonZeroU32,
) -> Result<(), ApiError> {
    let outcome = shared.rates.charge(client, account, count);
    outcome.map_err(|wait| too_many(shared, client, account.name(), wait))
}

fn too_many(shared: &Shared, client: Client, what: &str, wait: Duration) -> ApiError {
    shared.rates.warn(what, Some(client));
    let retry_after = wait.as_secs() + 1;
    ApiError::RateLimited {
        message: format!("too many {what} from your address; try again in {retry_after} s"),
        retry_after,
    }
}

async fn with_whole_body(
    request: Request,
    shared: &Shared,
    largest: usize,
) -> Result<Request, ApiError> {
    let (parts, body) = request.into_parts();
    let patience = shared.limits.patience;
    let fault = match tokio::time::timeout(patience, body::to_bytes(body, largest)).await {
        Ok(Ok(bytes)) => return Ok(Request::from_parts(parts, Body::from(bytes))),
        Ok(Err(fault)) => fault.into_inner(),
        Err(_) => format!("it did not arrive within {} seconds", patience.as_secs()).into(),
    };
    if fault.is::<LengthLimitError>() {
        return Err(ApiError::TooLarge(largest));
    }
    Err(ApiError::bad_request(format!(
        "the body cannot be read: {fault}"
    )))
}

/// Names the route and never the path, since a game's id lets anyone watch it.
pub(super) async fn log(request: Request, next: Next) -> Response {
    if !tracing::enabled!(tracing::Level::DEBUG) {
        return next.run(request).await;
    }
    let (method, route) = (
        request.method().clone(),
        route(&request).unwrap_or("other").to_owned(),
    );
    let began = Instant::now();
    let response = next.run(request).await;
    tracing::debug!(%method, route, status = response.status().as_u16(), ms = began.elapsed().as_millis(), "request");
    response
}
