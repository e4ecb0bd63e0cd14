//! The scored positions of one file.
//!
//! Each solver goes through them again, and the file may be a pipe. So they are copied once, to a
//! temporary file if they are many.

use std::{
    io::{BufRead, BufReader, BufWriter, Seek, Write},
    path::Path,
};

use anyhow::{Context, ensure};
use connect4_ai::Score;
use connect4_rules::{Game, Size};
use itertools::Itertools;
use tempfile::SpooledTempFile;

use crate::{exit::warn, input::Records};

/// A copy of up to this size stays in memory.
pub const SPOOL_BYTES: usize = 256 << 10;
pub const CANNOT_SPOOL: &str = "cannot use a temporary file: check the folder that TMPDIR names";

/// A position and its right score.
pub struct Case {
    pub line: u64,
    pub score: Score,
    pub size: Size,
    pub is_over: bool,
    /// The game in its notation.
    pub position: String,
}

impl Case {
    /// Whether the position is a grid, with no order of moves.
    pub fn is_set_up(&self) -> bool {
        self.position.contains('/')
    }

    pub fn game(&self) -> anyhow::Result<Game> {
        Ok(if self.is_set_up() {
            Game::from_grid(&self.position, None)?
        } else {
            Game::from_moves(self.size, &self.position)?
        })
    }

    fn parse(text: &str) -> Option<Case> {
        let (line, score, size, is_over, position) = text.split(' ').collect_tuple()?;
        Some(Case {
            line: line.parse().ok()?,
            score: Score::new(score.parse().ok()?),
            size: size.parse().ok()?,
            is_over: is_over.parse().ok()?,
            position: position.to_owned(),
        })
    }
}

pub struct Cases {
    pub name: String,
    pub count: usize,
    /// Whether a line was refused. It has been reported.
    pub has_refusals: bool,
    spool: SpooledTempFile,
}

impl Cases {
    /// Reads the first `limit` records of the file.
    pub fn read(path: &Path, size: Size, limit: usize) -> anyhow::Result<Cases> {
        let name = path.display().to_string();
        let (mut count, mut has_refusals) = (0, false);
        let mut spool = BufWriter::new(SpooledTempFile::new(SPOOL_BYTES));
        for record in Records::scored(path, size)?.take(limit) {
            let record = record.with_context(|| name.clone())?;
            match record.game {
                Ok(game) => {
                    let (line, size, is_over) =
                        (record.place.number(), game.size(), game.is_over());
                    let score = record
                        .score
                        .with_context(|| format!("{name}: line {line} has no score"))?;
                    let position = record.position;
                    writeln!(spool, "{line} {score} {size} {is_over} {position}")
                        .context(CANNOT_SPOOL)?;
                    count += 1;
                }
                Err(refusal) => {
                    warn(format_args!("{name}: {refusal}"));
                    has_refusals = true;
                }
            }
        }
        ensure!(count > 0, "{name} holds no scored position");
        let spool = spool.into_inner().context(CANNOT_SPOOL)?;
        Ok(Cases { name, count, has_refusals, spool })
    }

    /// Goes through the cases from the first.
    pub fn iter(&mut self) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Case>>> {
        self.spool.rewind().context(CANNOT_SPOOL)?;
        let lines = BufReader::new(&mut self.spool).lines();
        Ok(lines.map(|line| Case::parse(&line.context(CANNOT_SPOOL)?).context(CANNOT_SPOOL)))
    }
}
