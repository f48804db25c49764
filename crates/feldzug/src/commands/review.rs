use feldzug_engine::{Level, Stop};
use feldzug_play::model::game::GameState;
use feldzug_play::model::records;
use feldzug_play::model::review::{Findings, Review, StoredVerdict, VerdictJob};
use feldzug_rules::{Record, Side};
use indicatif::ProgressBar;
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
    let mut untagged = Record::new(record.game().clone());
    record
        .resigned()
        .into_iter()
        .for_each(|side| untagged.resign(side));
    if let Some(decision) = record.decision() {
        untagged.decide(decision);
    }
    let game = GameState::new(&records::imported(if args.against.is_some() {
        &record
    } else {
        &untagged
    }))?;
    if args.against.is_some()
        && Side::ALL
            .iter()
            .all(|&side| game.level(side) != Some(Level::Classic))
    {
        return Err(r#"--against classic: neither the Left tag nor the Right tag of the record is "classic""#.into());
    }
    let (review, played) = (Review::of(&game)?, record.game().turns());
    let (bar, mut jobs, mut verdicts) = (
        ProgressBar::new(played.len() as u64),
        Vec::new(),
        Vec::new(),
    );
    while let Some((index, job)) = review.next(&verdicts) {
        let mut verdict = job.run(&Stop::default())?;
        verdict.reply = verdict.reply.map(|best| {
            *played
                .get(index + 1)
                .filter(|_| verdict.findings.foresees)
                .unwrap_or(&best)
        });
        jobs.push(job);
        verdicts.push(verdict);
        bar.inc(1);
    }
    bar.finish_and_clear();
    let (decisive, turns) = (
        review.decisive(&verdicts),
        Vec::from_iter(jobs.into_iter().zip(verdicts)),
    );

    let lines = turns
        .iter()
        .enumerate()
        .map(|(index, turn)| line(turn, decisive == Some(index)));
    let text = format!(
        "Round  Side   Turn               Margin    Loss  Grade       Better\n{}\n\
         The margin is left's expected final points minus right's; ~ marks an estimate.",
        lines.collect::<String>()
    );
    Ok(Report {
        text,
        json: json!({"turns": turns.iter().map(as_json).collect::<Vec<_>>(), "decisive": decisive}),
    })
}

fn line(
    (VerdictJob { position, turn, .. }, verdict): &(VerdictJob, StoredVerdict),
    decisive: bool,
) -> String {
    let (
        best,
        Findings {
            after,
            loss,
            exact,
            grade,
            ..
        },
    ) = (&verdict.best, &verdict.findings);
    let (margin, loss) = if *exact {
        (format!("{after:+}"), format!("{loss}"))
    } else {
        (format!("~{after:+.1}"), format!("~{loss:.1}"))
    };
    let better = if best == turn {
        String::new()
    } else {
        best.to_string()
    };
    let note = if decisive {
        "  (most to learn from)"
    } else {
        ""
    };
    let line = format!(
        "{:>5}  {:<5}  {turn:<17} {margin:>7} {loss:>7}  {:<10}  {better}{note}",
        position.round(),
        turn.side(),
        grade
    );
    format!("{}\n", line.trim_end())
}

fn as_json((VerdictJob { position, turn, .. }, verdict): &(VerdictJob, StoredVerdict)) -> Value {
    json!({
        "round": position.round(),
        "side": turn.side().name(),
        "turn": turn.to_string(),
        "best": verdict.best.to_string(),
        "reply": verdict.reply.map(|reply| reply.to_string()),
        "margin": verdict.findings.after,
        "loss": verdict.findings.loss,
        "exact": verdict.findings.exact,
        "grade": verdict.findings.grade,
    })
}
