use std::{io::Write, ops::ControlFlow, path::PathBuf};

use anyhow::{Context, ensure};
use connect4_ai::{Position, Solver};

use super::{file, progress::Progress, workers::Workers};
use crate::{
    exit::Status,
    options::{SeedOption, SolverOptions},
    output::Output,
    words::count,
};

/// Check that a book's scores follow from each other, and solve a sample of them again
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 book verify
  connect4 book verify 6x5.book --sample 1000 --seed 1")]
pub struct Args {
    /// The book [default: the built-in one]
    #[arg(conflicts_with = "book")]
    file: Option<PathBuf>,
    /// The number of positions to solve again, with no book
    #[arg(long, value_name = "N", default_value_t = 100)]
    sample: usize,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    solver: SolverOptions,
}

pub fn run(Args { file, sample, seed, mut solver }: Args) -> anyhow::Result<Status> {
    let book = file::load_or_standard(file.or(solver.book.take()).as_deref())?;
    book.check().context("the book is unsound")?;

    // The check has shown that the other scores follow from these, which are far cheaper to solve.
    let deepest_full = book.full_plies().last().unwrap_or(0).min(book.size().area() - 1);
    let solved = || book.iter().map(|(at, _)| at).filter(|at| at.move_count() >= deepest_full);
    let (total, seed) = (solved().count(), seed.or_fresh());
    let sample: Vec<Position> =
        fastrand::Rng::with_seed(seed).choose_multiple(solved(), sample.min(total));

    let mut progress = Progress::new(Some(sample.len() as u64), "positions");
    let mut wrong = 0;
    Workers::new(solver)?.run(sample.iter().copied(), Solver::solve, |solved| {
        if let Some(held) = book.score(&solved.position).filter(|&held| held != solved.score) {
            wrong += 1;
            let (position, score) = (name(&solved.position), solved.score);
            progress.warn(format_args!("{position} scores {score}, but the book says {held}"));
        }
        progress.advance(1);
        Ok(ControlFlow::Continue(()))
    })?;
    drop(progress);

    let sampled = count(sample.len(), "position");
    ensure!(wrong == 0, "the book is wrong about {wrong} of {sampled} (--seed {seed})");
    let mut output = Output::stdout();
    writeln!(output, "The scores follow from each other, and the solver agrees on {sampled}.")?;
    output.flush()?;
    Ok(Status::Complete)
}

fn name(position: &Position) -> String {
    let to_move = connect4_ai::Color::ALL[position.move_count() % 2];
    connect4_ai::Game::from_board(position.to_board(to_move), to_move)
        .map_or_else(|error| error.to_string(), |game| game.to_string())
}
