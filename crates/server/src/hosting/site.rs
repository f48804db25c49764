//! The names and addresses by which this server is known.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::HOST;
use axum::http::uri::Authority;
use axum::{Extension, Json};
use serde::Serialize;

use super::connections::Peer;
use super::{PublicUrl, Shared, addresses};

pub(crate) struct Site {
    bound: SocketAddr,
    pub(super) public: Option<PublicUrl>,
    proxies: Vec<IpAddr>,
    /// This machine's name without its domain, in lower case.
    machine: String,
}

/// What a `Host` header names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Named {
    Public,
    Loopback,
    Network,
}

impl Site {
    pub(crate) fn new(bound: SocketAddr, public: Option<PublicUrl>, proxies: Vec<IpAddr>) -> Self {
        let name = gethostname::gethostname()
            .to_string_lossy()
            .to_ascii_lowercase();
        let machine = name.split('.').next().unwrap_or_default().to_owned();
        Self {
            bound,
            public,
            proxies,
            machine,
        }
    }

    pub(super) fn is_proxy(&self, peer: IpAddr) -> bool {
        let peer = peer.to_canonical();
        self.public.is_some()
            && (peer.is_loopback()
                || self
                    .proxies
                    .iter()
                    .any(|proxy| proxy.to_canonical() == peer))
    }

    /// Another site can point its own name at this machine. It cannot do so with a bare address,
    /// nor with a name that only the local network resolves.
    pub(super) fn recognise(&self, host: &str) -> Option<Named> {
        let authority = host
            .parse::<Authority>()
            .ok()
            .filter(|_| !host.contains('@'))?;
        let name = authority.host().to_ascii_lowercase();
        if self.public.as_ref().is_some_and(|url| url.host() == name) {
            return Some(Named::Public);
        }
        let address = name.trim_matches(['[', ']']).parse::<IpAddr>().ok();
        if name == "localhost" || address.is_some_and(|address| address.is_loopback()) {
            return Some(Named::Loopback);
        }
        let is_ours =
            address.is_some() || name.strip_suffix(".local").unwrap_or(&name) == self.machine;
        (is_ours && !self.bound.ip().is_loopback()).then_some(Named::Network)
    }

    /// Where other machines find the server, if they can.
    pub(crate) fn url_for_others(&self) -> Option<String> {
        if let Some(public) = &self.public {
            return Some(public.to_string());
        }
        self.addresses()
            .first()
            .map(|&address| self.url_at(address))
    }

    /// The addresses at which other machines can reach the server directly, the likeliest first.
    fn addresses(&self) -> Vec<IpAddr> {
        match self.bound.ip() {
            bound if bound.is_loopback() => Vec::new(),
            bound if bound.is_unspecified() => addresses::served(bound),
            bound => vec![bound],
        }
    }

    fn url_at(&self, address: IpAddr) -> String {
        format!("http://{}/", SocketAddr::new(address, self.bound.port()))
    }

    /// The addresses that a link could name. Only a browser on this machine is told of them.
    fn choices_for(&self, peer: IpAddr) -> Vec<String> {
        let addresses = self.addresses();
        let peer = peer.to_canonical();
        if self.public.is_some() || !(peer.is_loopback() || addresses.contains(&peer)) {
            return Vec::new();
        }
        addresses
            .into_iter()
            .map(|address| self.url_at(address))
            .collect()
    }
}

#[derive(Serialize)]
pub(super) struct Description {
    reachable: bool,
    url: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    choices: Vec<String>,
}

/// The base for links that are given to other people.
pub(super) async fn describe(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<Arc<Peer>>,
    headers: HeaderMap,
) -> Json<Description> {
    let site = &shared.site;
    let asked = headers
        .get(HOST)
        .and_then(|name| name.to_str().ok())
        .unwrap_or_default();
    let will_do = site.public.is_none()
        && site.recognise(asked) == Some(Named::Network)
        && !asked.starts_with("0.0.0.0");
    let better = if will_do { None } else { site.url_for_others() };
    let reachable = site.public.is_some() || !site.bound.ip().is_loopback();
    Json(Description {
        reachable,
        choices: site.choices_for(peer.address),
        url: better.unwrap_or_else(|| format!("http://{asked}/")),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strange_names_are_refused_and_those_of_the_network_only_on_loopback() {
        let site = |bound: [u8; 4]| Site {
            machine: "attic".into(),
            ..Site::new((bound, 80).into(), None, Vec::new())
        };
        for (host, named) in [
            ("127.0.0.1:8347", Some(Named::Loopback)),
            ("LocalHost", Some(Named::Loopback)),
            ("[::1]:8347", Some(Named::Loopback)),
            ("192.0.2.7:8347", Some(Named::Network)),
            ("Attic:8347", Some(Named::Network)),
            ("attic.local", Some(Named::Network)),
            ("attic.example", None),
            ("attic.local.example", None),
            ("cellar.local", None),
            ("localhost.example", None),
            ("127.0.0.1.example:8347", None),
            ("site.example@localhost", None),
            ("", None),
        ] {
            assert_eq!(site([0, 0, 0, 0]).recognise(host), named, "{host}");
            assert_eq!(
                site([127, 0, 0, 1]).recognise(host),
                named.filter(|&it| it == Named::Loopback),
                "{host}"
            );
        }
    }
}
