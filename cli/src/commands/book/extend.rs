use std::path::PathBuf;

use anyhow::ensure;
use connect4_ai::BookExtender;
use connect4_solver::parse_memory;

use super::{journal, options::NewBookOptions, progress::Progress, workers};
use crate::{
    book_file,
    exit::{UsageError, warn},
};

const DEFAULT_BYTES: usize = 2 << 20;

/// Ends a round early.
#[derive(Debug, thiserror::Error)]
#[error("the budget of nodes is spent")]
struct BudgetSpent;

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
    new_book: NewBookOptions,
}

pub fn run(Args { file, max_bytes, max_nodes, min_nodes, new_book }: Args) -> anyhow::Result<()> {
    let book = book_file::load_or_standard(file.as_deref())?;
    let bytes = book.as_bytes().len();
    let usual = if bytes > DEFAULT_BYTES { bytes + DEFAULT_BYTES } else { DEFAULT_BYTES };
    let max_bytes = max_bytes.unwrap_or(usual);
    ensure!(
        bytes <= max_bytes,
        UsageError(format!("the book has {bytes} bytes: raise --max-bytes"))
    );
    let mut destination = new_book.reserve(file.as_slice(), true)?;
    let solver = new_book.solver_for(book.size())?;
    file.iter().try_for_each(|file| new_book.admit(&book, file, &solver))?;
    let (mut journal, recalled) = journal::open(destination.path(), book.size())?;

    let mut extender = BookExtender::new(&book, max_bytes).with_min_nodes(min_nodes);
    let mut progress = Progress::new(max_nodes, "nodes");
    let mut nodes_left = max_nodes.unwrap_or(u64::MAX);
    loop {
        let (mut round, mut unsolved) = (Vec::new(), Vec::new());
        for position in extender.positions() {
            match recalled.get(&position) {
                Some(solved) => {
                    nodes_left = nodes_left.saturating_sub(solved.nodes);
                    progress.recall(solved.nodes);
                    round.push(solved);
                }
                None => unsolved.push(position),
            }
        }
        if nodes_left > 0 {
            let solve = |solver: &_, at: &_, limits: &_| extender.solve(solver, at, limits);
            let solved = workers::run(&solver, unsolved.into_iter(), solve, |solved| {
                journal.append(&journal::line(&solved))?;
                nodes_left = nodes_left.saturating_sub(solved.nodes);
                progress.advance(solved.nodes);
                round.push(solved);
                if nodes_left > 0 { Ok(()) } else { Err(BudgetSpent.into()) }
            });
            solved.or_else(|error| error.downcast().map(|BudgetSpent| ()))?;
        }
        // Once the budget is spent, further rounds only take in what the journal holds.
        if round.is_empty() {
            break;
        }
        for solved in round {
            extender.insert(&solved.position, solved.score, solved.nodes)?;
        }
    }
    drop(progress);

    let extended = extender.build()?;
    if extended.as_bytes().len() == book.as_bytes().len() {
        warn("no position was added: lower --min-nodes, or raise --max-nodes or --max-bytes");
    }
    destination.save(&extended)?;
    journal.remove()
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
