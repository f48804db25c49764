//! Results on standard output, and refusals on standard error.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::Result;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Json,
}

/// A command's result in both formats. Nothing is printed until it is whole, so a refusal leaves no
/// output.
pub(crate) struct Report {
    pub(crate) text: String,
    pub(crate) json: serde_json::Value,
}

impl Report {
    pub(crate) fn print(&self, format: Format) -> io::Result<()> {
        match format {
            // This stream drops colours in a pipe and under NO_COLOR.
            Format::Text => writeln!(anstream::stdout(), "{}", self.text),
            Format::Json => writeln!(io::stdout(), "{}", self.json),
        }
    }
}

/// A file for the result of long work. It is tried before the work begins, and keeps its text until
/// the work is done.
pub(crate) struct Target<'a>(&'a Path);

impl Target<'_> {
    pub(crate) fn open(path: &Path) -> Result<Target<'_>> {
        let target = Target(path);
        target.naming(OpenOptions::new().append(true).create(true).open(path))?;
        Ok(target)
    }

    pub(crate) fn replace(self, text: &str) -> Result {
        self.naming(fs::write(self.0, text))
    }

    fn naming<T>(&self, result: io::Result<T>) -> Result<T> {
        result.map_err(|error| format!("{}: {error}", self.0.display()).into())
    }
}

/// Someone's text with its control characters spelt out, so that it cannot act on a terminal.
pub(crate) fn harmless(text: &str) -> String {
    let acts =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| {
            if acts(c) {
                c.escape_default().to_string()
            } else {
                c.to_string()
            }
        })
        .collect()
}

/// Reports a refusal. A reader that has gone away, as with `| head`, is none.
pub(crate) fn finish(result: Result) -> ExitCode {
    match result {
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_none_or(|e| e.kind() != ErrorKind::BrokenPipe) =>
        {
            let lines: Vec<String> = error.to_string().lines().map(harmless).collect();
            // With standard error closed too, there is nobody left to tell.
            let _ = writeln!(io::stderr(), "error: {}", lines.join("\n"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
