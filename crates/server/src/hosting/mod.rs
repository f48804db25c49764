//! What stands between the network and the routes: who may connect, how much they may ask for,
//! and by which names the server is known. docs/hosting.md describes it.

mod addresses;
mod admission;
mod client;
mod connections;
mod guard;
mod limits;
mod public_url;
mod rates;
mod site;
mod stop;
mod stream;
mod tally;
#[cfg(test)]
mod tests;
mod wrong_codes;

use std::sync::Arc;

use axum::routing::get;
use axum::{Router, middleware};
use tokio::net::TcpListener;

use crate::error::ApiError;
pub(crate) use admission::Allowance;
pub(crate) use client::Client;
pub(crate) use limits::{ASK, Limits};
pub use public_url::{BadUrl, PublicUrl};
use rates::Rates;
pub(crate) use site::Site;
pub(crate) use stop::asked_to_stop;
use tally::Tally;

/// What all connections share.
struct Shared {
    site: Site,
    limits: Limits,
    rates: Rates,
    connections: Arc<Tally>,
    advice: Arc<Tally>,
    imports: Arc<Tally>,
}

/// Answers with `routes` until `stop` is over, and then lets the requests under way finish.
pub(crate) async fn serve(
    listener: TcpListener,
    routes: Router,
    site: Site,
    limits: Limits,
    stop: impl Future<Output = ()>,
) {
    let shared = Arc::new(Shared {
        site,
        rates: Rates::new(&limits),
        connections: Tally::new(limits.connections_each),
        advice: Tally::new(limits.advice_each),
        imports: Tally::new(limits::IMPORTS_EACH),
        limits,
    });
    let address = get(site::describe)
        .fallback(async || ApiError::WrongMethod)
        .with_state(Arc::clone(&shared));
    let routes = routes
        .route("/ui/host", address)
        .layer(middleware::from_fn_with_state(
            Arc::clone(&shared),
            admission::admit,
        ))
        .layer(middleware::from_fn_with_state(
            Arc::clone(&shared),
            guard::guard,
        ))
        .layer(middleware::from_fn(admission::log));
    tokio::select! {
        () = connections::accept(listener, routes, &shared, stop) => {}
        never = shared.rates.forget_the_idle() => match never {},
    }
}
