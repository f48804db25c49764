//! Writes the page's `types.d.ts` and `catalogue.js`. The test fails if they are stale; `scripts/generate` renews them.

use std::collections::BTreeMap;
use std::fmt::Display;

use feldzug_engine::Level;
use feldzug_engine::puzzle::Difficulty;
use feldzug_engine::review::Grade;
use feldzug_rules::{Element, Order, Outcome, Position, Settings, Side};
use ts_rs::{Config, TS, TypeVisitor};

use crate::text::Text;
use crate::{catalogue, commands, jobs, library, link, new_game, paste, post, protocol, results, views};

const HEAD: &str = "// Generated from the Rust code by scripts/generate. Do not edit.\n";

/// The types whose values are a few words, with the name of their list in the catalogue.
fn words() -> [(&'static str, &'static str, Vec<String>); 7] {
    fn quoted<T: Display>(values: impl IntoIterator<Item = T>) -> Vec<String> {
        values.into_iter().map(|value| format!("'{value}'")).collect()
    }
    [
        ("Side", "SIDES", quoted(Side::ALL)),
        ("UnitElement", "ELEMENTS", quoted(Element::ALL)),
        ("Order", "ORDERS", quoted(Order::ALL)),
        ("Level", "LEVELS", quoted(Level::ALL)),
        ("Difficulty", "DIFFICULTIES", quoted(Difficulty::ALL)),
        ("Grade", "GRADES", quoted([0.0, 0.5, 1.0, 2.0, 4.0].map(|loss| Grade::of(loss).name()))),
        ("Outcome", "OUTCOMES", quoted(Side::ALL.map(Outcome::Win).iter().chain([&Outcome::Draw]).map(|it| it.name()))),
    ]
}

impl<T> TS for Text<T> {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(_: &Config) -> String {
        let name = std::any::type_name::<T>().rsplit("::").next().unwrap().replace("Element", "UnitElement");
        if words().iter().any(|word| word.0 == name) { name } else { "string".into() }
    }

    fn inline(config: &Config) -> String {
        Self::name(config)
    }
}

struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && !self.1.contains_key(&T::ident(&self.0)) {
            self.1.insert(T::ident(&self.0), format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.0)));
            T::visit_dependencies(self);
        }
    }
}

fn types() -> String {
    let mut all = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    macro_rules! visit {
        ($($root:ty),*) => { $(all.visit::<$root>();)* };
    }
    visit!(
        new_game::NewGame,
        commands::Command,
        protocol::Problem,
        library::Notes,
        library::Imported,
        results::Results
    );
    visit!(views::GameView, views::GameSummary, views::Thoughts, views::Sketch, views::DraftRequest, views::DraftView);
    visit!(views::WorkshopRequest, views::WorkshopView, jobs::TrialJob, jobs::TrialView);
    visit!(
        link::ShareRequest,
        link::Shared,
        link::Linked,
        post::Receipt,
        paste::Paste,
        paste::Pasted,
        jobs::PuzzleHint
    );
    visit!(views::ReplayRequest, views::Replay, jobs::HintRequest, jobs::AnalysisRequest, jobs::TurnInPosition);
    visit!(jobs::HintView, jobs::AnalysisView, jobs::PuzzleView, jobs::AttemptView, jobs::ReviewView);
    let words = words().map(|(name, _, values)| format!("export type {name} = {};\n", values.join(" | ")));
    // On the page everything is a view, so the names need not say it.
    [HEAD.to_owned(), words.concat()]
        .into_iter()
        .chain(all.1.into_values())
        .collect::<Vec<_>>()
        .join("\n")
        .replace("View", "")
}

fn lists() -> String {
    let usual = Settings::default();
    let words = words().map(|(name, list, values)| {
        format!("/** @type {{import('./types.js').{name}[]}} */\nexport const {list} = [{}];\n", values.join(", "))
    });
    let limits = [
        ("ROWS", format!("{:?}", Vec::from_iter(Settings::ROWS))),
        ("ROUNDS", format!("{:?}", Vec::from_iter(Settings::ROUNDS))),
        ("USUAL", format!("{{ rows: {}, rounds: {} }}", usual.rows(), usual.rounds())),
        ("ACTIONS", Position::default().draft().unwrap().actions_left().to_string()),
        ("MOST_POINTS", Position::MAX_POINTS.to_string()),
        ("LONGEST_NAME", catalogue::LONGEST_NAME.to_string()),
        ("LARGEST_IMPORT", catalogue::LARGEST_IMPORT.to_string()),
        ("MOST_GAMES_IN_IMPORT", catalogue::MOST_GAMES_IN_IMPORT.to_string()),
        ("GAME_SEAM", format!("{:?}", library::GAME_SEAM)),
        ("LARGEST_HEAD_START", catalogue::LARGEST_HEAD_START.to_string()),
        ("LARGEST_RATINGS_FILE", catalogue::LARGEST_RATINGS_FILE.to_string()),
        ("MEDALS", format!("{:?}", catalogue::MEDALS)),
        ("LISTED_GAMES", catalogue::LISTED_GAMES.to_string()),
    ];
    [HEAD.to_owned(), words.concat(), limits.map(|(name, value)| format!("export const {name} = {value};\n")).concat()]
        .join("\n")
}

#[test]
fn the_pages_generated_files_are_up_to_date() {
    for (name, text) in [("types.d.ts", types()), ("catalogue.js", lists())] {
        let path = format!("{}/../page/web/js/{name}", env!("CARGO_MANIFEST_DIR"));
        if std::env::var_os("FELDZUG_GENERATE").is_some() {
            std::fs::write(&path, &text).unwrap();
        }
        assert!(std::fs::read_to_string(&path).unwrap() == text, "{name} is stale; run scripts/generate");
    }
}
