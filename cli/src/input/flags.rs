//! The flags of every command that takes positions.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use connect4_formats::{CellOrder, Format, Options};
use connect4_rules::{Color, Size, text::side};
use itertools::Itertools;

use super::Records;
use crate::{exit::UsageError, options::SizeOption};

/// The forms that `--from` names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Form {
    /// Moves alone: `7 2` and `12` are two moves each
    Moves,
    /// Moves and then an answer: `7 2` is one move and a score
    Scored,
    /// Column numbers: `12` is one move
    Columns,
    /// Moves whose columns count from 0, in lines, lists or a table
    ZeroBased,
    /// One game, with a move or a turn in each line, row or item
    Game,
    /// Arrays that list their cells row by row
    ByRows,
    /// Arrays that list their cells column by column
    ByColumns,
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

impl Form {
    const fn format(self) -> Option<Format> {
        match self {
            Form::Moves => Some(Format::Moves),
            Form::Scored => Some(Format::Scored),
            Form::Columns => Some(Format::Columns),
            Form::Grid => Some(Format::Grid),
            Form::Json => Some(Format::Json),
            Form::Csv => Some(Format::Csv),
            Form::Pons => Some(Format::Pons),
            Form::ZeroBased | Form::Game | Form::ByRows | Form::ByColumns => None,
        }
    }
}

#[derive(Clone, Debug, clap::Args)]
pub struct InputOptions {
    /// Moves such as 44533, `start`, or a grid [default: read standard input]
    #[arg(value_name = "POSITION", conflicts_with = "input")]
    positions: Vec<String>,
    /// Read the positions from this file; - is standard input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// The form of the input [default: recognise it]; commas combine forms, as in game,zero-based
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_delimiter = ',')]
    from: Vec<Form>,
    #[command(flatten)]
    size: SizeOption,
    /// The side to move, where the input leaves it open
    #[arg(long, value_name = "red|yellow")]
    to_move: Option<Color>,
}

impl InputOptions {
    /// Opens the input. Nothing is read until the first record is asked for.
    pub fn open(&self) -> anyhow::Result<Records> {
        let options = self.options()?;
        if self.arguments().is_empty() {
            return Records::of_file(self.file().unwrap_or(Path::new("-")), options);
        }
        // An empty argument is a game with no moves yet, as a script would pass it.
        let empty_board = if self.replies_to_every_line() { "\n" } else { "start" };
        let text = |text: &String| {
            if text.trim().is_empty() { empty_board.to_owned() } else { text.clone() }
        };
        Ok(Records::of_arguments(self.positions.iter().map(text).collect(), options))
    }

    /// The positions on the command line. A lone `-` stands for standard input.
    pub fn arguments(&self) -> &[String] {
        if self.positions == ["-"] { &[] } else { &self.positions }
    }

    pub fn is_standard_input(&self) -> bool {
        self.arguments().is_empty() && self.file().is_none()
    }

    fn options(&self) -> Result<Options, UsageError> {
        let mut options = Options::default();
        options = self.size.given().map_or(options, |size| options.with_size(size));
        options = self.size.given_connect().map_or(options, |length| options.with_connect(length));
        options = self.to_move.map_or(options, |color| options.with_to_move(color));
        let is_order = |form: &&Form| matches!(form, Form::ByRows | Form::ByColumns);
        let formats = self.from.iter().filter(|form| form.format().is_some());
        if !formats.clone().all_equal() || !self.from.iter().filter(is_order).all_equal() {
            return Err(UsageError(format!(
                "{} names forms that exclude each other",
                self.reading_flags()
            )));
        }
        Ok(self.from.iter().fold(options, |options, form| match form {
            Form::ZeroBased => options.zero_based(),
            Form::Game => options.one_game(),
            Form::ByRows => options.with_cell_order(CellOrder::Rows),
            Form::ByColumns => options.with_cell_order(CellOrder::Columns),
            _ => form.format().map_or(options, |format| options.with_format(format)),
        }))
    }

    /// The flags besides `--size` and `--connect` that change how the input is read, as a user would write them.
    pub fn reading_flags(&self) -> String {
        let forms = self.from.iter().filter_map(Form::to_possible_value);
        let forms = forms.map(|form| form.get_name().to_owned()).sorted().join(",");
        let from = (!forms.is_empty()).then(|| format!("--from {forms}"));
        let to_move = self.to_move.map(|color| format!("--to-move {}", side(color)));
        from.into_iter().chain(to_move).join(" ")
    }

    /// Whether the caller owes exactly one line for each record, an empty one for a refusal.
    pub fn replies_to_every_line(&self) -> bool {
        self.from.contains(&Form::Pons)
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
