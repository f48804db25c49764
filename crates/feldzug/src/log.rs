//! The server's log on standard error: one line of `key=value` pairs for each event.

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// Logs Feldzug's own events down to `level`. Those of libraries might quote a request's secrets.
pub(crate) fn start(level: Level) {
    let lines = tracing_logfmt::builder()
        .with_target(false)
        .layer()
        .with_writer(std::io::stderr)
        .log_internal_errors(false);
    tracing_subscriber::registry()
        .with(lines)
        .with(Targets::new().with_target("feldzug", level))
        .try_init()
        .ok();
}
