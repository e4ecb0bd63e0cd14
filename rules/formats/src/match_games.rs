//! The games of a match, as `docs/bots.md` describes them: a header, and then a comment and the
//! moves of each game.

use anyhow::Context;
use connect4_rules::{Game, Size};

use super::check_version;
use crate::words::printable;

/// A comment, so that other readers of move strings pass over it.
const MAGIC: &str = "# connect4 match games ";
const VERSION: u32 = 1;

pub fn header(size: Size) -> String {
    format!("{MAGIC}{VERSION} {size}\n")
}

pub fn entry(comment: &str, game: &Game) -> String {
    format!("# {}\n{game}\n", printable(&comment.replace('\n', " ")))
}

/// The size of the games that follow `line`, or `None` if it is no header.
pub fn read_header(line: &str) -> Option<anyhow::Result<Size>> {
    let mut fields = line.strip_prefix(MAGIC)?.split_whitespace();
    let version: u32 = fields.next()?.parse().ok()?;
    let mut size = || {
        check_version(version, VERSION)?;
        fields.next().unwrap_or_default().parse().context("its header has no board size")
    };
    Some(size())
}
