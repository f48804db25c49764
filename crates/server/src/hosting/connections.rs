//! Accepts connections, and counts each for as long as it is open, as a WebSocket too.

use std::net::IpAddr;
use std::pin::pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::http::header::CONNECTION;
use axum::serve::Listener;
use hyper::server::conn::http1::Builder;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::timeout;

use super::Shared;
use super::client::Client;
use super::limits::{LARGEST_BODY, MOST_TURNED_AWAY};
use super::stream::Stream;
use super::tally::Share;
use crate::error::ApiError;

const SERVER_FULL: &str = "this server has too many open connections; try again in a moment";
const CLIENT_FULL: &str =
    "your address has too many open connections; close some tabs and try again";

const LARGEST_HEAD: usize = 32 * 1024;

/// The time for a last exchange: a refusal, or a request that is under way when the server stops.
const GRACE: Duration = Duration::from_secs(2);

/// The other end of a connection.
pub(super) struct Peer {
    pub(super) address: IpAddr,
    _place: OwnedSemaphorePermit,
    share: Mutex<Option<Share>>,
}

impl Peer {
    fn admit(
        address: IpAddr,
        places: &Arc<Semaphore>,
        shared: &Shared,
    ) -> Result<Arc<Self>, &'static str> {
        let Ok(place) = Arc::clone(places).try_acquire_owned() else {
            shared.rates.warn("connections", None);
            return Err(SERVER_FULL);
        };
        let peer = Self {
            address,
            _place: place,
            share: Mutex::default(),
        };
        if let Some(client) = Client::connecting(&shared.site, address) {
            peer.count_against(client, shared)
                .map_err(|_| CLIENT_FULL)?;
        }
        Ok(Arc::new(peer))
    }

    /// A proxy's connection serves one client after another, and counts against the latest.
    pub(super) fn count_against(&self, client: Client, shared: &Shared) -> Result<(), ApiError> {
        let mut share = self.share.lock().unwrap_or_else(PoisonError::into_inner);
        drop(share.take());
        *share = shared.connections.take(client);
        if share.is_none() {
            shared.rates.warn("connections", Some(client));
            return Err(ApiError::Busy(CLIENT_FULL));
        }
        Ok(())
    }
}

pub(super) async fn accept(
    mut listener: TcpListener,
    routes: Router,
    shared: &Shared,
    stop: impl Future<Output = ()>,
) {
    let places = Arc::new(Semaphore::new(shared.limits.connections));
    let turning_away = Arc::new(Semaphore::new(MOST_TURNED_AWAY));
    let stopping = watch::Sender::new(());
    let mut http = Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(shared.limits.patience);
    http.max_header_size(LARGEST_HEAD)
        .max_buf_size(2 * LARGEST_HEAD);
    let mut stop = pin!(stop);
    loop {
        let (stream, from) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            () = &mut stop => break,
        };
        stream.set_nodelay(true).ok();
        match Peer::admit(from.ip(), &places, shared) {
            Ok(peer) => {
                let stream = Stream::new(stream, Arc::clone(&peer), shared.limits.patience);
                tokio::spawn(converse(
                    http.clone(),
                    stream,
                    peer,
                    routes.clone(),
                    stopping.subscribe(),
                ));
            }
            Err(reason) => {
                if let Ok(place) = Arc::clone(&turning_away).try_acquire_owned() {
                    tokio::spawn(turn_away(http.clone(), stream, reason, place));
                }
            }
        }
    }
    drop(listener);
    stopping.send_replace(());
    timeout(GRACE, stopping.closed()).await.ok();
}

async fn converse(
    http: Builder,
    stream: Stream<Arc<Peer>>,
    peer: Arc<Peer>,
    routes: Router,
    mut stopping: watch::Receiver<()>,
) {
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(Arc::clone(&peer));
        routes.call(request)
    });
    let mut connection = pin!(
        http.serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    tokio::select! {
        _ = &mut connection => return,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    connection.await.ok();
}

async fn turn_away(
    http: Builder,
    stream: TcpStream,
    reason: &'static str,
    _place: OwnedSemaphorePermit,
) {
    let refusal = Router::new().fallback(async move |_: axum::body::Bytes| {
        ([(CONNECTION, "close")], ApiError::Busy(reason))
    });
    let refusal = refusal.layer(axum::extract::DefaultBodyLimit::max(LARGEST_BODY));
    timeout(
        GRACE,
        http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(refusal)),
    )
    .await
    .ok();
}
