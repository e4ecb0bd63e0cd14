//! The flags of every command that takes positions.

use std::path::{Path, PathBuf};

use connect4_rules::{Color, Size};

use super::Records;
use crate::options::SizeOption;

/// The forms that `--from` names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Moves alone: `7 2` and `12` are two moves each
    Moves,
    /// Moves and then an answer: `7 2` is one move and a score
    Scored,
    /// Column numbers: `12` is one move
    Columns,
    /// Moves whose columns count from 0, in lines, lists or a table
    ZeroBased,
    /// Pictures of boards
    #[value(alias = "numpy", alias = "openspiel")]
    Grid,
    /// JSON, JSON Lines or Python values
    #[value(alias = "jsonl", alias = "kaggle", alias = "pettingzoo")]
    Json,
    /// A table with a column of moves, separated by commas, semicolons or tabs
    #[value(alias = "tsv")]
    Csv,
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
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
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
        let settings = self.settings();
        if self.arguments().is_empty() {
            Records::of_file(self.file().unwrap_or(Path::new("-")), settings)
        } else {
            Ok(Records::of_arguments(self.positions.clone(), settings))
        }
    }

    /// The positions on the command line. A lone `-` stands for standard input.
    pub fn arguments(&self) -> &[String] {
        if self.positions == ["-"] { &[] } else { &self.positions }
    }

    pub fn is_standard_input(&self) -> bool {
        self.arguments().is_empty() && self.file().is_none()
    }

    pub(super) fn settings(&self) -> Settings {
        Settings { size: self.size.given(), to_move: self.to_move, from: self.from, quoted: false }
    }

    /// The flags besides `--size` that change how the input is read, as a user would write them.
    pub fn reading_flags(&self) -> String {
        let from = self.from.as_ref().and_then(clap::ValueEnum::to_possible_value);
        let from = from.map(|from| format!("--from {}", from.get_name()));
        let to_move =
            self.to_move.map(|color| format!("--to-move {}", connect4_rules::text::side(color)));
        Vec::from_iter(from.into_iter().chain(to_move)).join(" ")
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

/// What the flags, or the fields around a position, say about how to read it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub size: Option<Size>,
    pub to_move: Option<Color>,
    pub from: Option<Format>,
    /// Whether the value at hand was itself the text of a string.
    pub quoted: bool,
}

impl Settings {
    pub fn size(self) -> Size {
        self.size.unwrap_or_default()
    }

    pub fn is_zero_based(self) -> bool {
        self.from == Some(Format::ZeroBased)
    }

    pub fn read_as(self, format: Format) -> Settings {
        Settings { from: Some(format), ..self }
    }

    /// With the `size` and `to_move` fields of a table's row or an object, as we write them.
    pub fn with_fields(
        self,
        size: Option<&str>,
        to_move: Option<&str>,
    ) -> Result<Settings, String> {
        let color = |side: &str| match side.trim() {
            "1" | "x" | "X" => Some(Color::Red),
            "-1" | "2" | "o" | "O" => Some(Color::Yellow),
            name => name.parse().ok(),
        };
        // Any other `size` is not the board's.
        let size = size.filter(|size| size.contains(['x', 'X', '×']));
        let size = size.map(|size| size.trim().parse()).transpose();
        Ok(Settings {
            size: size.map_err(|error| format!("`size`: {error}"))?.or(self.size),
            to_move: self.to_move.or(to_move.and_then(color)),
            ..self
        })
    }
}
