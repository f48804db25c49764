//! Whom a request counts against.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;

use super::Site;

/// An IPv4 address, or an IPv6 network of 64 bits, since one household has all of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{_0}{}", if _0.is_ipv6() { "/64" } else { "" })]
pub(crate) struct Client(IpAddr);

impl Client {
    pub(crate) fn at(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }

    /// The client behind a connection that has sent nothing yet; none for a proxy or for this
    /// machine.
    pub(super) fn connecting(site: &Site, peer: IpAddr) -> Option<Self> {
        (!peer.to_canonical().is_loopback() && !site.is_proxy(peer)).then(|| Self::at(peer))
    }

    /// The client behind a request; none if it is exempt from the limits.
    pub(super) fn asking(site: &Site, peer: IpAddr, headers: &HeaderMap) -> Option<Self> {
        if site.is_proxy(peer) {
            Some(Self::at(forwarded_for(headers).unwrap_or(peer)))
        } else {
            Self::connecting(site, peer)
        }
    }
}

/// The proxy wrote the last address. Those before it are the client's own words.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let line = headers.get_all("x-forwarded-for").iter().next_back()?;
    let last = str::from_utf8(line.as_bytes().rsplit(|&byte| byte == b',').next()?)
        .ok()?
        .trim();
    last.parse()
        .or_else(|_| last.parse().map(|with_port: SocketAddr| with_port.ip()))
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_proxy_may_name_the_client() {
        let bound = ([0, 0, 0, 0], 80).into();
        let direct = Site::new(bound, None, Vec::new());
        let proxied = Site::new(
            bound,
            "https://games.example".parse().ok(),
            vec![[192, 0, 2, 1].into()],
        );
        for (site, peer, lines, client) in [
            (&direct, "127.0.0.1", &["192.0.2.9"][..], None),
            (&direct, "::ffff:127.0.0.1", &[], None),
            (
                &direct,
                "::ffff:192.0.2.5",
                &["192.0.2.9"],
                Some("192.0.2.5"),
            ),
            (
                &direct,
                "2001:db8:1:2:3:4:5:6",
                &[],
                Some("2001:db8:1:2::/64"),
            ),
            (&proxied, "127.0.0.1", &[], Some("127.0.0.1")),
            (
                &proxied,
                "127.0.0.1",
                &["192.0.2.9, junk"],
                Some("127.0.0.1"),
            ),
            (
                &proxied,
                "::1",
                &["192.0.2.7", "192.0.2.8, 192.0.2.9:4711"],
                Some("192.0.2.9"),
            ),
            (
                &proxied,
                "::ffff:192.0.2.1",
                &["any words, 2001:db8::7"],
                Some("2001:db8::/64"),
            ),
            (&proxied, "192.0.2.2", &["192.0.2.9"], Some("192.0.2.2")),
        ] {
            let headers = lines
                .iter()
                .map(|line| ("x-forwarded-for".parse().unwrap(), line.parse().unwrap()));
            let found = Client::asking(site, peer.parse().unwrap(), &headers.collect());
            assert_eq!(
                found.map(|client| client.to_string()).as_deref(),
                client,
                "{peer} {lines:?}"
            );
        }
    }
}
