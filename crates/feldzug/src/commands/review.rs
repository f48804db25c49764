use feldzug_engine::Stop;
use feldzug_engine::review::{self, Verdict};
use feldzug_play::variant::Variant;
use feldzug_rules::{Position, Side, Turn};
use indicatif::{ProgressBar, ProgressIterator};
use serde_json::{Value, json};

use crate::Result;
use crate::effort::Against;
use crate::input::RecordArg;
use crate::output::Report;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  feldzug review game.fzg")]
pub(crate) struct Args {
    #[command(flatten)]
    record: RecordArg,

    /// Judge the other side by the replies that the side tagged with this level can draw
    #[arg(long, value_enum, value_name = "LEVEL")]
    against: Option<Against>,
}

pub(crate) fn run(args: &Args) -> Result<Report> {
    let record = args.record.read()?;
    let bar = ProgressBar::new(record.game().turns().len() as u64);
    let tags = ["Left", "Right"].map(|name| record.tag(name).is_some_and(|tag| tag.eq_ignore_ascii_case("classic")));
    if args.against.is_some() && tags == [false; 2] {
        return Err(r#"--against classic: neither the Left tag nor the Right tag of the record is "classic""#.into());
    }
    let foresees = |side: Side| args.against.is_some() && !tags[side.index()];
    let Variant(classic) = Variant::in_record(&record).unwrap_or_default();
    let judge = |(position, turn): (Position, Turn)| {
        let ratings = foresees(turn.side()).then_some(classic);
        Ok((position, review::judge_against(&position, turn, ratings, &Stop::default())?))
    };
    let mut turns: Vec<(Position, Verdict)> =
        record.game().history().progress_with(bar).map(judge).collect::<Result<_>>()?;
    for ((_, verdict), &next) in turns.iter_mut().zip(record.game().turns().iter().skip(1)) {
        verdict.reply = verdict.reply.map(|best| if foresees(verdict.turn.side()) { next } else { best });
    }
    let margins = turns.iter().map(|(_, verdict)| (verdict.turn.side(), verdict.before, verdict.after));
    let decisive = record.outcome().and_then(|outcome| review::decisive(margins, outcome));

    let lines = turns.iter().enumerate().map(|(index, turn)| line(turn, decisive == Some(index)));
    let text = format!(
        "Round  Side   Turn               Margin    Loss  Grade       Better\n{}\n\
         The margin is left's expected final points minus right's; ~ marks an estimate.",
        lines.collect::<String>()
    );
    Ok(Report { text, json: json!({"turns": turns.iter().map(entry).collect::<Vec<_>>(), "decisive": decisive}) })
}

fn line((position, verdict): &(Position, Verdict), decisive: bool) -> String {
    let Verdict { turn, best, after, loss, exact, grade, .. } = *verdict;
    let (margin, loss) = if exact {
        (format!("{after:+}"), format!("{loss}"))
    } else {
        (format!("~{after:+.1}"), format!("~{loss:.1}"))
    };
    let better = if best == turn { String::new() } else { best.to_string() };
    let note = if decisive { "  (most to learn from)" } else { "" };
    let line = format!(
        "{:>5}  {:<5}  {turn:<17} {margin:>7} {loss:>7}  {:<10}  {better}{note}",
        position.round(),
        turn.side(),
        grade.name()
    );
    format!("{}\n", line.trim_end())
}

fn entry((position, verdict): &(Position, Verdict)) -> Value {
    json!({
        "round": position.round(),
        "side": verdict.turn.side().name(),
        "turn": verdict.turn.to_string(),
        "best": verdict.best.to_string(),
        "reply": verdict.reply.map(|reply| reply.to_string()),
        "margin": verdict.after,
        "loss": verdict.loss,
        "exact": verdict.exact,
        "grade": verdict.grade.name(),
    })
}
