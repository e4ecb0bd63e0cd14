//! The engine's end of the protocol: its state, and what each command does to it.

use std::{
    io::{self, BufRead},
    panic, thread,
};

use anyhow::{Context, bail, ensure};
use connect4_ai::{Limits, Solver, StopToken};
use connect4_rules::{Color, Game, Outcome, Size};
use crossbeam_channel::{Sender, bounded};

use super::{
    go::Go,
    searcher::{self, Job},
    wire::{self, excerpt, remark, say},
};
use crate::{
    line_reader::{Line, MAX_LINE_BYTES, read_line},
    options::{MAX_THREADS, SolverOptions, parse_memory},
    spec::Spec,
};

/// Past this many unanswered searches, reading waits for the oldest.
const QUEUED_JOBS: usize = 1024;
const MAX_MEGABYTES: usize = 1 << 20;

/// What the engine starts with.
pub struct Settings {
    pub spec: Spec,
    pub size: Size,
    pub solver: SolverOptions,
    /// For a `go` that names no limit.
    pub limits: Limits,
    pub seed: u64,
}

struct Server {
    settings: Settings,
    solver: Solver,
    game: Game,
    jobs: Sender<Job>,
    /// Shared by the searches since the last `stop`.
    stop: StopToken,
    /// Whether one of them goes on until it is stopped.
    awaits_stop: bool,
}

/// Answers commands from standard input until `quit`, or until it ends and all are answered.
pub fn serve(settings: Settings) -> anyhow::Result<()> {
    let solver = settings.solver.solver_for(settings.size)?;
    let strategy = settings.spec.build(&solver, settings.seed)?;
    let (jobs, queue) = bounded(QUEUED_JOBS);
    let searcher = thread::Builder::new().spawn(move || searcher::work(strategy, &queue))?;
    let game = Game::new(settings.size);
    let mut server =
        Server { settings, solver, game, jobs, stop: StopToken::new(), awaits_stop: false };

    let listened = server.listen(&mut io::stdin().lock());
    if listened.is_err() || server.awaits_stop {
        server.stop_searching();
    }
    drop(server);
    let searched = searcher.join().unwrap_or_else(|panic| panic::resume_unwind(panic));
    Ok(listened.and(searched)?)
}

impl Server {
    fn listen(&mut self, input: &mut impl BufRead) -> io::Result<()> {
        while let Some(line) = read_line(input)? {
            let Line::Text(line) = line else {
                remark(format_args!("ignored a line of over {} KB", MAX_LINE_BYTES >> 10))?;
                input.skip_until(b'\n')?;
                continue;
            };
            let words: Vec<_> = line.split_whitespace().collect();
            match words.as_slice() {
                [] => {}
                ["quit", ..] => {
                    self.stop_searching();
                    break;
                }
                [command, words @ ..] => match self.obey(command, words) {
                    Ok(reply) => reply.iter().try_for_each(|line| say(line))?,
                    Err(error) => remark(format_args!("{error:#}"))?,
                },
            }
        }
        Ok(())
    }

    /// The lines that answer a command. One that is refused changes nothing.
    fn obey(&mut self, command: &str, words: &[&str]) -> anyhow::Result<Vec<String>> {
        match command {
            "ugi" => return Ok(self.introduction()),
            "isready" => return Ok(vec!["readyok".to_owned()]),
            "query" => return Ok(vec![format!("response {}", self.query(words)?)]),
            "setoption" => self.set_option(words)?,
            "uginewgame" => {
                self.game = Game::new(self.settings.size);
                self.submit(Job::NewGame);
            }
            "position" => {
                let book_size = self.settings.solver.book_size(&self.solver);
                let game = wire::read_position(words, self.settings.size)
                    .and_then(|game| book_size.check(game.size()).map(|()| game));
                self.game = game.context("the position is unchanged")?;
            }
            "go" => self.go(words),
            "stop" => self.stop_searching(),
            _ => bail!("unknown command: {}", excerpt(command)),
        }
        Ok(Vec::new())
    }

    fn introduction(&self) -> Vec<String> {
        let Settings { spec, size, solver, .. } = &self.settings;
        let (megabytes, threads) = (solver.memory.div_ceil(1 << 20), solver.threads());
        vec![
            format!("id name connect4 {} {spec}", env!("CARGO_PKG_VERSION")),
            "id author the connect4 project".to_owned(),
            format!("option name Size type string default {size}"),
            format!("option name Memory type spin default {megabytes} min 1 max {MAX_MEGABYTES}"),
            format!("option name Threads type spin default {threads} min 1 max {MAX_THREADS}"),
            "ugiok".to_owned(),
        ]
    }

    fn query(&self, words: &[&str]) -> anyhow::Result<String> {
        Ok(match (words, self.game.outcome()) {
            (["p1turn"], _) => (self.game.to_move() == Color::Red).to_string(),
            (["gameover"], outcome) => outcome.is_some().to_string(),
            (["result"], Some(Outcome::Win(Color::Red))) => "p1win".to_owned(),
            (["result"], Some(Outcome::Win(Color::Yellow))) => "p2win".to_owned(),
            (["result"], Some(Outcome::Draw)) => "draw".to_owned(),
            (["result"], None) => "none".to_owned(),
            _ => bail!("the queries are p1turn, gameover and result"),
        })
    }

    fn set_option(&mut self, words: &[&str]) -> anyhow::Result<()> {
        let ["name", name, "value", value] = words else {
            bail!("write setoption name NAME value VALUE");
        };
        let mut options = self.settings.solver.clone();
        let solver = match name.to_ascii_lowercase().as_str() {
            "size" => {
                let size = value.parse()?;
                self.settings.solver.book_size(&self.solver).check(size)?;
                self.settings.size = size;
                self.game = Game::new(self.settings.size);
                self.submit(Job::NewGame);
                return Ok(());
            }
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
                self.solver.with_threads(threads.into())
            }
            _ => bail!("the options are Size, Memory and Threads, not {}", excerpt(name)),
        };
        self.submit(Job::Replace(self.settings.spec.build(&solver, self.settings.seed)?));
        (self.settings.solver, self.solver) = (options, solver);
        Ok(())
    }

    fn go(&mut self, words: &[&str]) {
        if self.awaits_stop {
            self.stop_searching();
        }
        // A failure of the output shows again when the search is answered.
        let go = Go::read(words, &self.game, |error| drop(remark(error)));
        let limits = go.limits(self.settings.limits.clone()).with_stop(self.stop.clone());
        self.submit(Job::Search { game: self.game.clone(), limits, awaits_stop: go.infinite });
        self.awaits_stop = go.infinite;
    }

    fn submit(&mut self, job: Job) {
        // A full queue behind an endless search would never move again.
        if self.jobs.is_full() && self.awaits_stop {
            self.stop_searching();
        }
        // If the searcher has ended, joining it gives the cause.
        let _ = self.jobs.send(job);
    }

    fn stop_searching(&mut self) {
        std::mem::take(&mut self.stop).stop();
        self.awaits_stop = false;
    }
}
