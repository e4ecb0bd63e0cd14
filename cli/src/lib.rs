//! The code of the `connect4` command, for the binary and for the Python package to run.
//!
//! This library is internal, and may change in any release. Only the command is promised to stay.

#![forbid(unsafe_code)]

mod batch;
mod book_file;
mod command_line;
mod commands;
mod input;
mod journal;
mod memory_cap;
mod options;
mod progress_file;
mod separators;
mod size_option;
mod spec;

use std::{ffi::OsString, process};

pub use book_file::Reference;
use clap::{Parser, Subcommand};
pub use commands::prove::{Agenda, Attempt, LEAF_NODES, Proving, work_through};
use commands::{
    bench, best, book, completions, engine, estimate, grade, matches, openings, play, positions,
    progress, prove, puzzle, review, show, solve,
};
use connect4_output::exit;
use connect4_session::words;

/// Play, solve and study Connect Four. With no command, it starts a game.
#[derive(Debug, Parser)]
#[command(name = "connect4", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Examples:\n  connect4\n  connect4 analyze 44533\n  connect4 help solve")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

#[derive(Debug, Subcommand)]
enum Command {
    Play(play::Args),
    Show(show::Args),
    Solve(solve::Args),
    Analyze(solve::AnalyzeArgs),
    Estimate(estimate::Args),
    Best(best::Args),
    Review(review::Args),
    Puzzle(puzzle::Args),
    Openings(openings::Args),
    Progress(progress::Args),
    Match(matches::Args),
    Grade(grade::Args),
    Engine(engine::Args),
    Positions(positions::Args),
    Book(book::Args),
    Prove(prove::Args),
    Bench(bench::Args),
    Completions(completions::Args),
}

/// Runs the command and ends the process. The first of `arguments` is the program's name.
///
/// The command owns its process: it takes over signals and the terminal, and may start the process
/// again from the beginning.
pub fn main(arguments: &[OsString]) -> ! {
    memory_cap::share_one_heap();
    connect4_output::survive_size_limit();
    let cli =
        Cli::try_parse_from(arguments).unwrap_or_else(|error| separators::explain(error).exit());
    process::exit(exit::code(match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(args) => play::run(args, arguments),
        Command::Show(args) => show::run(args),
        Command::Solve(args) => solve::score(args.options, args.analyze),
        Command::Analyze(args) => solve::score(args.options, true),
        Command::Estimate(args) => estimate::run(args),
        Command::Best(args) => best::run(args),
        Command::Review(args) => review::run(args),
        Command::Puzzle(args) => puzzle::run(args),
        Command::Openings(args) => openings::run(args),
        Command::Progress(args) => progress::run(args),
        Command::Match(args) => matches::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Engine(args) => engine::run(args),
        Command::Positions(args) => positions::run(args),
        Command::Book(args) => book::run(args),
        Command::Prove(args) => prove::run(args),
        Command::Bench(args) => bench::run(args),
        Command::Completions(args) => completions::run(args),
    }))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    /// The calls of `connect4` in the examples of `command` and of those under it.
    fn examples(command: &clap::Command) -> Vec<Vec<String>> {
        let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        let calls = help.lines().flat_map(|line| line.split(['|', '>', '(', ')']));
        let calls = calls.filter(|call| call.trim_start().starts_with("connect4"));
        let mut calls: Vec<_> = calls.map(|call| shlex::split(call).unwrap()).collect();
        let name = command.get_name();
        assert!(calls.iter().flatten().any(|word| word == name), "{name} has no example");
        calls.extend(command.get_subcommands().flat_map(examples));
        calls
    }

    #[test]
    fn every_command_has_examples_and_they_parse() {
        for call in examples(&Cli::command()) {
            let error = Cli::try_parse_from(&call).err().filter(clap::Error::use_stderr);
            assert!(error.is_none(), "{call:?}: {error:?}");
        }
    }
}
