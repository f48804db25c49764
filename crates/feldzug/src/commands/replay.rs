use super::show;
use crate::Result;
use crate::input::RecordArg;
use crate::output::Report;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  feldzug replay games.fzg --game 2")]
pub(crate) struct Args {
    #[command(flatten)]
    record: RecordArg,
}

pub(crate) fn run(args: &Args) -> Result<Report> {
    Ok(show::report(&args.record.read()?))
}
