//! The scored positions of one file.
//!
//! Each solver goes through them again, and the file may be a pipe. So they are copied once, to a
//! temporary file if they are many.

use std::io::{BufRead, BufReader, BufWriter, Seek, Write};

use anyhow::{Context, ensure};
use connect4_ai::Score;
use connect4_rules::{Game, Size};
use itertools::Itertools;
use tempfile::SpooledTempFile;

/// A copy of up to this size stays in memory.
pub const SPOOL_BYTES: usize = 256 << 10;
pub const CANNOT_SPOOL: &str = "cannot use a temporary file: check the folder that TMPDIR names";

/// A position and its right score.
#[derive(Debug)]
pub struct Case {
    pub line: u64,
    pub score: Score,
    pub size: Size,
    pub is_over: bool,
    /// The game in its notation.
    pub position: String,
}

impl Case {
    /// The case that stands at `line` of its file.
    pub fn new(line: u64, game: &Game, score: Score) -> Case {
        let (size, is_over, position) = (game.size(), game.is_over(), game.short_notation());
        Case { line, score, size, is_over, position }
    }

    /// Whether the position is a grid, with no order of moves.
    pub fn is_set_up(&self) -> bool {
        self.position.contains('/')
    }

    /// The position, read back from its notation.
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

/// The cases of one file.
#[derive(Debug)]
pub struct Cases {
    /// The name of the file.
    pub name: String,
    pub count: usize,
    spool: SpooledTempFile,
}

impl Cases {
    /// Copies `cases`, which come from the file called `name`. There must be at least one.
    pub fn collect(
        name: &str,
        cases: impl IntoIterator<Item = anyhow::Result<Case>>,
    ) -> anyhow::Result<Cases> {
        let mut count = 0;
        let mut spool = BufWriter::new(SpooledTempFile::new(SPOOL_BYTES));
        for case in cases {
            let Case { line, score, size, is_over, position } = case?;
            writeln!(spool, "{line} {score} {size} {is_over} {position}").context(CANNOT_SPOOL)?;
            count += 1;
        }
        ensure!(count > 0, "{name} holds no scored position");
        let spool = spool.into_inner().context(CANNOT_SPOOL)?;
        Ok(Cases { name: name.to_owned(), count, spool })
    }

    /// Goes through the cases from the first.
    pub fn iter(&mut self) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Case>>> {
        self.spool.rewind().context(CANNOT_SPOOL)?;
        let lines = BufReader::new(&mut self.spool).lines();
        Ok(lines.map(|line| Case::parse(&line.context(CANNOT_SPOOL)?).context(CANNOT_SPOOL)))
    }
}
