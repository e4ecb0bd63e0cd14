//! `connect4 review`: each move of a game judged.

use std::{io::Write, time::Duration};

use connect4_ai::{Judgement, Solver, StopToken};
use connect4_output::{picture, progress};
use connect4_rules::Game;
use connect4_session::{
    FROM_ONE,
    review::{ExplainedReview, ReviewAnswer, Reviewing, Walkthrough, report},
};
use connect4_tui::marked_board;

use crate::{
    batch::each_game,
    exit::{self, Status},
    input::InputOptions,
    options::{OutputOptions, SolverOptions, parse_time},
    words::count,
};

/// The nodes between two updates of the progress bar.
const STEP_NODES: u64 = 2_000_000;

/// Judge each move of a game: best, slower or a blunder
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 review 4453317
  connect4 review --json --input games.txt
  connect4 review --size 6x5 --time 2s 3344256")]
pub struct Args {
    #[command(flatten)]
    input: InputOptions,
    /// Time for each move, such as 500ms or 2s [default: about 20s for the whole game]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    time: Option<Duration>,
    /// Write one JSON object a game, each on one line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    solver: SolverOptions,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let solver = args.solver.solver()?;
    let mut separator = "";
    each_game(&args.input, &args.output, &args.solver, |game, out| {
        if game.is_set_up() && game.moves().is_empty() {
            exit::warn(format_args!("{game}: a grid has no moves to judge: give the game's moves"));
            return Ok(Status::Incomplete);
        }
        args.solver.book_size(&solver).check_game(game)?;
        let review = judge(game, &solver, args.time);
        if args.json {
            let answer = ReviewAnswer::<FROM_ONE>::new(game, &review);
            writeln!(out, "{}", serde_json::to_string(&answer)?)?;
        } else {
            let is_terminal = out.is_terminal();
            if is_terminal {
                writeln!(out, "{separator}{}", picture::for_terminal(game))?;
                separator = "\n";
            }
            let draw =
                |line: &Walkthrough| is_terminal.then(|| marked_board(&line.game, &line.marks));
            writeln!(out, "{separator}{}", report(game, &review, draw).join("\n"))?;
            separator = "\n";
        }
        out.flush()?;

        let unknown = review.moves().iter().filter(|m| m.judgement() == Judgement::Unknown).count();
        if unknown == 0 {
            return Ok(Status::Complete);
        }
        let moves = count(unknown, "move");
        exit::warn(
            match solver.network_for(game.size()).filter(|_| game.rules().variant().is_none()) {
                Some(_) => format!("{game}: {moves} could not be judged in time, only estimated"),
                None => format!(
                    "{game}: {moves} could not be judged in time: allow more for each with --time"
                ),
            },
        );
        Ok(Status::Incomplete)
    })
}

fn judge(game: &Game, solver: &Solver, move_time: Option<Duration>) -> ExplainedReview {
    let mut thinking = Reviewing::start(game, solver, move_time, &StopToken::new());
    let moves = game.moves().len();
    let bar = progress::bar(Some(moves as u64), "moves");
    while !thinking.step(STEP_NODES) {
        bar.set_position((moves - thinking.so_far().pending()) as u64);
    }
    thinking.so_far().clone()
}
