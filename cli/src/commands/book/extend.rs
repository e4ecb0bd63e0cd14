use std::path::PathBuf;

use connect4_output::Files;
use connect4_solver::parse_memory;

use super::{DestinationOptions, TrustOption, solver_for};
use crate::{
    books::{self, Destination, ExtensionLimits},
    exit::{Status, UsageError},
    options::SolverOptions,
};

const DEFAULT_BYTES: usize = 2 << 20;

/// Add to a book the deeper positions that good play reaches and that cost most to solve
///
/// It proves the book, and then adds the most valuable positions first. It ends when a budget is
/// spent, or all that is left is cheap. If the run is killed, the same command resumes it, with any
/// budgets.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 book extend 6x5.book --min-nodes 5K --max-nodes 20M --output 6x5-deep.book")]
pub struct Args {
    /// The book to extend [default: the built-in one]
    file: Option<PathBuf>,
    #[command(flatten)]
    destination: DestinationOptions,
    #[command(flatten)]
    trust: TrustOption,
    /// The size that the new book may reach [default: 2M, or 2M more for a larger book]
    #[arg(long, value_name = "SIZE", value_parser = parse_memory)]
    max_bytes: Option<usize>,
    /// The nodes to search in all, such as 500M or 3G [default: no limit]
    #[arg(long, value_name = "N", value_parser = parse_nodes)]
    max_nodes: Option<u64>,
    /// Leave out positions that take fewer nodes than this
    #[arg(long, value_name = "N", default_value = "50K", value_parser = parse_nodes)]
    min_nodes: u64,
    #[command(flatten)]
    solver: SolverOptions,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let Args { file, destination, trust, max_bytes, max_nodes, min_nodes, solver } = args;
    let book = books::load_or_standard(file.as_deref())?;
    let bytes = book.as_bytes().len();
    let usual = if bytes > DEFAULT_BYTES { bytes + DEFAULT_BYTES } else { DEFAULT_BYTES };
    let max_bytes = max_bytes.unwrap_or(usual);
    if bytes > max_bytes {
        return Err(UsageError(format!("the book has {bytes} bytes: raise --max-bytes")).into());
    }
    let files = Files::default().reads(&file).reads_book(solver.book.as_deref());
    let destination =
        Destination::reserve_with_journal(&destination.output, destination.force, files)?;
    let limits = ExtensionLimits { max_bytes, max_nodes, min_nodes };
    let solver = solver_for(solver, book.size(), trust)?;
    file.iter().try_for_each(|file| trust.admit(&book, file, &solver))?;
    books::extend(&book, limits, &solver, destination)?;
    Ok(Status::Complete)
}

/// A whole number, which K, M, G or T may multiply by a power of 1000.
fn parse_nodes(text: &str) -> Result<u64, String> {
    let text = text.to_ascii_uppercase();
    let mut units = ['K', 'M', 'G', 'T'].into_iter().zip(1..);
    let scaled = units.find_map(|(unit, power)| Some((text.strip_suffix(unit)?, power)));
    let (number, power) = scaled.unwrap_or((&text, 0));
    let nodes = number.parse::<u64>().ok().and_then(|n| n.checked_mul(1000u64.pow(power)));
    nodes.ok_or_else(|| "write a whole number, such as 2000, 50K, 500M or 3G".to_owned())
}
