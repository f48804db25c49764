//! Writes the page's `types.d.ts` and `catalogue.js`. The test fails if they are stale;
//! `scripts/generate` renews them.

use std::collections::BTreeMap;
use std::fmt::Display;

use feldzug_engine::Level;
use feldzug_engine::puzzle::Difficulty;
use feldzug_engine::review::Grade;
use feldzug_rules::{Actions, Bonus, Element, Order, Outcome, Position, Settings, Side};
use ts_rs::{Config, TS, TypeVisitor};

use crate::base::catalogue;
use crate::base::protocol::Problem;
use crate::door::Kind;
use crate::door::handler::{Handler, Work};
use crate::host::{Answer, Guard};
use crate::model::{ladder, records};

const HEAD: &str = "// Generated from the Rust code by scripts/generate. Do not edit.\n";

/// The types whose values are a few words, with the name of their list in the catalogue.
fn words() -> [(&'static str, &'static str, Vec<String>); 9] {
    fn quoted<T: Display>(values: impl IntoIterator<Item = T>) -> Vec<String> {
        values
            .into_iter()
            .map(|value| format!("'{value}'"))
            .collect()
    }
    [
        ("Side", "SIDES", quoted(Side::ALL)),
        ("UnitElement", "ELEMENTS", quoted(Element::ALL)),
        ("Order", "ORDERS", quoted(Order::ALL)),
        ("Bonus", "BONUSES", quoted(Bonus::ALL)),
        ("Actions", "ACTIONS", quoted(Actions::all())),
        ("Level", "LEVELS", quoted(Level::ALL)),
        ("Difficulty", "DIFFICULTIES", quoted(Difficulty::ALL)),
        (
            "Grade",
            "GRADES",
            quoted([0.0, 0.5, 1.0, 2.0, 4.0].map(|loss| Grade::of(loss).name())),
        ),
        (
            "Outcome",
            "OUTCOMES",
            quoted(
                Side::ALL
                    .map(Outcome::Win)
                    .iter()
                    .chain([&Outcome::Draw])
                    .map(|it| it.name()),
            ),
        ),
    ]
}

struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && !self.1.contains_key(&T::ident(&self.0)) {
            self.1.insert(
                T::ident(&self.0),
                format!(
                    "{}export {}\n",
                    T::docs().unwrap_or_default(),
                    T::decl(&self.0)
                ),
            );
            T::visit_dependencies(self);
        }
    }
}

/// Declares what a request takes and gives.
impl Work<String> for &mut Declarations {
    fn on<Shape, H: Handler<Shape>>(self, _: H) -> String {
        type View<H, Shape> = <<H as Handler<Shape>>::Answer as Answer>::View;
        self.visit::<H::Fields>();
        self.visit::<View<H, Shape>>();
        <View<H, Shape>>::visit_generics(self);
        let fields = H::Fields::name(&self.0);
        let answer = <View<H, Shape>>::name(&self.0);
        let id = if H::Guard::TAKES_ID {
            "{ id: string }"
        } else {
            "unknown"
        };
        format!("{{ fields: {id} & {fields}, answer: {answer} }}")
    }
}

fn types() -> String {
    let mut all = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    all.visit::<Problem>();
    all.visit::<ladder::Rung>();
    let request =
        |kind: &Kind| format!("  {}: {},\n", serde_json::json!(kind), kind.with(&mut all));
    let requests = format!(
        "export type Requests = {{\n{}}};\n",
        String::from_iter(Kind::ALL.iter().map(request))
    );
    let words =
        words().map(|(name, _, values)| format!("export type {name} = {};\n", values.join(" | ")));
    // On the page everything is a view, so the names need not say it.
    [HEAD.to_owned(), words.concat(), requests]
        .into_iter()
        .chain(all.1.into_values())
        .collect::<Vec<_>>()
        .join("\n")
        .replace("View", "")
}

