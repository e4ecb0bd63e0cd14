//! `estimate`: what each column is worth, on boards that are too big to solve.

use connect4_ai::{Estimates, Worth};
use connect4_session::{
    FROM_ONE,
    scores::{EstimatesAnswer, wording},
};
use itertools::Itertools;

use crate::{
    batch::{self, Batch, Question, Reply, Share},
    exit::Status,
    input::InputOptions,
    options::{OutputOptions, SolverOptions, TimeOption},
};

/// Estimate the points that each column will bring, on a board of any size
///
/// Points are for the side to move: 1 for a win, a half for a draw. Piped, each answer is one line,
/// with a field for each column: an estimate such as ~0.62, a proved `win`, `draw` or `loss`, or
/// `none` if it cannot be played.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 estimate 9x8:5564
  connect4 estimate --size 8x8 --time 2s --json start")]
pub struct Args {
    /// Nodes for each position [default: 200000, unless there is a --time]
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    #[command(flatten)]
    time: TimeOption,
    /// Leave out the book and the exact solver
    #[arg(long)]
    no_proofs: bool,
    /// Write one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    solver: SolverOptions,
}

pub fn run(mut args: Args) -> anyhow::Result<Status> {
    args.input.keep_to_standard("an estimate")?;
    let solver = args.solver.solver()?;
    let items = batch::items(&args.input, &args.solver, &solver)?;
    let batch = Batch::open(items, &args.input, &args.output, &args.solver)?;
    let for_person = batch.is_terminal() && !args.input.replies_to_every_line();
    batch.answer(&solver, || {
        |question, share: &mut Share| answer(question, &args, for_person, share)
    })
}

fn answer(
    question: Question,
    args: &Args,
    for_person: bool,
    share: &Share,
) -> anyhow::Result<Reply> {
    let limits = args.time.limits().with_stop(share.ended());
    let limits = args.nodes.into_iter().fold(limits, |limits, nodes| limits.with_nodes(nodes));
    let (game, proves) = (&question.game, !args.no_proofs);
    let estimates = Estimates::start_in(game, share.solver(), &limits, proves).finish();
    let text = if args.json {
        let answer = EstimatesAnswer::<FROM_ONE>::new(question.game_answer(), &estimates);
        serde_json::to_string(&answer)? + "\n"
    } else if for_person {
        question.to_words(wording::estimates(&question.game, &estimates))
    } else {
        let field = |worth: Option<Worth>| match worth {
            Some(Worth::Proved(verdict)) => verdict.to_string(),
            Some(Worth::Estimated(estimate)) => format!("~0.{:02}", estimate.percent()),
            None => "none".to_owned(),
        };
        format!("{} {}\n", question.position, estimates.columns().map(field).format(" "))
    };
    Ok(question.reply(text))
}
