//! The file of a proof, version 1. It is text, and any white space may stand between its words.
//!
//! ```text
//! connect4 proof 1
//! 4x4:start
//! 0
//! 2*.3*....
//! 8c1f03aa
//! ```
//!
//! After the title come the position, and its outcome for the side to move: 1, 0 or -1. Then the tree has
//! a character for each goal, depth first: the column of the move that reaches it, `*` if each safe move
//! follows from left to right, or `.` for a leaf. A goal that came before, as it is or mirrored, has none.
//! A draw has the mover's tree and then the opponent's. The last word is the CRC-32 of the others, joined.

use std::{fmt, str::FromStr};

use connect4_rules::{Game, Position, Size, format_column, split_notation};
use itertools::Itertools;

use super::{Proof, ProofError, Step};
use crate::Verdict;

const TITLE: [&str; 2] = ["connect4", "proof"];
const VERSION: u32 = 1;
const LINE_LENGTH: usize = 100;

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (position, outcome) = (self.position(), self.outcome().value());
        let tree = self.0.steps.chunks(LINE_LENGTH).format_with("\n", |steps, write| {
            write(&steps.iter().map(|&step| symbol(position.size(), step)).format(""))
        });
        let text = format!("{} {VERSION}\n{position}\n{outcome}\n{tree}", TITLE.join(" "));
        writeln!(f, "{text}\n{}", checksum(&text))
    }
}

impl FromStr for Proof {
    type Err = ProofError;

    fn from_str(text: &str) -> Result<Proof, ProofError> {
        let mut words = text.split_whitespace();
        if words.next_array() != Some(TITLE) {
            return Err(ProofError::NotAProof);
        }
        match words.next().and_then(|word| word.parse().ok()).ok_or(ProofError::Damaged)? {
            VERSION => {}
            other => return Err(ProofError::Version(other)),
        }
        let (rest, sum) = text.trim_end().rsplit_once(char::is_whitespace).unwrap_or_default();
        let is_whole = words.next_back().is_some() && sum == checksum(rest);
        let header = words.next_array().filter(|_| is_whole).and_then(|[position, outcome]| {
            let mut verdicts = [Verdict::Win, Verdict::Draw, Verdict::Loss].into_iter();
            Some((read_position(position)?, verdicts.find(|it| Ok(it.value()) == outcome.parse())?))
        });
        let (position, outcome) = header.ok_or(ProofError::Damaged)?;

        let (size, mut symbols) = (position.size(), words.flat_map(str::chars));
        let proof = Proof::new(position, outcome, |_, _| {
            let (own, moves) = (symbols.next()?, size.columns().map(Step::Move));
            moves.chain([Step::Leaf, Step::EveryMove]).find(|&step| symbol(size, step) == own)
        })?;
        if symbols.next().is_some() { Err(ProofError::Damaged) } else { Ok(proof) }
    }
}

fn symbol(size: Size, step: Step) -> char {
    match step {
        Step::Leaf => '.',
        Step::EveryMove => '*',
        Step::Move(column) => format_column(size, column),
    }
}

/// The opposite of a position's `Display`.
fn read_position(text: &str) -> Option<Position> {
    match split_notation(text) {
        (size, "start", _) => Some(Position::new(size.unwrap_or(Size::STANDARD))),
        _ => Game::from_grid(text, None).ok()?.position(),
    }
}

fn checksum(text: &str) -> String {
    format!("{:08x}", crc32fast::hash(text.split_whitespace().join("").as_bytes()))
}
