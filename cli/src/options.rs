//! Flags that mean the same in every command.

use std::{
    num::NonZeroUsize,
    ops::RangeInclusive,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use anyhow::bail;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use connect4_ai::{Book, Game, Limits, Rules, Size, Solver};
use connect4_output::{Files, Output, Reserved, picture};
use connect4_solver::{DEFAULT_MEMORY, parse_memory};
use connect4_tui::is_at_terminal;

pub use crate::size_option::SizeOption;
use crate::{book_file::Reference, exit::UsageError, input::InputOptions, memory_cap};

pub const MAX_THREADS: u16 = 1024;

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Solver")]
pub struct SolverOptions {
    /// Threads for the whole process [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=i64::from(MAX_THREADS)))]
    pub threads: Option<u16>,
    /// Memory for the search table, such as 64M or 2G
    #[arg(long, value_name = "SIZE", default_value = DEFAULT_MEMORY, value_parser = parse_memory)]
    pub memory: usize,
    /// Use this opening book in place of the built-in one, or this proof
    #[arg(short, long, value_name = "FILE", conflicts_with = "no_book")]
    pub book: Option<PathBuf>,
    /// Use no opening book
    #[arg(long)]
    pub no_book: bool,
    /// Use no vector instructions, to compare speeds
    #[arg(long, hide_short_help = true)]
    pub portable: bool,
}

impl SolverOptions {
    pub fn threads(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }

    /// Makes the one solver of the process, which puts all threads on each position. Workers share
    /// its table through `Solver::with_threads`. Use `book_size` to check each size that it gets.
    pub fn solver(&self) -> anyhow::Result<Solver> {
        let mut builder = Solver::builder().memory(self.memory).portable(self.portable);
        if self.no_book {
            builder = builder.no_book();
        }
        let reference = self.book.as_deref().map(Reference::load).transpose()?;
        let solver = builder.build()?;
        let solver = reference.map_or(solver.clone(), |reference| reference.given_to(&solver));
        Ok(solver.with_threads(memory_cap::threads_that_fit(self.threads())?))
    }

    pub fn solver_without_book(&self) -> anyhow::Result<Solver> {
        SolverOptions { book: None, no_book: true, ..self.clone() }.solver()
    }

    /// Makes the solver for games like `empty`, and checks that the book is for those.
    pub fn solver_for_game(&self, empty: &Game) -> anyhow::Result<Solver> {
        let solver = self.solver()?;
        self.book_size(&solver).check_game(empty)?;
        Ok(solver)
    }

    /// The same under the standard rules.
    pub fn solver_for(&self, size: Size) -> anyhow::Result<Solver> {
        self.solver_for_game(&Game::new(size))
    }

    /// The only size that `solver` accepts, if `--book` was given.
    pub fn book_size(&self, solver: &Solver) -> BookSize {
        let of_proof = solver.proof().map(|proof| proof.position().size());
        BookSize(self.book.clone().zip(of_proof.or(solver.book().map(Book::size))))
    }
}

/// The file of `--book` and its board, if one was given.
#[derive(Clone, Debug, Default)]
pub struct BookSize(Option<(PathBuf, Size)>);

impl BookSize {
    pub fn of(path: &Path, book: &Book) -> BookSize {
        BookSize(Some((path.to_owned(), book.size())))
    }

    /// As [`check`](BookSize::check), and refuses other rules than the standard ones.
    pub fn check_game(&self, game: &Game) -> anyhow::Result<()> {
        self.0.iter().try_for_each(|_| game.rules().require_standard("--book"))?;
        self.check(game.size())
    }

    /// Refuses a board that the book is not for, since the solver would silently ignore the book.
    pub fn check(&self, size: Size) -> anyhow::Result<()> {
        match &self.0 {
            Some((path, own)) if *own != size => bail!(
                "the book {} is for a {own} board, not {size}: change {} or --book",
                path.display(),
                if size.with_connect(own.connect()) == Ok(*own) { "--connect" } else { "--size" }
            ),
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct RulesOption {
    /// In popout a player may also pop a disc (p4), and on the cylinder lines wrap round [default: standard]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Rules::ALL.map(Rules::name)).try_map(|name| name.parse::<Rules>()))]
    pub rules: Option<Rules>,
}

#[derive(Clone, Debug, clap::Args)]
pub struct TimeOption {
    /// Time for each position or move, such as 500ms or 2s
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    pub time: Option<Duration>,
}

impl TimeOption {
    pub fn limits(&self) -> Limits {
        self.time.map_or_else(Limits::none, |time| Limits::none().with_time(time))
    }
}

#[derive(Clone, Debug, clap::Args)]
pub struct SeedOption {
    /// Seed for every random choice, to repeat a run [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl SeedOption {
    /// The given seed, or a fresh one at each call. A fresh seed has 32 bits, so that it is easy to
    /// retype and no JSON reader rounds it.
    pub fn or_fresh(&self) -> u64 {
        self.seed.unwrap_or_else(|| fastrand::u32(..).into())
    }
}

#[derive(Clone, Debug, clap::Args)]
pub struct ScreenOptions {
    /// Ask and answer line by line, as on a pipe; this suits screen readers
    #[arg(long)]
    plain: bool,
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
    /// Put discs in place without the drop
    #[arg(long)]
    pub no_animation: bool,
}

impl ScreenOptions {
    pub fn is_line_by_line(&self) -> bool {
        self.plain || !is_at_terminal() || picture::is_dumb_terminal()
    }
}

#[derive(Clone, Debug, clap::Args)]
pub struct OutputOptions {
    /// Write to this file in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Overwrite the output file if it exists
    #[arg(long, requires = "output")]
    pub force: bool,
}

impl OutputOptions {
    /// The file to write, or `None` for standard output, which `-` also names.
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-"))
    }

    /// Begins the list of a command's files with this output.
    pub fn files(&self) -> Files {
        Files::with_output(self.path())
    }

    /// Refuses an output that is also the input or the book.
    pub fn check_apart_from(
        &self,
        input: &InputOptions,
        solver: &SolverOptions,
    ) -> Result<(), UsageError> {
        self.files().reads(input.file()).reads_book(solver.book.as_deref()).check_apart()
    }

    /// Takes the output for this run, but leaves it as it is until it is opened.
    pub fn reserve(&self) -> anyhow::Result<Reserved> {
        self.path().map_or(Ok(Reserved::stdout()), |path| Reserved::file(path, self.force))
    }

    pub fn open(&self) -> anyhow::Result<Output> {
        self.reserve()?.open()
    }
}

/// Reads a duration, such as `500ms` or `1m 30s`.
pub fn parse_time(text: &str) -> Result<Duration, String> {
    // The parser takes `M` for months, but nobody means that, and it may be a slip for `--memory`.
    if text.split(|c: char| !c.is_alphabetic()).any(|unit| unit == "M") {
        return Err("M is no unit of time: write m for minutes, as in 1m".to_owned());
    }
    humantime::parse_duration(text)
        .map_err(|_| "write a number and a unit, such as 500ms, 2s or 1m".to_owned())
}

/// Reads `8`, or the range `8..14`, which may also be written `8..=14` or `8-14`.
pub fn parse_plies(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let range = ["..=", "..", "-"].into_iter().find_map(|dots| text.split_once(dots));
    let (first, last) = range.unwrap_or((text, text));
    match (first.parse(), last.parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        (Ok(_), Ok(_)) => Err("write the smaller number first"),
        _ => Err("write a number of discs, or a range such as 8..14"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_capital_m_is_not_taken_for_months() {
        for text in ["1M", "2 M", "1M30s", "1h 5M"] {
            assert!(parse_time(text).unwrap_err().contains("m for minutes"), "{text}");
        }
        for (text, milliseconds) in [("1m", 60_000), ("1m 30s", 90_000), ("500ms", 500)] {
            assert_eq!(parse_time(text), Ok(Duration::from_millis(milliseconds)));
        }
    }
}
