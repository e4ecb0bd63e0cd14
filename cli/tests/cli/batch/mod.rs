//! `solve`, `analyze`, `best`, `bench` and `positions`, run as a user runs them.

mod answers;
mod bench;
mod files;
mod positions;
mod streams;

use crate::support::{Folder, PROGRAM, json_lines, run};

/// A late position, and the score of each column.
const LATE: &str = "7422341735647741166133573473242566";
const LATE_COLUMNS: &str = "-3 1 -1000 -1000 -4 1 -1000";
/// Red has won with the seventh disc.
const WON: &str = "7172737";

/// Seeded 7x6 positions that are quick to solve, one a line.
fn late_positions(count: usize, seed: u64) -> String {
    run(&format!("positions --ply 32..40 --random {count} --seed {seed}"), "").ok()
}
