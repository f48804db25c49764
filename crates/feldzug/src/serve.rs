//! `feldzug serve`, and `feldzug` alone: the game in the browser.

use std::error::Error;
use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};
use std::{env, thread};

use feldzug_server::{Launch, Options, PublicUrl};
use tracing::Level;

use crate::log;

/// These would take over the terminal, and cannot show the game.
const TEXT_BROWSERS: [&str; 11] =
    ["lynx", "links", "links2", "elinks", "w3m", "eww", "netrik", "retawq", "curl", "browsh", "www-browser"];

#[derive(Debug, Default, clap::Args)]
#[command(
    after_help = "Examples:\n  feldzug serve --host 0.0.0.0\n  feldzug serve --public-url https://games.example.org"
)]
pub(crate) struct ServeArgs {
    /// The port to listen on; 0 for any free one [default: 8347, or another if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// The folder that keeps the games [default: "feldzug" in your data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,

    /// The IP address to listen on; 0.0.0.0 lets other machines in [default: 127.0.0.1]
    #[arg(long, value_name = "IP")]
    host: Option<IpAddr>,

    /// The address at which a reverse proxy offers this server, such as https://games.example.org
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,

    /// The IP address of that proxy, if it is not on loopback; may be repeated
    #[arg(long, value_name = "IP", requires = "public_url")]
    proxy: Vec<IpAddr>,

    /// Log a line for every request
    #[arg(long)]
    log_requests: bool,
}

pub(crate) fn run(args: ServeArgs, open_browser: bool) -> Result<(), Box<dyn Error>> {
    let ServeArgs { port, data_dir, host, public_url, proxy: proxies, log_requests } = args;
    log::start(match (log_requests, open_browser) {
        (true, _) => Level::DEBUG,
        (false, false) => Level::INFO,
        (false, true) => Level::WARN,
    });
    match feldzug_server::launch(Options { host, port, data_dir, public_url, proxies })? {
        Launch::Ready(server) => {
            let url = announce(server.address());
            note("Feldzug is running at this address. Stop it with Ctrl+C; your games are kept.");
            if let Some(url) = server.url_for_others() {
                note(&format!("Others can reach it at {url}"));
            }
            if open_browser {
                thread::spawn(move || show(&url));
            }
            server.run()?;
        }
        Launch::AlreadyRunning(address) => {
            let url = announce(address);
            note("Feldzug is already running at this address, with the same data folder.");
            if open_browser {
                show(&url);
            }
        }
    }
    Ok(())
}

/// Prints the address. Here and in [`note`], a closed stream is no reason to stop serving.
fn announce(address: SocketAddr) -> String {
    let url = format!("http://{address}/");
    writeln!(io::stdout(), "{url}").ok();
    url
}

fn note(text: &str) {
    writeln!(io::stderr(), "{text}").ok();
}

fn show(url: &str) {
    if !browser_at_hand() || webbrowser::open(url).is_err() {
        note(&format!("No browser could be opened. To play, visit {url}"));
    }
}

/// Without a display, the system's way of opening an address ends in a text browser.
fn browser_at_hand() -> bool {
    if !cfg!(unix) || cfg!(target_os = "macos") {
        return true;
    }
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    match env::var("BROWSER") {
        Ok(choices) if !choices.is_empty() => !choices.split(':').any(is_text_browser),
        _ => ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"].into_iter().any(is_set),
    }
}

fn is_text_browser(command: &str) -> bool {
    let program = Path::new(command.split_whitespace().next().unwrap_or_default());
    TEXT_BROWSERS.iter().any(|name| program.ends_with(name))
}
