//! Setting a solver up.

use std::sync::Arc;

use connect4_network::{CostNetwork, Network};
use connect4_search::Table;

use super::Solver;
use crate::Book;

const DEFAULT_MEMORY: usize = 64 << 20;

/// The settings of a [`Solver`].
///
/// ```
/// # use connect4_solver::Solver;
/// let solver = Solver::builder().memory(16 << 20).threads(2).no_book().build()?;
/// assert_eq!(solver.threads(), 2);
/// # Ok::<(), connect4_solver::SolverError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct SolverBuilder {
    memory: usize,
    threads: usize,
    book: Option<Book>,
    network: Option<Network>,
    guide: Option<CostNetwork>,
    portable: bool,
}

/// Why a solver could not be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolverError {
    /// The memory would not hold a table.
    #[error("the table needs at least {} bytes of memory, not {}", Table::MIN_BYTES, .0)]
    TooLittleMemory(usize),
    /// The machine cannot provide the memory.
    #[error("this machine cannot provide {} MB for the table: ask for less memory", .0 >> 20)]
    OutOfMemory(usize),
}

impl SolverBuilder {
    /// The default settings, but with no book and no network.
    pub(super) const fn without_book() -> SolverBuilder {
        SolverBuilder {
            memory: DEFAULT_MEMORY,
            threads: 1,
            book: None,
            network: None,
            guide: None,
            portable: false,
        }
    }

    /// The most bytes that the table may take. The default is 64 MB.
    pub fn memory(self, bytes: usize) -> SolverBuilder {
        SolverBuilder { memory: bytes, ..self }
    }

    /// The threads that work on one position. The default is 1, which spawns none; 0 counts as 1.
    pub fn threads(self, threads: usize) -> SolverBuilder {
        SolverBuilder { threads, ..self }
    }

    /// Uses `book` in place of the standard one.
    pub fn book(self, book: Book) -> SolverBuilder {
        SolverBuilder { book: Some(book), ..self }
    }

    /// Uses no book. To keep the standard book out of the program as well, start from
    /// [`Solver::builder_without_book`].
    pub fn no_book(self) -> SolverBuilder {
        SolverBuilder { book: None, ..self }
    }

    /// Uses `network` in place of the standard one, to estimate what cannot be proved.
    pub fn network(self, network: Network) -> SolverBuilder {
        SolverBuilder { network: Some(network), ..self }
    }

    /// Leaves vector instructions unused even where the processor has them. The answers are the
    /// same; this is for comparing speeds. In WebAssembly, the build decides in its place.
    pub fn portable(self, portable: bool) -> SolverBuilder {
        SolverBuilder { portable, ..self }
    }

    /// Reserves the table. Its pages are not touched until a search needs them.
    ///
    /// # Errors
    /// If the memory is too little for a table, or more than the machine can provide.
    pub fn build(self) -> Result<Solver, SolverError> {
        if self.memory < Table::MIN_BYTES {
            return Err(SolverError::TooLittleMemory(self.memory));
        }
        let table = Table::new(self.memory).ok_or(SolverError::OutOfMemory(self.memory))?;
        let SolverBuilder { memory, book, network, guide, portable, threads } = self;
        let solver = Solver {
            table: Arc::new(table),
            variants: Arc::default(),
            memory,
            book,
            proof: None,
            network,
            guide,
            portable,
            threads: 1,
        };
        Ok(solver.with_threads(threads))
    }
}

impl Default for SolverBuilder {
    fn default() -> SolverBuilder {
        let guided =
            SolverBuilder { guide: Some(CostNetwork::standard()), ..SolverBuilder::without_book() };
        guided.book(Book::standard()).network(Network::standard())
    }
}
