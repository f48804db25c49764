//! The modules of `play` use each other in one direction only.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// A path from the crate's root, such as `["model", "game", "Setup"]`.
type ModulePath = Vec<String>;

/// A path that the code of a module names.
struct Use {
    from: ModulePath,
    to: ModulePath,
}

#[test]
fn no_module_uses_a_layer_above_its_own() {
    let layers = layers();
    let depth = |path: &ModulePath| {
        let found = layers.iter().position(|layer| *layer == path[0]);
        found.unwrap_or_else(|| panic!("lib.rs lists no layer `{}`", path[0]))
    };
    let mut faults = Vec::new();
    for Use { from, to } in uses() {
        if depth(&to) < depth(&from) {
            faults.push(format!("{} uses {}", from.join("::"), to.join("::")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_features_use_each_other_in_a_circle() {
    let mut used: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for Use { from, to } in uses() {
        if let Some(user) = feature(&from)
            && let Some(other) = feature(&to)
            && user != other
        {
            used.entry(user.to_owned())
                .or_default()
                .insert(other.to_owned());
        }
    }
    assert!(!used.is_empty(), "no feature was found to use another");
    // A feature that uses none of the remaining ones is in no circle.
    loop {
        let remaining: BTreeSet<_> = used.keys().cloned().collect();
        used.retain(|_, others| !others.is_disjoint(&remaining));
        if used.len() == remaining.len() {
            break;
        }
    }
    assert!(used.is_empty(), "there is a circle among {used:#?}");
}

#[test]
fn paths_are_found_in_lists_in_code_and_from_the_parent() {
    let code = "
        use crate::{base::day, host::{self, Given}};
        use super::super::post as mail;
        /// See [`crate::door`].
        pub(crate) fn run() { crate::views::draw(one, other); }
    ";
    let module = ["features", "games", "rematch"].map(String::from);
    let paths: Vec<_> = paths_in(code, &module)
        .iter()
        .map(|path| path.join("::"))
        .collect();
    assert_eq!(
        paths,
        [
            "base::day",
            "host::self",
            "host::Given",
            "features::post",
            "views::draw"
        ]
    );
}

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// The layers from the top down, as the list in lib.rs has them.
fn layers() -> Vec<String> {
    let text = fs::read_to_string(source_folder().join("lib.rs")).unwrap();
    let rows = text
        .lines()
        .filter_map(|line| line.strip_prefix("//! | [`"));
    rows.map(|row| row.split('`').next().unwrap().to_owned())
        .collect()
}

fn feature(path: &[String]) -> Option<&str> {
    match path {
        [layer, feature, ..] if layer == "features" => Some(feature),
        _ => None,
    }
}

fn uses() -> Vec<Use> {
    let mut uses = Vec::new();
    add_uses(&source_folder(), &[], &mut uses);
    uses
}

/// Adds the uses of all files in `folder`, which is that of the module `parent`.
fn add_uses(folder: &Path, parent: &[String], uses: &mut Vec<Use>) {
    for child in fs::read_dir(folder).unwrap() {
        let path = child.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut module = parent.to_vec();
        if name != "mod" {
            module.push(name.to_owned());
        }
        // The crate's root, and the test that writes the page's files, stand above all layers.
        if module == ["lib"] || module == ["page_files"] {
            continue;
        }
        if path.is_dir() {
            add_uses(&path, &module, uses);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let code = fs::read_to_string(&path).unwrap();
            for to in paths_in(&code, &module) {
                uses.push(Use {
                    from: module.clone(),
                    to,
                });
            }
        }
    }
}

/// All paths in the `code` of `module` that begin with `crate` or `super`. Comments do not count,
/// and neither does a module of tests at the end of the file.
fn paths_in(code: &str, module: &[String]) -> Vec<ModulePath> {
    let code = code.split("\nmod tests {").next().unwrap();
    let tokens = tokens(code);
    let mut rest = &tokens[..];
    let mut paths = Vec::new();
    while !rest.is_empty() {
        rest = match rest {
            ["crate", ":", ":", after @ ..] => read_path(after, Vec::new(), &mut paths),
            ["super", ":", ":", ..] => read_path(rest, module.to_vec(), &mut paths),
            _ => &rest[1..],
        };
    }
    paths
}

/// Reads the rest of a path that begins with `path`. A list in braces gives one path for each of
/// its items. Returns the tokens that follow.
fn read_path<'a>(
    tokens: &'a [&'a str],
    mut path: ModulePath,
    paths: &mut Vec<ModulePath>,
) -> &'a [&'a str] {
    let (&first, mut rest) = tokens.split_first().unwrap();
    match first {
        "{" => {
            while rest[0] != "}" {
                rest = match rest[0] {
                    "," => &rest[1..],
                    _ => read_path(rest, path.clone(), paths),
                };
            }
            return &rest[1..];
        }
        "super" => path.truncate(path.len() - 1),
        name => path.push(name.to_owned()),
    }
    match rest {
        [":", ":", after @ ..] => read_path(after, path, paths),
        ["as", _, after @ ..] | after => {
            paths.push(path);
            after
        }
    }
}

/// The words and the single signs of `code`, without its lines of comments.
fn tokens(code: &str) -> Vec<&str> {
    let is_sign = |character: char| !character.is_alphanumeric() && character != '_';
    let mut tokens = Vec::new();
    for line in code.lines().map(str::trim) {
        if line.starts_with("//") {
            continue;
        }
        for piece in line.split_inclusive(is_sign) {
            let word = piece.trim_end_matches(is_sign);
            tokens.push(word);
            tokens.push(piece[word.len()..].trim());
        }
    }
    tokens.retain(|token| !token.is_empty());
    tokens
}
