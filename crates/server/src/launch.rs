//! Starting the server: the data folder, the port, the database, and then serving.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::path::PathBuf;

use crate::folder::{Claim, Folder, data_folder};
use crate::hosting::{self, Limits, PublicUrl, Site};
use crate::http;
use crate::hub::Hub;
use crate::store::{DatabaseFault, Store};
use crate::timekeeper;

const USUAL_PORT: u16 = 8347;

/// Where to listen and to keep games. What is left out gets its default.
#[derive(Debug, Default)]
pub struct Options {
    /// Loopback by default.
    pub host: Option<IpAddr>,
    /// 0 for any free port. By default the usual one, or another if that is taken.
    pub port: Option<u16>,
    /// The user's data folder by default.
    pub data_dir: Option<PathBuf>,
    /// The address at which a proxy offers the server. With it, a peer on loopback is taken for
    /// that proxy.
    pub public_url: Option<PublicUrl>,
    /// Proxies on other machines.
    pub proxies: Vec<IpAddr>,
    /// For tests: the seed of every game, in place of a random one for each.
    pub seed: Option<u64>,
}

/// Why the server could not start.
#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    #[error("no data folder is known for this user; choose one with --data-dir")]
    NoFolder,
    #[error("cannot write to the data folder {path:?}: {cause}; choose another with --data-dir")]
    Folder { path: PathBuf, cause: io::Error },
    #[error("port {0} is already in use; choose another with --port, or leave --port out")]
    PortTaken(u16),
    #[error("cannot listen on {address}: {cause}")]
    Listen {
        address: SocketAddr,
        cause: io::Error,
    },
    #[error("the database {path:?} {fault}")]
    Database { path: PathBuf, fault: DatabaseFault },
}

/// What a launch came to.
pub enum Launch {
    /// The server is listening, and answers once it is [run](Server::run).
    Ready(Box<Server>),
    /// Another server is using the data folder, and can be reached at this address.
    AlreadyRunning(SocketAddr),
}

/// A server that holds its data folder, its port and its database.
pub struct Server {
    listener: TcpListener,
    bound: SocketAddr,
    site: Site,
    store: Store,
    folder: Folder,
    seed: Option<u64>,
}

/// Claims all that a server needs, or finds the server that has it already.
pub fn launch(options: Options) -> Result<Launch, LaunchError> {
    let path = data_folder(options.data_dir).ok_or(LaunchError::NoFolder)?;
    let unwritable = |cause| LaunchError::Folder {
        path: path.clone(),
        cause,
    };
    let folder = match Folder::claim(&path).map_err(unwritable)? {
        Claim::Ours(folder) => folder,
        Claim::Theirs(address) => return Ok(Launch::AlreadyRunning(address)),
    };
    let host = options.host.unwrap_or(Ipv4Addr::LOCALHOST.into());
    let (listener, bound) = match options.port {
        Some(port) => listen(host, port)?,
        None => listen_preferring(host, USUAL_PORT)?,
    };
    let store = Store::open(&folder.database()).map_err(|fault| LaunchError::Database {
        path: folder.database(),
        fault,
    })?;
    folder.announce(reachable(bound)).map_err(unwritable)?;
    let site = Site::new(bound, options.public_url, options.proxies);
    Ok(Launch::Ready(Box::new(Server {
        listener,
        bound,
        site,
        store,
        folder,
        seed: options.seed,
    })))
}

impl Server {
    /// Where a browser on this machine finds the server.
    pub fn address(&self) -> SocketAddr {
        reachable(self.bound)
    }

    /// Where other machines find the server, if they can.
    pub fn url_for_others(&self) -> Option<String> {
        self.site.url_for_others()
    }

    /// Serves until the process is asked to stop.
    pub fn run(self) -> io::Result<()> {
        let runtime = tokio::runtime::Runtime::new()?;
        let outcome = runtime.block_on(async {
            self.listener.set_nonblocking(true)?;
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            let (stop, limits) = (hosting::asked_to_stop()?, Limits::stated());
            let hub = Hub::new(self.store, self.seed);
            timekeeper::start(&hub).await;
            tokio::spawn(hub.clone().resume());
            let database = self.folder.database();
            tracing::info!(version = env!("CARGO_PKG_VERSION"), address = %self.bound, database = %database.display(), "started");
            hosting::serve(listener, http::router(hub), self.site, limits, stop).await;
            Ok(())
        });
        // The database closes with the runtime's tasks, before the folder is given up.
        drop(runtime);
        drop(self.folder);
        tracing::info!("stopped");
        outcome
    }
}

fn listen(host: IpAddr, port: u16) -> Result<(TcpListener, SocketAddr), LaunchError> {
    let address = SocketAddr::new(host, port);
    TcpListener::bind(address)
        .and_then(|listener| listener.local_addr().map(|bound| (listener, bound)))
        .map_err(|cause| match cause.kind() {
            io::ErrorKind::AddrInUse => LaunchError::PortTaken(port),
            _ => LaunchError::Listen { address, cause },
        })
}

/// Tries the next few ports before a random one, so that an open tab finds the server again.
fn listen_preferring(host: IpAddr, port: u16) -> Result<(TcpListener, SocketAddr), LaunchError> {
    (port..=port.saturating_add(9))
        .find_map(|port| listen(host, port).ok())
        .map_or_else(|| listen(host, 0), Ok)
}

fn reachable(bound: SocketAddr) -> SocketAddr {
    match bound.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (Ipv4Addr::LOCALHOST, bound.port()).into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => (Ipv6Addr::LOCALHOST, bound.port()).into(),
        _ => bound,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_port_is_used_when_the_preferred_one_is_taken() {
        let host = Ipv4Addr::LOCALHOST.into();
        let (_occupant, taken) = listen(host, 0).unwrap();
        let (_listener, bound) = listen_preferring(host, taken.port()).unwrap();
        assert_ne!(bound.port(), taken.port());
    }
}
