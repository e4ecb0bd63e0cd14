//! Adding deeper positions to a book, in rounds, until a budget is spent.

use std::ops::ControlFlow;

use connect4_ai::{Book, BookExtender, Solver};
use connect4_output::exit::warn;

use super::{Destination, journal::Journal, progress::Progress, workers};

/// When [`extend`] ends.
#[derive(Clone, Copy, Debug)]
pub struct ExtensionLimits {
    /// The size that the new book may reach.
    pub max_bytes: usize,
    /// The nodes to search in all.
    pub max_nodes: Option<u64>,
    /// A position that takes fewer nodes than this is left out.
    pub min_nodes: u64,
}

/// Saves a copy of `book` with more positions. It goes on from the journal of a run that was killed.
pub fn extend(
    book: &Book,
    limits: ExtensionLimits,
    solver: &Solver,
    mut destination: Destination,
) -> anyhow::Result<()> {
    let ExtensionLimits { max_bytes, max_nodes, min_nodes } = limits;
    let (mut journal, recalled) = Journal::open(&Journal::path(destination.path()), book.size())?;

    let mut extender = BookExtender::new(book, max_bytes).with_min_nodes(min_nodes);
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
            workers::run(solver, unsolved.into_iter(), solve, |solved| {
                journal.append(&solved)?;
                nodes_left = nodes_left.saturating_sub(solved.nodes);
                progress.advance(solved.nodes);
                round.push(solved);
                Ok(if nodes_left > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
            })?;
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