fn lists() -> String {
    let usual = Settings::default();
    let words = words().map(|(name, list, values)| {
        format!(
            "/** @type {{import('./types.js').{name}[]}} */\nexport const {list} = [{}];\n",
            values.join(", ")
        )
    });
    let heavy = Vec::from_iter(Kind::ALL.iter().filter(|kind| kind.cost().is_heavy()));
    let limits = [
        ("ROWS", format!("{:?}", Vec::from_iter(Settings::ROWS))),
        ("ROUNDS", format!("{:?}", Vec::from_iter(Settings::ROUNDS))),
        (
            "USUAL",
            format!("{{ rows: {}, rounds: {} }}", usual.rows(), usual.rounds()),
        ),
        (
            "ORIGINAL_START",
            format!("'{}'", catalogue::original_start()),
        ),
        ("MOST_POINTS", Position::MAX_POINTS.to_string()),
        ("LONGEST_NAME", catalogue::LONGEST_NAME.to_string()),
        ("LARGEST_IMPORT", catalogue::LARGEST_IMPORT.to_string()),
        (
            "MOST_GAMES_IN_IMPORT",
            catalogue::MOST_GAMES_IN_IMPORT.to_string(),
        ),
        ("GAME_SEAM", format!("{:?}", records::GAME_SEAM)),
        (
            "LARGEST_HEAD_START",
            catalogue::LARGEST_HEAD_START.to_string(),
        ),
        (
            "LARGEST_RATINGS_FILE",
            catalogue::LARGEST_RATINGS_FILE.to_string(),
        ),
        ("MOST_METER_GAMES", catalogue::MOST_METER_GAMES.to_string()),
        ("CLOCK_SECONDS", format!("{:?}", catalogue::CLOCK_SECONDS)),
        ("MOST_ROOM_ROUNDS", catalogue::MOST_ROOM_ROUNDS.to_string()),
        ("MEDALS", format!("{:?}", catalogue::MEDALS)),
        ("LAST_PUZZLE", catalogue::LAST_PUZZLE.to_string()),
        ("LARGEST_PART", catalogue::LARGEST_PART.to_string()),
        (
            "CATEGORIES",
            serde_json::json!(crate::model::game::Category::ALL).to_string(),
        ),
        ("MOST_FACTS", catalogue::MOST_FACTS.to_string()),
        (
            "OLD_PROGRESS_KEYS",
            serde_json::json!(crate::model::facts::old_keys::ALL).to_string(),
        ),
        ("HEAVY_REQUESTS", serde_json::json!(heavy).to_string()),
    ];
    let rungs = format!(
        "/** @type {{import('./types.js').Rung[]}} */\nexport const RUNGS = {};\n",
        serde_json::json!(ladder::RUNGS)
    );
    let trial_levels = format!(
        "/** @type {{import('./types.js').Level[]}} */\nexport const TRIAL_LEVELS = {};\n",
        serde_json::json!(catalogue::TRIAL_LEVELS)
    );
    [
        HEAD.to_owned(),
        words.concat(),
        rungs,
        trial_levels,
        limits
            .map(|(name, value)| format!("export const {name} = {value};\n"))
            .concat(),
    ]
    .join("\n")
}

/// The text without the signs that the JavaScript formatter adds, removes or exchanges.
fn without_layout(text: &str) -> String {
    text.replace(
        |sign: char| sign.is_whitespace() || ",;|'\"()".contains(sign),
        "",
    )
}

#[test]
fn the_pages_generated_files_are_up_to_date() {
    for (name, text) in [("types.d.ts", types()), ("catalogue.js", lists())] {
        let path = format!("{}/../page/web/js/base/{name}", env!("CARGO_MANIFEST_DIR"));
        if std::env::var_os("FELDZUG_GENERATE").is_some() {
            std::fs::write(&path, &text).unwrap();
        }
        let stored = std::fs::read_to_string(&path).unwrap();
        assert!(
            without_layout(&stored) == without_layout(&text),
            "{name} is stale; run scripts/generate"
        );
    }
}
