//! `connect4 engine`: any player as a UGI engine.

use std::io::{self, IsTerminal};

use anyhow::ensure;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use connect4_ai::{Game, Size, Solver, Strategy, StrategyError};
use connect4_solver::parse_memory;
use connect4_ugi::{Notation, Server, StrategyFactory};

use crate::{
    exit::{self, Status},
    options::{MAX_THREADS, RulesOption, SeedOption, SizeOption, SolverOptions, TimeOption},
    spec::{STRATEGIES, Spec, strategy_error},
};

const MAX_MEGABYTES: usize = 1 << 20;

/// Speak UGI on standard input and output, for match runners and other programs
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 engine --strategy level:7
  connect4 engine --notation letters
  printf 'position startpos moves 4 4 5\\ngo movetime 100\\n' | connect4 engine")]
#[command(mut_arg("time", |arg| arg.help("Time for a `go` that names no limit, such as 500ms")))]
pub struct Args {
    #[arg(long, value_name = "SPEC", default_value = "perfect", help = format!("Who plays: {STRATEGIES}"))]
    strategy: Spec,
    /// Write moves as 4, as d or as d1 [default: like the last move received]
    #[arg(long, value_parser = PossibleValuesParser::new(["digits", "letters", "cells"]).try_map(|name| name.parse::<Notation>()))]
    notation: Option<Notation>,
    #[command(flatten)]
    size: SizeOption,
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    time: TimeOption,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    solver: SolverOptions,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    if io::stdin().is_terminal() {
        exit::warn("waiting for UGI commands, such as `ugi`, `go movetime 100` or `quit`");
    }
    let (spec, size, seed) = (args.strategy, args.size.size, args.seed.or_fresh());
    let rules = args.rules.rules.unwrap_or_default();
    let solver = args.solver.solver_for_game(&Game::empty(rules, size))?;
    let name = format!("connect4 {} {spec}", env!("CARGO_PKG_VERSION"));
    let mut server = Server::new(name, spec.build(&solver, seed)?)
        .with_author("the connect4 project")
        .with_size(size)
        .with_rules(rules)
        .with_limits(args.time.limits())
        .with_factory(EngineOptions { spec, seed, options: args.solver, solver });
    if let Some(notation) = args.notation {
        server = server.with_notation(notation);
    }
    server.serve(io::stdin().lock(), io::stdout())?;
    Ok(Status::Complete)
}

/// Offers `--memory` and `--threads` as UGI options.
struct EngineOptions {
    spec: Spec,
    seed: u64,
    options: SolverOptions,
    solver: Solver,
}

impl EngineOptions {
    fn set(&mut self, name: &str, value: &str) -> anyhow::Result<Option<Box<dyn Strategy + Send>>> {
        let mut options = self.options.clone();
        let solver = match name {
            // Many match runners send the memory under the name that chess gave it.
            "memory" | "hash" => {
                let unit = if value.ends_with(|c: char| c.is_ascii_digit()) { "M" } else { "" };
                options.memory =
                    parse_memory(&format!("{value}{unit}")).map_err(anyhow::Error::msg)?;
                options.solver()?
            }
            "threads" => {
                let threads = value.parse().unwrap_or(0);
                ensure!((1..=MAX_THREADS).contains(&threads), "Threads is from 1 to {MAX_THREADS}");
                options.threads = Some(threads);
                self.solver.with_threads(crate::memory_cap::threads_that_fit(threads.into())?)
            }
            _ => return Ok(None),
        };
        let strategy = self.spec.build(&solver, self.seed)?;
        (self.options, self.solver) = (options, solver);
        Ok(Some(strategy))
    }
}

impl StrategyFactory for EngineOptions {
    fn options(&self) -> Vec<String> {
        let (megabytes, threads) = (self.options.memory.div_ceil(1 << 20), self.options.threads());
        vec![
            format!("Memory type spin default {megabytes} min 1 max {MAX_MEGABYTES}"),
            format!("Threads type spin default {threads} min 1 max {MAX_THREADS}"),
        ]
    }

    fn set_option(
        &mut self,
        name: &str,
        value: &str,
    ) -> Result<Option<Box<dyn Strategy + Send>>, StrategyError> {
        self.set(name, value).map_err(strategy_error)
    }

    fn check_size(&self, size: Size) -> Result<(), StrategyError> {
        self.options.book_size(&self.solver).check(size).map_err(StrategyError::other)
    }
}
