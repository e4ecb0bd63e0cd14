//! Taking memory in a way that survives a refusal. An ordinary allocation that fails would abort.

use std::hint::black_box;

use connect4_ai::{Solver, SolverBuilder, SolverError};

/// The size of the table unless another is asked for. A phone has this to spare.
pub const DEFAULT_TABLE: usize = 32 << 20;
/// A table shrinks no further than this.
const SMALLEST_TABLE: usize = 1 << 20;
/// What a table leaves free for all other work.
const SPARE: usize = 4 << 20;

/// A block of so many bytes, unless they are refused.
pub fn reserve(bytes: usize) -> Option<Vec<u8>> {
    let mut block = Vec::new();
    block.try_reserve_exact(bytes).ok()?;
    // The compiler would otherwise remove an allocation that nothing uses.
    Some(black_box(block))
}

/// A solver whose table has `bytes`, halved for as long as they are refused, and that size.
///
/// # Errors
/// If the smallest table is refused too.
pub fn solver_within(
    builder: &SolverBuilder,
    mut bytes: usize,
) -> Result<(Solver, usize), SolverError> {
    let _spare = reserve(SPARE).ok_or(SolverError::OutOfMemory(bytes))?;
    loop {
        match builder.clone().memory(bytes).build() {
            Err(SolverError::OutOfMemory(_)) if bytes / 2 >= SMALLEST_TABLE => bytes /= 2,
            built => return Ok((built?, bytes)),
        }
    }
}
