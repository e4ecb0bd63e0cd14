//! The scores of an unfinished book, appended as they are found so that a killed run loses none.
//!
//! A line says only that a position has a score. That holds whatever the order, the ply, the
//! settings or the solver's version, so any run on the same size of board, with the same length of
//! line, can use all of it.
//!
//! The first line is `connect4 book journal 2 6x5`, with the version and the size. Each other line
//! has a position's key in hexadecimal, its score, the nodes that it took, and the CRC-32 of the
//! text before the last space in eight hexadecimal digits.

use std::{collections::HashMap, path::Path};

use connect4_ai::{Position, Score, Size};
use connect4_output::exit::warn;
use connect4_rules::text::count;

use super::workers::SolvedPosition;
use crate::journal::{Journal, Kind};

/// Version 1 differs only in that its size has no length of line.
const KIND: Kind = Kind { name: "book", version: 2 };

/// The score and the node count of each position that earlier runs solved, by its key.
pub struct Recalled(HashMap<u128, (Score, u64)>);

/// Opens or begins the journal of the book `output`.
pub fn open(output: &Path, size: Size) -> anyhow::Result<(Journal, Recalled)> {
    let (journal, scores) = Journal::open(KIND, output, size, read_line)?;
    let recalled = Recalled(scores.into_iter().collect());
    if !recalled.0.is_empty() {
        let solved = count(recalled.0.len(), "position");
        warn(format_args!(
            "resuming from {}, with {solved} solved",
            Journal::path(output).display()
        ));
    }
    Ok((journal, recalled))
}

pub fn line(solved: &SolvedPosition) -> String {
    format!("{:x} {} {}", solved.position.key(), solved.score, solved.nodes)
}

impl Recalled {
    pub fn get(&self, position: &Position) -> Option<SolvedPosition> {
        let &(score, nodes) = self.0.get(&position.key())?;
        Some(SolvedPosition { position: *position, score, nodes })
    }
}

fn read_line(fields: &str) -> Option<(u128, (Score, u64))> {
    let mut fields = fields.split(' ');
    let key = u128::from_str_radix(fields.next()?, 16).ok()?;
    Some((key, (Score::new(fields.next()?.parse().ok()?), fields.next()?.parse().ok()?)))
}
