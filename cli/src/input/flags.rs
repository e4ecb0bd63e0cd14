//! The flags of every command that takes positions.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use connect4_formats::{CellOrder, FirstRow, Format, Options, Remedy};
use connect4_rules::{Color, Game, Size, text::side};
use itertools::Itertools;

use super::{Record, Records};
use crate::{
    exit::UsageError,
    options::{RulesOption, SizeOption},
};

/// The values of `--from`, each with its option and its help.
#[rustfmt::skip]
const FORMS: [(&str, Remedy, &str); 17] = [
    ("moves", Remedy::Format(Format::Moves), "Moves alone: `7 2` and `12` are two moves each"),
    ("scored", Remedy::Format(Format::Scored), "Moves and then an answer: `7 2` is one move and a score"),
    ("columns", Remedy::Format(Format::Columns), "Column numbers: `12` is one move"),
    ("grid", Remedy::Format(Format::Grid), "Pictures and arrays of boards"),
    ("json", Remedy::Format(Format::Json), "JSON, JSON Lines or Python values"),
    ("csv", Remedy::Format(Format::Csv), "A table, separated by commas, semicolons or tabs"),
    ("pons", Remedy::Format(Format::Pons), "The line protocol of Pascal Pons's solver: one reply to every line"),
    ("zero-based", Remedy::ZeroBased(true), "Moves whose columns count from 0"),
    ("one-based", Remedy::ZeroBased(false), "Moves whose columns count from 1"),
    ("game", Remedy::OneGame(true), "One game, with a move or a turn in each line, row or item"),
    ("positions", Remedy::OneGame(false), "A position in each line, row or item, however short"),
    ("by-rows", Remedy::CellOrder(CellOrder::Rows), "Arrays that list their cells row by row"),
    ("by-columns", Remedy::CellOrder(CellOrder::Columns), "Arrays that list their cells column by column"),
    ("top-first", Remedy::FirstRow(FirstRow::Top), "Boards that begin at the top"),
    ("bottom-first", Remedy::FirstRow(FirstRow::Bottom), "Boards that begin at the bottom"),
    ("oldest-first", Remedy::NewestFirst(false), "A log that begins with the first move"),
    ("newest-first", Remedy::NewestFirst(true), "A log that begins with the last move"),
];

fn form_parser() -> impl TypedValueParser<Value = Remedy> {
    let names = FORMS.map(|(name, _, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(names).map(|name| {
        let form = FORMS.iter().find(|(known, ..)| known.eq_ignore_ascii_case(&name));
        form.expect("clap has checked the name").1
    })
}

/// The value of `--from` that gives `remedy`.
fn form_name(remedy: Remedy) -> Option<&'static str> {
    FORMS.iter().find(|(_, form, _)| *form == remedy).map(|(name, ..)| *name)
}

/// `message`, and then the flags that give its `remedies`.
pub fn with_remedies(message: impl std::fmt::Display, remedies: &[Remedy]) -> String {
    connect4_formats::with_remedies(message, remedies, "add", |remedy| match remedy {
        Remedy::Size(Some(size)) => format!("--size {size}"),
        Remedy::Size(None) => "--size".to_owned(),
        Remedy::Rules(rules) => format!("--rules {rules}"),
        Remedy::ToMove(color) => format!("--to-move {}", side(color)),
        _ => format!("--from {}", form_name(remedy).unwrap_or_default()),
    })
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
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_delimiter = ',', value_parser = form_parser())]
    from: Vec<Remedy>,
    #[command(flatten)]
    size: SizeOption,
    #[command(flatten)]
    rules: RulesOption,
    /// The side to move, where the input leaves it open
    #[arg(long, value_name = "red|yellow")]
    to_move: Option<Color>,
    /// What the command does, if it does that only under the standard rules.
    #[arg(skip)]
    standard_only: Option<&'static str>,
}

impl InputOptions {
    /// Refuses other rules than the standard ones for `what`: a flag now, and a position when it is read.
    pub fn keep_to_standard(&mut self, what: &'static str) -> Result<(), UsageError> {
        self.standard_only = Some(what);
        self.empty_game()
            .rules()
            .require_standard(what)
            .map_err(|error| UsageError(error.to_string()))
    }

    /// Opens the input. Nothing is read until the first record is asked for.
    pub fn open(&self) -> anyhow::Result<Records> {
        let records = self.records()?;
        let Some(what) = self.standard_only else { return Ok(records) };
        Ok(Box::new(records.map_ok(move |record: Record| record.refused_unless_standard(what))))
    }

    fn records(&self) -> anyhow::Result<Records> {
        let options = self.options()?;
        if let Some(path) = self.file() {
            return super::of_file(path, options);
        }
        // An empty argument is a game with no moves yet, as a script would pass it.
        let empty_board = if self.replies_to_every_line() { "\n" } else { "start" };
        let text = |text: &String| {
            if text.trim().is_empty() { empty_board.to_owned() } else { text.clone() }
        };
        Ok(super::of_arguments(self.positions.iter().map(text).collect(), options))
    }

    /// The positions on the command line. A lone `-` stands for standard input.
    pub fn arguments(&self) -> &[String] {
        if self.positions == ["-"] { &[] } else { &self.positions }
    }

    pub fn is_standard_input(&self) -> bool {
        self.file() == Some(Path::new("-"))
    }

    fn options(&self) -> Result<Options, UsageError> {
        let (size, connect) = (self.size.given, self.size.given_connect);
        let given = Options {
            size,
            connect,
            rules: self.rules.rules,
            to_move: self.to_move,
            ..Options::default()
        };
        let options = self.from.iter().copied().fold(given, Options::with);
        if self.from.iter().any(|&form| options.with(form) != options) {
            let flags = self.reading_flags();
            return Err(UsageError(format!("{flags} names forms that exclude each other")));
        }
        Ok(options)
    }

    /// The flags besides `--size` and `--connect` that change how the input is read, as a user would write them.
    pub fn reading_flags(&self) -> String {
        let forms = self.from.iter().copied().filter_map(form_name).sorted().join(",");
        let from = (!forms.is_empty()).then(|| format!("--from {forms}"));
        let to_move = self.to_move.map(|color| format!("--to-move {}", side(color)));
        let rules = self.empty_game().rules().variant().map(|rules| format!("--rules {rules}"));
        from.into_iter().chain(to_move).chain(rules).join(" ")
    }

    /// Whether the caller owes exactly one line for each record, an empty one for a refusal.
    pub fn replies_to_every_line(&self) -> bool {
        self.from.contains(&Remedy::Format(Format::Pons))
    }

    /// The size for moves. A grid brings its own, so ask each record's game.
    pub fn size(&self) -> Size {
        self.size.size
    }

    /// The empty board of that size, under the rules of the flag.
    pub fn empty_game(&self) -> Game {
        Game::empty(self.rules.rules.unwrap_or_default(), self.size())
    }

    /// The file that is read, with `-` for standard input. `None` for arguments.
    pub fn file(&self) -> Option<&Path> {
        self.arguments().is_empty().then(|| self.input.as_deref().unwrap_or(Path::new("-")))
    }

    /// Whether the command line names positions or an input, and does not just leave it to
    /// standard input.
    pub fn is_given(&self) -> bool {
        !self.positions.is_empty() || self.input.is_some()
    }
}
