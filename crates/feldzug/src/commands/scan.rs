use feldzug_engine::Level;
use feldzug_engine::classic::{Class, RatedUnit};
use serde_json::{Map, Value, json};

use crate::input::{PositionArg, RatingsArg};
use crate::output::Report;
use crate::{Result, board};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  feldzug scan '...W:F.../....:..../....:.... 2/8 r 1:0 1:- alternating'"
)]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArg,

    #[command(flatten)]
    ratings: RatingsArg,
}

pub(crate) fn run(args: &Args) -> Result<Report> {
    let position = args.position.read()?;
    let scan = args
        .ratings
        .read(Level::Classic)?
        .unwrap_or_default()
        .scan(&position)?;
    let enemies = scan.enemies.iter().map(|enemy| {
        format!(
            "{}  {:<13} {:>4}\n",
            enemy.cell, "enemy through", enemy.rating
        )
    });
    let lines: String = scan.units.iter().map(describe).chain(enemies).collect();
    let units: Map<String, Value> = scan
        .units
        .iter()
        .map(|unit| (unit.cell.to_string(), unit.rating.into()))
        .collect();
    Ok(Report {
        text: format!("{}\n\n{lines}Total: {}", board::draw(&position), scan.total),
        json: json!({"total": scan.total, "units": units}),
    })
}

fn describe(unit: &RatedUnit) -> String {
    let class = match unit.class {
        Class::Advantaged => "advantaged",
        Class::Even => "even",
        Class::Disadvantaged => "disadvantaged",
    };
    let terms: Vec<String> = unit
        .terms
        .iter()
        .map(|term| format!("{:+}", term.times * term.each))
        .collect();
    format!(
        "{}  {class:<13} {:>4} = {}\n",
        unit.cell,
        unit.rating,
        terms.join(" ")
    )
}
