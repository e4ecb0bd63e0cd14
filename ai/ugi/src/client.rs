//! A UGI program as a strategy.

use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use connect4_ai::{Choice, Limits, Strategy, StrategyError};
use connect4_rules::{Color, Column, Game, Position, Size, parse_column};
use crossbeam_channel::RecvTimeoutError;

use super::wire::{self, excerpt};
use crate::{
    line_reader::{Line, MAX_LINE_BYTES},
    process::{CommandLine, Process},
};

/// How long a program may take to start, and to get ready for a game.
const START_PATIENCE: Duration = Duration::from_secs(10);
/// The time for a move when none is set, and how long the answer is then awaited.
const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);
const DEFAULT_MOVE_PATIENCE: Duration = Duration::from_secs(5);
/// How late a move may be. This catches hangs; it is not meant to punish a busy machine.
const MOVE_GRACE: Duration = Duration::from_secs(1);
/// How long a move is awaited after `stop`.
const STOP_PATIENCE: Duration = Duration::from_millis(50);
const STOP_POLL: Duration = Duration::from_millis(2);
/// How long a program is given to leave after `quit`.
const QUIT_PATIENCE: Duration = Duration::from_millis(200);
/// More lines than this before an answer are a flood.
const MAX_LINES: usize = 100_000;

/// After any failure the program is ended, and the next call starts it afresh.
pub struct Bot {
    command: CommandLine,
    session: Option<Session>,
    warms_up: bool,
}

impl Bot {
    /// Starts the program, and does not wait for it.
    pub fn start(command: &CommandLine) -> anyhow::Result<Bot> {
        Ok(Bot {
            command: command.clone(),
            session: Some(Session::start(command)?),
            warms_up: false,
        })
    }

    /// Waits for the program in `begin_game`, so that its start-up is not timed as a move. Without
    /// this, the wait comes with the first move, where a stop token can end it.
    pub fn warming_up(mut self) -> Bot {
        self.warms_up = true;
        self
    }

    /// Runs `talk` with a program that is ready for a game of `size`.
    fn consult<T>(
        &mut self,
        size: Size,
        limits: &Limits,
        talk: impl FnOnce(&mut Session) -> anyhow::Result<T>,
    ) -> Result<T, StrategyError> {
        let failure = |error: anyhow::Error| StrategyError::other(format!("{error:#}"));
        let mut session = match self.session.take() {
            Some(session) => session,
            None => Session::start(&self.command).map_err(failure)?,
        };
        match session.prepare(size, limits).and_then(|()| talk(&mut session)) {
            Ok(answer) => {
                self.session = Some(session);
                Ok(answer)
            }
            Err(error) => Err(failure(session.process.end_with(error))),
        }
    }
}

impl Strategy for Bot {
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, StrategyError> {
        let game = Game::from_board(position.to_board(Color::Red), Color::Red);
        self.choose_in_game(&game.map_err(StrategyError::other)?, limits)
    }

    fn begin_game(&mut self, game: &Game) -> Result<(), StrategyError> {
        if let Some(session) = &mut self.session {
            session.size = None;
        }
        if self.warms_up { self.consult(game.size(), &Limits::none(), |_| Ok(())) } else { Ok(()) }
    }

    fn choose_in_game(&mut self, game: &Game, limits: &Limits) -> Result<Choice, StrategyError> {
        if game.is_over() {
            return Err(StrategyError::GameOver);
        }
        self.consult(game.size(), limits, |session| session.ask(game, limits)).map(Choice::new)
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        if let Some(Session { mut process, .. }) = self.session.take() {
            process.send("quit");
            process.await_exit(QUIT_PATIENCE);
        }
    }
}

/// One run of the program.
struct Session {
    process: Process,
    /// `None` until the program has introduced itself.
    has_size_option: Option<bool>,
    /// The board of the game that the program has been told of.
    size: Option<Size>,
}

impl Session {
    fn start(command: &CommandLine) -> anyhow::Result<Session> {
        let process = Process::start(command)?;
        Ok(Session { process, has_size_option: None, size: None })
    }

    /// Greets the program and announces the game, unless that has been done.
    fn prepare(&mut self, size: Size, limits: &Limits) -> anyhow::Result<()> {
        if self.has_size_option.is_none() {
            let mut found = false;
            self.exchange("ugi", "ugiok", START_PATIENCE, limits, |line| {
                let words = line.split_whitespace().take(3).map(str::to_ascii_lowercase);
                found |= words.eq(["option", "name", "size"]);
            })?;
            self.has_size_option = Some(found);
        }
        if self.size != Some(size) {
            if self.has_size_option == Some(true) {
                self.process.send(&format!("setoption name Size value {size}"));
            } else {
                ensure!(
                    size == Size::STANDARD,
                    "it has no Size option, so it cannot play on {size}"
                );
            }
            self.process.send("uginewgame");
            self.exchange("isready", "readyok", START_PATIENCE, limits, |_| {})?;
            self.size = Some(size);
        }
        Ok(())
    }

    fn ask(&mut self, game: &Game, limits: &Limits) -> anyhow::Result<Column> {
        let (time, patience) = match limits.time() {
            Some(time) => (time, time.saturating_add(MOVE_GRACE)),
            None => (DEFAULT_MOVE_TIME, DEFAULT_MOVE_PATIENCE),
        };
        self.process.send(&wire::write_position(game));
        // Whatever it said after its last move must not be taken for this one.
        self.exchange("isready", "readyok", patience, limits, |_| {})?;
        let go = format!("go movetime {}", time.as_millis().max(1));
        let answer = self.exchange(&go, "bestmove", patience, limits, |_| {})?;
        let illegal = || format!("illegal move `{}`", excerpt(&answer));
        let (word, size) = (answer.split_whitespace().nth(1).unwrap_or_default(), game.size());
        let column = parse_column(size, word)
            .with_context(|| format!("{}: the columns are 1 to {}", illegal(), size.width()))?;
        game.board().landing_cell(column).with_context(illegal)?;
        Ok(column)
    }

    /// Sends `request` and returns the line that begins with `reply`. Other lines go to `overhear`.
    fn exchange(
        &mut self,
        request: &str,
        reply: &str,
        patience: Duration,
        limits: &Limits,
        mut overhear: impl FnMut(&str),
    ) -> anyhow::Result<String> {
        self.process.send(request);
        let (start, mut stopped, mut lines) = (Instant::now(), None, 0);
        while start.elapsed() < patience {
            match self.process.receive(STOP_POLL) {
                Ok(Line::Text(line)) if line.split_whitespace().next() == Some(reply) => {
                    return Ok(line);
                }
                Ok(Line::Text(line)) => {
                    overhear(&line);
                    lines += 1;
                    ensure!(lines < MAX_LINES, "it flooded: {MAX_LINES} lines and no `{reply}`");
                }
                Ok(Line::TooLong) => {
                    bail!("it flooded: a line of over {} KB", MAX_LINE_BYTES >> 10)
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    bail!("{} before `{reply}`", self.process.why_silent())
                }
            }
            if limits.is_stopped() {
                let since = stopped.get_or_insert_with(|| {
                    self.process.send("stop");
                    Instant::now()
                });
                ensure!(since.elapsed() < STOP_PATIENCE, "it was stopped before `{reply}`");
            }
        }
        bail!("it timed out: no `{reply}` within {}", humantime::format_duration(patience))
    }
}
