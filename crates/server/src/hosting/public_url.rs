//! The address at which a proxy offers the server.

use std::net::Ipv6Addr;
use std::str::FromStr;

use axum::http::Uri;

/// A scheme, a host and perhaps a port, spelt as a browser spells its `Origin`.
#[derive(Clone, Debug, derive_more::Display)]
#[display("{origin}/")]
pub struct PublicUrl {
    origin: String,
    host: String,
}

/// Why a text is no [`PublicUrl`].
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadUrl {
    #[error("it must begin with https:// or http://, as in https://games.example.org")]
    Scheme,
    #[error(
        "it must end after the host and port: Feldzug needs a host name of its own, not a path"
    )]
    Path,
    #[error("its host must be an IP address, or a name in ASCII")]
    Host,
    #[error("its port must be a number from 1 to 65535")]
    Port,
}

impl FromStr for PublicUrl {
    type Err = BadUrl;

    fn from_str(text: &str) -> Result<Self, BadUrl> {
        let text = text.to_ascii_lowercase();
        let usual_port = [("https://", 443), ("http://", 80)]
            .into_iter()
            .find(|it| text.starts_with(it.0));
        let (scheme, usual_port) = usual_port.ok_or(BadUrl::Scheme)?;
        let uri: Uri = text.parse().map_err(|_| BadUrl::Host)?;
        if uri.path() != "/" || text.contains(['?', '#']) {
            return Err(BadUrl::Path);
        }
        let authority = uri
            .authority()
            .filter(|it| !it.as_str().contains('@'))
            .ok_or(BadUrl::Host)?;
        let address = authority
            .host()
            .trim_matches(['[', ']'])
            .parse::<Ipv6Addr>();
        let host = address.map_or_else(
            |_| authority.host().to_owned(),
            |address| format!("[{address}]"),
        );
        let port = if authority.host() == authority.as_str() {
            Some(usual_port)
        } else {
            authority.port_u16()
        };
        let origin = match port.filter(|&port| port > 0).ok_or(BadUrl::Port)? {
            port if port == usual_port => format!("{scheme}{host}"),
            port => format!("{scheme}{host}:{port}"),
        };
        Ok(Self { origin, host })
    }
}

impl PublicUrl {
    pub(super) fn origin(&self) -> &str {
        &self.origin
    }

    pub(super) fn host(&self) -> &str {
        &self.host
    }

    pub(super) fn is_secure(&self) -> bool {
        self.origin.starts_with("https:")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_is_spelt_as_an_origin_or_refused() {
        for (text, outcome) in [
            ("HTTPS://Games.Example:443/", Ok("https://games.example")),
            ("http://games.example:443", Ok("http://games.example:443")),
            ("http://[2001:db8:0::1]", Ok("http://[2001:db8::1]")),
            ("http://[::1]:8080/", Ok("http://[::1]:8080")),
            ("games.example", Err(BadUrl::Scheme)),
            ("ftp://games.example", Err(BadUrl::Scheme)),
            ("https://games.example/feldzug", Err(BadUrl::Path)),
            ("https://games.example/#/", Err(BadUrl::Path)),
            ("https://", Err(BadUrl::Host)),
            ("https://me@games.example", Err(BadUrl::Host)),
            ("https://spiele.münchen", Err(BadUrl::Host)),
            ("https://games.example:0", Err(BadUrl::Port)),
            ("https://games.example:65536", Err(BadUrl::Port)),
        ] {
            assert_eq!(
                text.parse().map(|url: PublicUrl| url.origin),
                outcome.map(str::to_owned),
                "{text}"
            );
        }
    }
}
