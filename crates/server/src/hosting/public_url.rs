//! The address at which a proxy offers the server.

use std::fmt;
use std::net::Ipv6Addr;
use std::str::FromStr;

/// A scheme, a host and perhaps a port, spelt as a browser spells its `Origin`.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    origin: String,
    host: String,
}

/// Why a text is no [`PublicUrl`].
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadUrl {
    #[error("it must begin with https:// or http://, as in https://games.example.org")]
    Scheme,
    #[error("it must end after the host and port: Feldzug needs a host name of its own, not a path")]
    Path,
    #[error("its host must be an IP address, or a name of ASCII letters, digits, hyphens and dots")]
    Host,
    #[error("its port must be a number from 1 to 65535")]
    Port,
}

impl FromStr for PublicUrl {
    type Err = BadUrl;

    fn from_str(text: &str) -> Result<Self, BadUrl> {
        let text = text.to_ascii_lowercase();
        let (scheme, usual_port, rest) = match text.split_once("://") {
            Some(("https", rest)) => ("https", 443, rest),
            Some(("http", rest)) => ("http", 80, rest),
            _ => return Err(BadUrl::Scheme),
        };
        let authority = rest.strip_suffix('/').unwrap_or(rest);
        if authority.contains(['/', '?', '#']) {
            return Err(BadUrl::Path);
        }
        let (host, port) = match authority.rsplit_once(':').filter(|_| !authority.ends_with(']')) {
            Some((host, port)) => (host, port.parse().ok().filter(|&port: &u16| port > 0)),
            None => (authority, Some(usual_port)),
        };
        let host = canonical(host).ok_or(BadUrl::Host)?;
        let origin = match port.ok_or(BadUrl::Port)? {
            port if port == usual_port => format!("{scheme}://{host}"),
            port => format!("{scheme}://{host}:{port}"),
        };
        Ok(Self { origin, host })
    }
}

fn canonical(host: &str) -> Option<String> {
    if let Some(address) = host.strip_prefix('[') {
        return Some(format!("[{}]", address.strip_suffix(']')?.parse::<Ipv6Addr>().ok()?));
    }
    let is_label = |label: &str| !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    host.split('.').all(is_label).then(|| host.to_owned())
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

impl fmt::Display for PublicUrl {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/", self.origin)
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
            assert_eq!(text.parse().map(|url: PublicUrl| url.origin), outcome.map(str::to_owned), "{text}");
        }
    }
}
