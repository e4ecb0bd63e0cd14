//! The flags of every command that takes positions.

use std::{
    io::BufRead,
    path::{Path, PathBuf},
};

use connect4_rules::{Color, Size};

use super::Records;

#[derive(Clone, Debug, clap::Args)]
pub struct SizeOption {
    /// Width and height of the board [default: 7x6]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
}

impl SizeOption {
    pub fn size(&self) -> Size {
        self.size.unwrap_or_default()
    }

    /// The size, if the flag was given.
    pub fn given(&self) -> Option<Size> {
        self.size
    }
}

/// The forms that `--from` names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// The line protocol of Pascal Pons's solver: one reply to every line
    Pons,
}

#[derive(Clone, Debug, clap::Args)]
pub struct InputOptions {
    /// Moves such as 44533, `start`, or a grid [default: read standard input]
    #[arg(value_name = "POSITION", conflicts_with = "input")]
    positions: Vec<String>,
    /// Read the positions from this file; - is standard input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// The form of the input [default: recognise it]
    #[arg(long, value_name = "FORMAT")]
    from: Option<Format>,
    #[command(flatten)]
    size: SizeOption,
    /// The side to move, where the input leaves it open
    #[arg(long, value_name = "red|yellow")]
    to_move: Option<Color>,
}

impl InputOptions {
    /// Opens the input. Nothing is read until the first record is asked for.
    pub fn open(&self) -> anyhow::Result<Records> {
        let (size, every_line) = (self.size(), self.replies_to_every_line());
        if !self.positions.is_empty() {
            let lines = self.positions.clone().into_iter().map(Ok);
            return Ok(Records::of_lines(lines, size, every_line));
        }
        let reader = super::open(self.file().unwrap_or(Path::new("-")))?;
        Ok(Records::of_lines(reader.lines(), size, every_line))
    }

    /// Whether the caller owes exactly one line for each record, an empty one for a refusal.
    pub fn replies_to_every_line(&self) -> bool {
        self.from == Some(Format::Pons)
    }

    /// The size for moves. A grid brings its own, so ask each record's game.
    pub fn size(&self) -> Size {
        self.size.size()
    }

    /// The file that is read, unless the positions come from arguments or standard input.
    pub fn file(&self) -> Option<&Path> {
        self.input.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// Whether the command line names positions or an input, and does not just leave it to
    /// standard input.
    pub fn is_given(&self) -> bool {
        !self.positions.is_empty() || self.input.is_some()
    }
}
