use super::solve;
use crate::exit::Status;

/// Find the exact score of every column
///
/// Each score is for the side to move, if it plays that column: 0 is a draw, a win is positive, and
/// a faster win is higher. Piped, each answer is one line, the position and then the scores from
/// the left, with -1000 for a column that cannot be played.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 analyze 44533
  connect4 positions --ply 4 | connect4 analyze --csv --output table.csv")]
pub struct Args {
    #[command(flatten)]
    options: solve::Options,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    solve::score(args.options, true)
}
