//! Positions as people bring them: from arguments, a file or standard input, in any known form.

mod options;
mod record;

use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    path::Path,
};

use anyhow::Context;
use connect4_ai::Score;
use connect4_rules::{Game, Size};
pub use options::{InputOptions, SizeOption};
pub use record::{Record, Refusal};

/// The positions of one input, in order. An `Err` means that the input cannot be read on.
pub struct Records(Box<dyn Iterator<Item = anyhow::Result<Record>> + Send>);

impl Records {
    /// The `position score` lines of a file, or of standard input for `-`. Every record that has
    /// a game has a score.
    pub fn scored(path: &Path, size: Size) -> anyhow::Result<Records> {
        Ok(Records::of_lines(open(path)?.lines(), size, false))
    }

    fn of_lines(
        lines: impl Iterator<Item = io::Result<String>> + Send + 'static,
        size: Size,
        every_line: bool,
    ) -> Records {
        let records = (1..).zip(lines).filter_map(move |(line, text)| {
            let text = match text {
                Ok(text) => text,
                Err(error) => return Some(Err(error.into())),
            };
            if !every_line && (text.trim().is_empty() || text.starts_with('#')) {
                return None;
            }
            let (moves, score) = text.split_once(' ').unwrap_or((&text, ""));
            let game = Game::from_moves(size, moves)
                .map_err(|error| Refusal(format!("line {line}: {error}")));
            let score = score.parse().ok().map(Score::new);
            Some(Ok(Record { line, game, position: moves.to_owned(), score, notice: None }))
        });
        Records(Box::new(records))
    }
}

impl Iterator for Records {
    type Item = anyhow::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

fn open(path: &Path) -> anyhow::Result<Box<dyn BufRead + Send>> {
    if path == Path::new("-") {
        return Ok(Box::new(BufReader::new(io::stdin())));
    }
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Box::new(BufReader::new(file)))
}
