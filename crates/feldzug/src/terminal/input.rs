//! What a player can type. The words of both languages always work.

use std::path::PathBuf;

use feldzug_rules::{ParseError, Turn};

#[derive(Clone)]
pub(super) enum Input {
    Steps(Turn),
    End,
    Undo,
    Board,
    Units,
    Forecast,
    Hint,
    Why,
    Help,
    Rules,
    Save(Option<PathBuf>),
    Resign,
    Quit,
}

impl Input {
    pub(super) fn parse(line: &str) -> Result<Input, ParseError> {
        let (word, rest) = line
            .split_once(char::is_whitespace)
            .map_or((line, ""), |(word, rest)| (word, rest.trim()));
        Ok(match (word.to_lowercase().as_str(), rest) {
            ("save" | "speichern", name) => {
                Input::Save((!name.is_empty()).then(|| name.trim_matches('"').into()))
            }
            ("" | "end" | "done" | "fertig", "") => Input::End,
            ("undo" | "zurück" | "zurueck", "") => Input::Undo,
            ("board" | "brett", "") => Input::Board,
            ("units" | "einheiten", "") => Input::Units,
            ("forecast" | "prognose", "") => Input::Forecast,
            ("hint" | "tipp", "") => Input::Hint,
            ("why" | "warum", "") => Input::Why,
            ("help" | "hilfe" | "?", "") => Input::Help,
            ("rules" | "regeln", "") => Input::Rules,
            ("resign" | "aufgeben", "") => Input::Resign,
            ("quit" | "exit" | "beenden", "") => Input::Quit,
            // Steps may also be parted by spaces alone.
            _ => Input::Steps(
                line.parse()
                    .or_else(|error| line.replace(' ', ",").parse().map_err(|_| error))?,
            ),
        })
    }
}
