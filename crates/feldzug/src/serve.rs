//! `feldzug serve`, and `feldzug` alone: the game in the browser.

use std::error::Error;
use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, thread};

use feldzug_server::{Launch, Options, PublicUrl};
use tracing::Level;

use crate::log;

/// These would take over the terminal, and cannot show the game.
const TEXT_BROWSERS: [&str; 11] = [
    "lynx",
    "links",
    "links2",
    "elinks",
    "w3m",
    "eww",
    "netrik",
    "retawq",
    "curl",
    "browsh",
    "www-browser",
];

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
    /// For tests: the seed of every game. Whoever knows it can foretell hidden turns
    #[arg(long, hide = true)]
    seed: Option<u64>,
}

pub(crate) fn run(args: ServeArgs, open_browser: bool) -> Result<(), Box<dyn Error>> {
    let ServeArgs {
        port,
        data_dir,
        host,
        public_url,
        proxy: proxies,
        log_requests,
        seed,
    } = args;
    log::start(match (log_requests, open_browser) {
        (true, _) => Level::DEBUG,
        (false, false) => Level::INFO,
        (false, true) => Level::WARN,
    });
    match feldzug_server::launch(Options {
        host,
        port,
        data_dir,
        public_url,
        proxies,
        seed,
    })? {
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
    if !start_browser(url) {
        note(&format!("No browser could be opened. To play, visit {url}"));
    }
}

/// Tries the commands in `BROWSER`, where that is set, and else the system's way of opening an
/// address.
fn start_browser(url: &str) -> bool {
    if !cfg!(unix) || cfg!(target_os = "macos") {
        return open::that_detached(url).is_ok();
    }
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    // Without a display, the system's way ends in a text browser.
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"]
        .into_iter()
        .any(is_set);
    env::var("BROWSER")
        .unwrap_or_default()
        .split(':')
        .any(|command| start(command, url))
        || has_display && open::that_detached(url).is_ok()
}

/// The address takes the place of `%s` in `command`, or else comes last.
fn start(command: &str, url: &str) -> bool {
    let line = if command.contains("%s") {
        command.replace("%s", url)
    } else {
        format!("{command} {url}")
    };
    let words: Vec<&str> = line.split_whitespace().collect();
    let fits = words.len() > 1
        && !TEXT_BROWSERS
            .iter()
            .any(|name| Path::new(words[0]).ends_with(name));
    fits && Command::new(words[0])
        .args(&words[1..])
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .is_ok()
}
