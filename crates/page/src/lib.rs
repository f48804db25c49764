//! The files of Feldzug's web page: built into a release, and read from disk in development.
//!
//! This crate is internal to Feldzug: its API may change in any release.

use std::borrow::Cow;

#[derive(rust_embed::Embed)]
#[folder = "web/"]
struct Web;

const ALL_SHEETS: &str = "css/all.css";

/// The media type and the bytes of the file at `path`, such as `js/main.js`.
pub fn file(path: &str) -> Option<(&'static str, Cow<'static, [u8]>)> {
    let kind = match path.rsplit_once('.').filter(|_| !path.contains(".."))?.1 {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "txt" => "text/plain; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    let bytes = Web::get(path)?.data;
    Some((
        kind,
        if path == ALL_SHEETS {
            inline_imports(&bytes)?.into()
        } else {
            bytes
        },
    ))
}

/// The bytes of every file, always in the same order.
pub fn files() -> impl Iterator<Item = Cow<'static, [u8]>> {
    let mut paths: Vec<_> = Web::iter().collect();
    paths.sort();
    paths
        .into_iter()
        .filter_map(|path| Some(Web::get(&path)?.data))
}

/// Joins the style sheets that a list imports: each request costs the browser milliseconds.
fn inline_imports(list: &[u8]) -> Option<Vec<u8>> {
    let names = str::from_utf8(list)
        .ok()?
        .lines()
        .filter_map(|line| line.strip_prefix("@import \"")?.strip_suffix("\";"));
    let sheets: Option<Vec<_>> = names
        .map(|name| Some(Web::get(&format!("css/{name}"))?.data))
        .collect();
    Some(sheets?.concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_style_sheet_is_sent_in_the_one() {
        let all = String::from_utf8(inline_imports(&Web::get(ALL_SHEETS).unwrap().data).unwrap())
            .unwrap();
        let sheets: Vec<_> = Web::iter()
            .filter(|path| path.ends_with(".css") && path != ALL_SHEETS)
            .collect();
        assert!(!sheets.is_empty());
        for path in sheets {
            assert!(
                all.contains(str::from_utf8(&Web::get(&path).unwrap().data).unwrap()),
                "{path}"
            );
        }
    }
}
