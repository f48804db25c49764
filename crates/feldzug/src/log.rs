//! The server's log on standard error: one line of `key=value` pairs for each event.

use std::{fmt, io};

use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::time::{FormatTime, SystemTime};
use tracing_subscriber::fmt::{FmtContext, FormatEvent, FormatFields};
use tracing_subscriber::prelude::*;
use tracing_subscriber::registry::LookupSpan;

/// Logs Feldzug's own events down to `level`. Those of libraries might quote a request's secrets.
pub(crate) fn start(level: Level) {
    let lines = tracing_subscriber::fmt::layer().event_format(Pairs).with_writer(io::stderr).log_internal_errors(false);
    tracing_subscriber::registry().with(lines).with(Targets::new().with_target("feldzug", level)).try_init().ok();
}

struct Pairs;

impl<S: Subscriber + for<'a> LookupSpan<'a>, N: for<'a> FormatFields<'a> + 'static> FormatEvent<S, N> for Pairs {
    fn format_event(&self, _: &FmtContext<'_, S, N>, mut line: Writer<'_>, event: &Event<'_>) -> fmt::Result {
        line.write_str("time=")?;
        SystemTime.format_time(&mut line)?;
        let mut fields = Fields(String::new());
        event.record(&mut fields);
        writeln!(line, " level={}{}", event.metadata().level().as_str().to_lowercase(), fields.0)
    }
}

struct Fields(String);

impl tracing::field::Visit for Fields {
    fn record_str(&mut self, field: &Field, value: &str) {
        self.0 += &format!(" {field}={}", quoted(value));
    }

    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        self.record_str(field, &format!("{value:?}"));
    }
}

/// Whatever a value holds, it stays one value on one line, and cannot act on a terminal.
fn quoted(value: &str) -> String {
    let is_plain = !value.is_empty() && value.chars().all(|c| c.is_ascii_graphic() && !"\"=\\".contains(c));
    if is_plain { value.to_owned() } else { format!("{value:?}") }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_value_cannot_forge_a_pair_or_a_line() {
        let values = ["/ui/games", "", "a=b", "x\"\nlevel=error \u{1b}[2J\u{202e}"].map(super::quoted);
        assert_eq!(values, ["/ui/games", r#""""#, r#""a=b""#, r#""x\"\nlevel=error \u{1b}[2J\u{202e}""#]);
    }
}
