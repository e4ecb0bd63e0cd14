//! `connect4 review`: each move of a game judged.

use std::{
    io::Write,
    time::{Duration, Instant},
};

use connect4_ai::{Judgement, Limits, Review, Solver};
use connect4_rules::Game;
use connect4_session::{
    FROM_ONE,
    review::{ReviewAnswer, report},
};

use crate::{
    batch::each_game,
    exit::{self, Status},
    input::InputOptions,
    options::{SolverOptions, parse_time},
    output::{OutputOptions, picture, progress},
    words::count,
};

/// Without `--time`, each move may take a third of what is left of this.
const GAME_TIME: Duration = Duration::from_secs(20);
/// Enough for the book and for short tactics, however little is left.
const LEAST_MOVE_TIME: Duration = Duration::from_millis(50);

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
        args.solver.book_size(&solver).check(game.size())?;
        let review = judge(game, &solver, args.time);
        if args.json {
            let answer = ReviewAnswer::<FROM_ONE>::new(game, &review);
            writeln!(out, "{}", serde_json::to_string(&answer)?)?;
        } else {
            if out.is_terminal() {
                writeln!(out, "{separator}{}", picture::for_terminal(game))?;
                separator = "\n";
            }
            writeln!(out, "{separator}{}", report(game, &review).join("\n"))?;
            separator = "\n";
        }
        out.flush()?;

        let unknown = review.moves().iter().filter(|m| m.judgement() == Judgement::Unknown).count();
        if unknown == 0 {
            return Ok(Status::Complete);
        }
        exit::warn(format_args!(
            "{game}: {} could not be judged in time: allow more for each with --time",
            count(unknown, "move")
        ));
        Ok(Status::Incomplete)
    })
}

fn judge(game: &Game, solver: &Solver, time: Option<Duration>) -> Review {
    let (mut review, start) = (Review::new(game), Instant::now());
    let bar = progress::bar(Some(review.pending() as u64), "moves");
    let limits = || {
        let usual = || (GAME_TIME.saturating_sub(start.elapsed()) / 3).max(LEAST_MOVE_TIME);
        Limits::none().with_time(time.unwrap_or_else(usual))
    };
    while review.judge_next(solver, &limits()).is_some() {
        bar.inc(1);
    }
    review
}
